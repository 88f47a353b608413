"""The tree network, against a naive recursion and against finite differences."""

import random

import numpy as np
import pytest
import torch
from lemmata.learn.descent import outputs
from lemmata.learn.forest import Forest
from lemmata.learn.treenet import Shape, TreeNet

SHAPE = Shape((0, 0, 1, 2, 3), width=4, hidden=5, reads=2, outputs=3)


def random_tree(chance, depth):
    symbol = chance.randrange(5 if depth else 2)
    return (symbol, *(random_tree(chance, depth - 1) for _ in range(SHAPE.arities[symbol])))


def prefix(tree):
    return [tree[0], *(symbol for child in tree[1:] for symbol in prefix(child))]


def planted(seed):
    chance, forest = random.Random(seed), Forest()
    trees = [random_tree(chance, 4) for _ in range(8)]
    roots = [forest.add_prefix(prefix(tree), SHAPE.arities)[0] for tree in trees]
    return trees, forest.plan(), np.array(roots).reshape(-1, 2)


@pytest.mark.parametrize("seed", range(5))
def test_layers_give_what_recursion_gives(seed):
    net = TreeNet.fresh(SHAPE, seed)
    trees, plan, reads = planted(seed)

    def vector(tree):
        if not tree[1:]:
            return net.leaves[tree[0]]
        children = [vector(child) for child in tree[1:]]
        (first, bias), (second, offset) = net.symbols[tree[0]]
        hidden = np.maximum(np.concatenate(children) @ first + bias[0], 0)
        total = hidden @ second + offset[0] + sum(children)
        return total / np.sqrt(np.mean(total**2))

    expected = net.read(np.array([vector(tree) for tree in trees]).reshape(4, 2, -1))
    assert net(plan, reads) == pytest.approx(expected, abs=1e-4)


def test_the_gradient_is_right():
    _, plan, reads = planted(1)
    weights = torch.tensor(TreeNet.fresh(SHAPE).weights, dtype=torch.float64)
    weights += 0.1 * torch.randn(len(weights), generator=torch.Generator().manual_seed(0))
    weights.requires_grad_()
    assert torch.autograd.gradcheck(lambda own: outputs(own, SHAPE, plan, reads), weights)


def test_equal_subtrees_are_one_node():
    forest = Forest()
    nodes = forest.add_prefix([3, 2, 0, 2, 0], SHAPE.arities)
    assert (len(forest), nodes[1]) == (3, nodes[3])
