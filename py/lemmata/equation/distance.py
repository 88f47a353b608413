"""Learned distances: by rote, by boosted trees and by a tree network."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, Self

import numpy as np
lazy import torch

from ..bridge.engine import call
from ..learn.arrays import Arrays
from ..learn.boosted import Boosted
from ..learn.treenet import Array, Shape, TreeNet
from .models import Distance
from .solutions import Solution
from .theory import Theory
from .tokens import NAMES, READS, forest, renamed
lazy from ..learn.descent import Descent, tapered

Rows = dict[bytes, int]  # The steps left from each observation.

UNKNOWN = 50.0
BUCKETS = 64
BATCHES = 500  # In an epoch.


def distance_rows(
    theory: Theory, solutions: Sequence[Solution], kind: Literal["chain", "stray"], seed: int = 0
) -> list[Rows]:
    """For each solution, the goals on its way, or a sample of those one step off it."""
    proofs = [
        [each.goal.texts(), [[rule, [*path]] for rule, path in each.moves]] for each in solutions
    ]
    return [
        least((tokens.encode("latin-1"), steps) for tokens, steps in rows)
        for low in range(0, len(proofs), 100)
        for rows in call("games", "distances", theory.term, kind, seed, proofs[low : low + 100])
    ]


def least(pairs: Iterable[tuple[bytes, int]]) -> Rows:
    return dict(sorted(pairs, key=lambda pair: -pair[1]))


def pooled(tables: Iterable[Rows]) -> Rows:
    return least(pair for rows in tables for pair in rows.items())


@dataclass(frozen=True, eq=False)
class Rote(Distance):
    """Knows the goals of some proofs, up to the names of variables. Any other is out of reach."""

    key: str
    rows: Rows

    def distances(self, observations: Sequence[bytes]) -> list[float]:
        return [self.rows.get(tokens, UNKNOWN) for tokens in observations]


@dataclass(frozen=True, eq=False)
class TreesDistance(Distance):
    key: str
    arities: tuple[int, ...]
    trees: Boosted

    def distances(self, observations: Sequence[bytes]) -> list[float]:
        estimates: list[float] = self.trees.predict(_counts(observations, self.arities)).tolist()
        return estimates

    @classmethod
    def fit(cls, key: str, arities: tuple[int, ...], rows: Rows, seed: int = 0) -> Self:
        table = _counts([*rows], arities)
        trees = Boosted.grow(table, [*rows.values()], base_score=0, seed=seed)
        return cls(key, arities, trees)

    def arrays(self) -> dict[str, Any]:
        return {"key": self.key, "arities": self.arities} | self.trees.arrays()

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        arities = tuple(arrays["arities"].tolist())
        width = _counts([], arities).shape[1]
        return cls(str(arrays["key"]), arities, Boosted.for_columns(arrays, width))


def _counts(observations: Sequence[bytes], arities: Sequence[int]) -> Array:
    """Each side's tokens and hashed runs of tokens, counted, and how far the counts differ."""
    tokens = np.frombuffer(b"".join(observations), np.uint8).astype(np.intp)
    lengths = [*map(len, observations)]
    rows = np.repeat(np.arange(len(lengths)), lengths)
    starts = np.cumsum([0, *lengths])[rows]
    # The arguments still to come, less one. That is 0 after the cursor, and after the left side.
    ends = np.cumsum(np.take(arities, tokens) - 1) + rows == 0
    before = np.cumsum(ends) - ends
    sides = 2 * rows + (before - before[starts] > 1)

    def count(values: Any, size: int) -> Any:
        counts = np.bincount(sides * size + values % size, minlength=2 * len(lengths) * size)
        return counts.reshape(-1, 2, size)

    nameless = np.where((tokens >= NAMES.start) & (tokens < NAMES.stop), NAMES.start, tokens)
    singles = count(nameless, len(arities))
    pairs = count(11 * nameless + np.roll(nameless, 1), BUCKETS)
    parts = [singles[:, 0], singles[:, 1], singles[:, 0] - singles[:, 1], pairs[:, 0] - pairs[:, 1]]
    parts.append(singles.sum(axis=2))
    runs = tokens
    for _ in range(4):
        both = count(runs, 251)
        parts.append(np.abs(both[:, 0] - both[:, 1]).sum(axis=1, keepdims=True))
        runs = tokens + 37 * np.where(np.arange(len(rows)) == starts, 0, np.roll(runs, 1))
    return np.concatenate(parts, axis=1, dtype=np.float32)


@dataclass(frozen=True, eq=False)
class NetDistance(Distance):
    key: str
    net: TreeNet

    def distances(self, observations: Sequence[bytes]) -> list[float]:
        if not observations:
            return []
        outputs = self.net(*forest(observations, self.net.shape.arities))
        estimates: list[float] = outputs[:, 0].tolist()
        return estimates

    @classmethod
    def fit(
        cls,
        key: str,
        arities: tuple[int, ...],
        rows: Rows,
        seed: int = 0,
        epochs: int = 1,
        report: Callable[[str], None] = lambda _: None,
    ) -> Self:
        """Needs the extra `gnn`."""
        descent = Descent(TreeNet.fresh(Shape(arities, 32, 64, READS, 1), seed), decay=0.05)
        observations, steps = [*rows], torch.tensor([*rows.values()], dtype=torch.float32)
        chance, losses = np.random.default_rng(seed), []
        batches = epochs * BATCHES
        for batch in range(1, batches + 1):
            places = chance.integers(len(rows), size=128).tolist()
            loss = partial(torch.nn.functional.huber_loss, target=steps[places, None])
            trees = forest(renamed([observations[place] for place in places], chance), arities)
            gradient = descent.gradient(*trees, loss)
            losses.append(descent.step([gradient], tapered(0.002, batch / batches)))
            if batch % BATCHES == 0:
                report(f"epoch {batch // BATCHES}: loss {np.mean(losses[-BATCHES:]):.3f}")
        return cls(key, descent.net)

    def arrays(self) -> dict[str, Any]:
        return {"key": self.key} | self.net.arrays()

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(str(arrays["key"]), TreeNet.from_arrays(arrays))
