"""Boosted trees as a ranker of lemmas."""

from typing import Self

from numpy.typing import ArrayLike

from .arrays import Arrays
from .boosted import Boosted
from .features import Array, feature_names
from .rankers import FeatureRanker


class Trees(Boosted, FeatureRanker):
    def score_table(self, table: Array) -> ArrayLike:
        return self.predict(table)

    @classmethod
    def fit(cls, table: Array, useful: ArrayLike, weights: ArrayLike, seed: int = 0) -> Self:
        return cls.grow(table, useful, weights, objective="binary:logistic", seed=seed)

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls.for_columns(arrays, len(feature_names()))
