"""A tree network: a vector for each leaf, a small network for each other symbol, and a head.

Using one takes only numpy, which loads ten times faster than torch. `descent.py` trains it.
"""

import functools
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from .arrays import Arrays
from .forest import Places, Plan

Array = NDArray[np.float32]
Dense = list[tuple[Array, Array]]  # A matrix and a bias for each layer, with ReLU between them.
Tape = list[Any]


@dataclass(frozen=True)
class Shape:
    """The head reads `reads` nodes, and gives `outputs` numbers."""

    arities: tuple[int, ...]
    width: int
    hidden: int
    reads: int
    outputs: int

    def layers(self) -> list[list[int]]:
        """The sizes through each symbol's network, and last through the head."""
        own = [[n * self.width, self.hidden, self.width] if n else [] for n in self.arities]
        return [*own, [self.reads * self.width, self.hidden, self.hidden, self.outputs]]

    def size(self) -> int:
        dense = sum((a + 1) * b for sizes in self.layers() for a, b in pairwise(sizes))
        return len(self.arities) * self.width + dense


class TreeNet:
    """A node's vector is the sum of its children's and of its network's output, at unit length.

    The parts are views of `weights`.
    """

    def __init__(self, shape: Shape, weights: Array) -> None:
        self.shape = shape
        self.weights = weights
        used = 0

        def take(*sizes: int) -> Array:
            nonlocal used
            start, used = used, used + sizes[0] * sizes[1]
            return weights[start:used].reshape(sizes)

        self.leaves = take(len(shape.arities), shape.width)
        *self.symbols, self.head = [
            [(take(a, b), take(1, b)) for a, b in pairwise(sizes)] for sizes in shape.layers()
        ]

    @classmethod
    def fresh(cls, shape: Shape, seed: int = 0) -> Self:
        net, chance = cls(shape, np.zeros(shape.size(), np.float32)), np.random.default_rng(seed)
        net.leaves[:] = chance.normal(size=net.leaves.shape)
        for dense in (*net.symbols, net.head):
            for matrix, _ in dense:
                matrix[:] = chance.normal(size=matrix.shape) * (2 / len(matrix)) ** 0.5
        net.head[-1][0][:] *= 0.1
        return net

    def __call__(self, plan: Plan, reads: Places, tape: Tape | None = None) -> Array:
        """The outputs for each row of nodes. `tape` gets what a gradient needs."""
        with one_thread():
            state = np.empty((len(plan.places), self.shape.width), self.weights.dtype)
            state[: len(plan.leaves)] = self.leaves[plan.leaves]
            for layer in plan.layers:
                state[layer.nodes] = self.combine(layer.symbol, state[layer.children], tape)
            return self.read(state[plan.places[reads]], tape)

    def combine(self, symbol: int, children: Array, tape: Tape | None = None) -> Array:
        """A vector for each row of children's vectors."""
        total = _through(self.symbols[symbol], children, tape)
        for place in range(children.shape[1]):
            total += children[:, place]
        scale = (np.einsum("ij,ij->i", total, total)[:, None] / self.shape.width + 1e-6) ** -0.5
        total *= scale
        if tape is not None:
            tape.append((total, scale))
        return total

    def read(self, vectors: Array, tape: Tape | None = None) -> Array:
        return _through(self.head, vectors, tape)

    def arrays(self) -> dict[str, Any]:
        shape = self.shape
        sizes = [shape.width, shape.hidden, shape.reads, shape.outputs]
        return {"arities": shape.arities, "sizes": sizes, "weights": self.weights}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        shape = Shape(tuple(arrays["arities"].tolist()), *arrays["sizes"].tolist())
        return cls.with_weights(shape, arrays)

    @classmethod
    def with_weights(cls, shape: Shape, arrays: Arrays) -> Self:
        weights = arrays["weights"].astype(np.float32).reshape(shape.size())
        if not np.isfinite(weights).all():
            raise ValueError("its weights are not all finite")
        return cls(shape, weights)


def _through(dense: Dense, rows: Array, tape: Tape | None) -> Array:
    rows = rows.reshape(len(rows), len(dense[0][0]))
    for place, (matrix, bias) in enumerate(dense):
        if place:
            np.maximum(rows, 0, out=rows)
        if tape is not None:
            tape.append(rows)
        rows = rows @ matrix
        rows += bias
    return rows


def one_thread() -> Any:
    """A context in which numpy keeps to one core. More do not help matrices this small."""
    return _pools().limit(limits=1)


@functools.cache
def _pools() -> Any:
    return ThreadpoolController()
