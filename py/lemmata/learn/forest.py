"""Many trees as one DAG, in which equal subtrees are one node."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.intp]


@dataclass(frozen=True)
class Layer:
    """Nodes of one symbol and height. `children` has a row for each."""

    symbol: int
    nodes: slice
    children: Places


@dataclass(frozen=True)
class Plan:
    """The nodes, numbered again so that the leaves come first and each layer is one slice.

    `leaves` has their symbols, and `places` the new number of each node of the forest.
    """

    leaves: Places
    layers: list[Layer]
    places: Places


class Forest:
    """A node is a symbol and then its children, and is known by its number."""

    def __init__(self) -> None:
        self._numbers: dict[tuple[int, ...], int] = {}
        self._heights: list[int] = []

    def __len__(self) -> int:
        return len(self._heights)

    def add(self, node: tuple[int, ...]) -> int:
        number = self._numbers.setdefault(node, len(self._heights))
        if number == len(self._heights):
            self._heights.append(max([self._heights[child] + 1 for child in node[1:]], default=0))
        return number

    def add_prefix(self, symbols: Sequence[int], arities: Sequence[int]) -> list[int]:
        """Adds a tree in prefix order, and gives the node for each of its places."""
        known, nodes = self._numbers.get, []
        stack: list[int] = []
        for symbol in reversed(symbols):
            arity = arities[symbol]
            node: tuple[int, ...]
            if arity == 0:
                node = (symbol,)
            elif arity == 1:
                node = (symbol, stack.pop())
            elif arity == 2:
                node = (symbol, stack.pop(), stack.pop())
            else:
                node = (symbol, *[stack.pop() for _ in range(arity)])
            number = known(node)
            if number is None:
                number = self.add(node)
            stack.append(number)
            nodes.append(number)
        return nodes[::-1]

    def plan(self) -> Plan:
        flat = np.fromiter(chain.from_iterable(self._numbers), np.intp)
        lengths = np.fromiter(map(len, self._numbers), np.intp)
        starts = np.cumsum(lengths) - lengths
        heights, symbols = np.array(self._heights), flat[starts]
        keys = heights * (symbols.max() + 1) + symbols * (heights > 0)
        order = np.argsort(keys, kind="stable")
        places = np.argsort(order)
        bounds = [*(np.flatnonzero(np.diff(keys[order])) + 1).tolist(), len(order)]

        def layers() -> Iterator[Layer]:
            for low, high in pairwise(bounds):
                first = order[low]
                children = flat[starts[order[low:high], None] + np.arange(1, lengths[first])]
                yield Layer(int(symbols[first]), slice(low, high), places[children])

        return Plan(symbols[order[: bounds[0]]], list(layers()), places)
