"""A linear model of the features."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
lazy from sklearn.linear_model import LogisticRegression

from .features import Array, feature_names
from .rankers import FeatureRanker


@dataclass(frozen=True, eq=False)
class Linear(FeatureRanker):
    coefficients: Array

    def score_table(self, table: Array) -> ArrayLike:
        scores: Array = np.einsum("ij,j->i", table, self.coefficients)  # `@` would start threads.
        return scores

    @classmethod
    def fit(cls, table: Array, useful: ArrayLike, weights: ArrayLike, seed: int = 0) -> Self:
        """Logistic regression, which has no use for the seed."""
        spread = table.std(axis=0) + 0.01
        standard = (table - table.mean(axis=0)) / spread
        model = LogisticRegression(alpha=10, max_iter=500).fit(standard, useful, weights)
        return cls((model.coef_[0] / spread).astype(np.float32))

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {"coefficients": self.coefficients}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> Self:
        return cls(arrays["coefficients"].astype(np.float32).reshape(len(feature_names())))
