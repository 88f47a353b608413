"""The graph that the GNN reads: lemma, D-term, axioms and goal. Needs the extra `gnn`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

import torch

from ..bridge.engine import call
from ..lemmas import Lemma, Steps, as_dag
from ..problem import Problem
from .geometric import Data

MOST_STEPS = 24  # The steps nearest the root; messages never travel further.

Node = IntEnum("Node", "LEMMA AXIOM GOAL STEP ARROW APPLICATION SYMBOL VARIABLE", start=0)
Edge = IntEnum("Edge", "FORMULA FIRST LATER SYMBOL PROOF MAJOR MINOR AXIOM GOAL", start=0)
EDGE_TYPES = 2 * len(Edge)  # Each edge also runs backwards, under a type of its own.

Form = list[tuple[int, int]]


@dataclass
class _Builder:
    """Node 0 is the lemma. Equal subformulas of one formula share a node."""

    kinds: list[int] = field(default_factory=lambda: [Node.LEMMA])
    edges: list[tuple[int, int, int]] = field(default_factory=list)
    symbols: dict[int, int] = field(default_factory=dict)

    def node(self, kind: int) -> int:
        self.kinds.append(kind)
        return len(self.kinds) - 1

    def formula(self, owner: int, form: Form) -> None:
        known: dict[tuple[int, ...], int] = {}
        stack: list[int] = []
        for symbol, arity in reversed(form):
            key = (symbol, *(stack.pop() for _ in range(arity)))
            if key not in known:
                known[key] = self._subformula(symbol, key[1:])
            stack.append(known[key])
        self.edges.append((owner, stack[0], Edge.FORMULA))

    def _subformula(self, symbol: int, args: Iterable[int]) -> int:
        node = self.node(
            Node.VARIABLE if symbol < 0 else Node.APPLICATION if symbol else Node.ARROW
        )
        if symbol > 0:
            if symbol not in self.symbols:
                self.symbols[symbol] = self.node(Node.SYMBOL)
            self.edges.append((node, self.symbols[symbol], Edge.SYMBOL))
        self.edges += [(node, arg, Edge.LATER if k else Edge.FIRST) for k, arg in enumerate(args)]
        return node

    def dterm(self, root: int, steps: Steps, axioms: list[int]) -> None:
        nodes = dict(enumerate(axioms, 1))
        agenda = [(0, root, Edge.PROOF)]
        for parent, number, edge in agenda:
            if number not in nodes and len(nodes) < len(axioms) + MOST_STEPS:
                nodes[number] = self.node(Node.STEP)
                major, minor = steps[number - len(axioms) - 1]
                agenda += [(nodes[number], major, Edge.MAJOR), (nodes[number], minor, Edge.MINOR)]
            if number in nodes:
                self.edges.append((parent, nodes[number], edge))

    def data(self) -> Data:
        source, target, kind = torch.tensor(self.edges).T
        return Data(
            x=torch.tensor(self.kinds),
            edge_index=torch.stack([torch.cat([source, target]), torch.cat([target, source])]),
            edge_attr=torch.cat([kind, kind + len(Edge)]),
        )


def graphs(problem: Problem, lemmas: Iterable[Lemma]) -> Iterator[Data]:
    """For each lemma: `x` has each node's `Node`, and `edge_attr` each edge's type."""
    steps, roots = as_dag(lemmas, problem)
    axioms, goals, formulas = call("lemmas", "prefix_forms", problem.term, [steps, roots])
    shared = _Builder()
    axiom_nodes = [shared.node(Node.AXIOM) for _ in axioms]
    goal_nodes = [shared.node(Node.GOAL) for _ in goals]
    for node, form in zip(axiom_nodes + goal_nodes, axioms + goals, strict=True):
        shared.edges.append((0, node, Edge.AXIOM if node in axiom_nodes else Edge.GOAL))
        shared.formula(node, form)
    for root, form in zip(roots, formulas, strict=True):
        own = _Builder(shared.kinds.copy(), shared.edges.copy(), shared.symbols.copy())
        own.formula(0, form)
        own.dterm(root, steps, axiom_nodes)
        yield own.data()
