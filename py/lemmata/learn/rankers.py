"""Rankers: anything that scores lemmas for a problem."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..bridge.errors import BadInput
from ..lemmas import Lemmas
from ..problem import Problem
from .features import Array, feature_names, features


@runtime_checkable
class Ranker(Protocol):
    """The one method that a model of your own needs."""

    def scores(self, problem: Problem, lemmas: Lemmas) -> ArrayLike:
        """A number for each lemma; higher is better."""


class FeatureRanker(ABC):
    """A ranker that needs only the built-in features, and so can also guide each level of a search.

    There its scores should be on the scale of log odds.
    """

    @abstractmethod
    def score_table(self, table: Array) -> ArrayLike:
        """A number for each row of features; higher is better."""

    def scores(self, problem: Problem, lemmas: Lemmas) -> ArrayLike:
        return self.score_table(features(problem, lemmas))


def checked_scores(scores: ArrayLike, count: int) -> NDArray[np.float64]:
    array = np.asarray(scores, dtype=np.float64).reshape(-1)
    if len(array) != count or not np.isfinite(array).all():
        raise BadInput(f"a ranker must give a finite score for each of its {count} lemmas")
    return array


def best_first(ranker: Ranker, problem: Problem, lemmas: Lemmas) -> list[int]:
    """The places of `lemmas`. Ties keep their order."""
    scores = checked_scores(ranker.scores(problem, lemmas) if lemmas else [], len(lemmas))
    places: list[int] = np.argsort(-scores, kind="stable").tolist()
    return places


class Ordering(FeatureRanker):
    """Sorts by some features in turn, smallest first."""

    def __init__(self, names: Sequence[str]) -> None:
        self._columns = [feature_names().index(name) for name in names]

    def score_table(self, table: Array) -> ArrayLike:
        digits = np.minimum(table[:, self._columns], 255).astype(np.float64)
        scores: NDArray[np.float64] = -digits @ (256.0 ** -np.arange(len(self._columns)))
        return scores


def hand_ordering() -> Ordering:
    """The ordering with which Rawson, Wernhard, Zombori and Bibel proved LCL073-1."""
    return Ordering(["foreign_symbols", "height", "goal_parts_missing", "size", "variables"])


def smallest_first() -> Ordering:
    return Ordering(["size"])


class Shuffle(FeatureRanker):
    """Random scores, as a control."""

    def __init__(self, seed: int = 0) -> None:
        self._random = np.random.default_rng(seed)

    def score_table(self, table: Array) -> ArrayLike:
        return self._random.normal(size=len(table))

    def scores(self, problem: Problem, lemmas: Lemmas) -> ArrayLike:
        return self._random.normal(size=len(lemmas))
