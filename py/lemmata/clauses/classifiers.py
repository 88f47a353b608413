"""Models that score clauses from their features: an SVM and boosted trees."""

import functools
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
lazy from sklearn.kernel_approximation import Nystroem
lazy from sklearn.metrics.pairwise import rbf_kernel
lazy from sklearn.svm import LinearSVC, LinearSVR
lazy from sklearn.utils.extmath import randomized_svd

from ..bridge.errors import BadInput
from ..learn.arrays import Arrays, load_arrays, save_arrays
from ..learn.boosted import Boosted
from .features import AGE, COUNTS, SIZE, WALKS, Array, Features

Learner = Literal["xgboost", "svm"]
Reduction = Literal["hash", "svd", "counts", "size-age"]

KIND = "clause-model"
SHIPPED = Path(__file__).with_name("shipped.npz")
REDUCED = 64  # Columns for the clause's walks, and as many for the conjecture's.
LANDMARKS = 400


@dataclass(frozen=True, eq=False)
class Kernel:
    """An SVM with a Gaussian kernel, which Nystroem's method keeps to a few landmarks."""

    centre: Array
    scale: Array
    landmarks: Array
    coefficients: Array  # The last is the intercept.

    def predict(self, table: Array) -> Array:
        near = rbf_kernel((_squashed(table) - self.centre) / self.scale, self.landmarks)
        scores: Array = near @ self.coefficients[:-1] + self.coefficients[-1]
        return scores

    @classmethod
    def fit(cls, table: Array, targets: NDArray[Any], weights: NDArray[Any], seed: int) -> Self:
        rows = _squashed(table)
        centre, scale = rows.mean(axis=0), rows.std(axis=0) + 0.1
        kernel = Nystroem(n_components=min(LANDMARKS, len(rows)), random_state=seed)
        mapped = kernel.fit_transform((rows - centre) / scale)
        regressor = LinearSVR(loss="squared_epsilon_insensitive", epsilon=0.05, dual=False)
        machine = LinearSVC(dual=False) if targets.dtype == bool else regressor
        machine.fit(mapped, targets, weights)
        own = kernel.normalization_.T @ machine.coef_.reshape(-1)
        return cls(centre, scale, kernel.components_, np.append(own, machine.intercept_))

    def arrays(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def for_columns(cls, arrays: Arrays, width: int) -> Self:
        centre, scale = arrays["centre"].reshape(width), arrays["scale"].reshape(width)
        landmarks = arrays["landmarks"].reshape(-1, width)
        return cls(centre, scale, landmarks, arrays["coefficients"].reshape(len(landmarks) + 1))


def _squashed(table: Array) -> Array:
    squashed: Array = np.sign(table) * np.log1p(np.abs(table))
    return squashed


@dataclass(frozen=True, eq=False)
class Columns:
    """Makes a table of features: some of the counts, and the walks times `projection`."""

    counts: NDArray[np.intp]
    projection: Array

    @classmethod
    def fit(cls, reduction: Reduction, features: Features, seed: int = 0) -> Self:
        counts = np.array([SIZE, AGE]) if reduction == "size-age" else np.arange(COUNTS)
        projection = np.zeros((WALKS, REDUCED if reduction in ("hash", "svd") else 0), np.float32)
        if reduction == "hash":
            projection[np.arange(WALKS), np.arange(WALKS) % REDUCED] = 1
        elif reduction == "svd":
            directions = randomized_svd(features.walks.log1p(), REDUCED, random_state=seed)[2]
            projection[:, : len(directions)] = directions.T
        return cls(counts, projection)

    @property
    def width(self) -> int:
        return len(self.counts) + 2 * int(self.projection.shape[1])

    def __call__(self, features: Features) -> Array:
        walks = (each.log1p() @ self.projection for each in (features.walks, features.goal_walks))
        return np.concatenate([features.counts[:, self.counts], *walks], axis=1, dtype=np.float32)


@dataclass(frozen=True, eq=False)
class ClauseModel:
    """Scores clauses, higher for better. It takes a clause for good if the score is above 0."""

    columns: Columns
    learner: Boosted | Kernel

    def scores(self, features: Features) -> Array:
        table = self.columns(features)
        return self.learner.predict(table) if len(table) else np.zeros(0, np.float32)

    @classmethod
    def fit(
        cls,
        features: Features,
        targets: NDArray[Any],
        learner: Learner = "xgboost",
        reduction: Reduction = "hash",
        seed: int = 0,
        weights: NDArray[Any] | None = None,
        **tuning: object,
    ) -> Self:
        """A classifier if `targets` are booleans, or else a regressor. `tuning` is for XGBoost."""
        if len(set(targets.tolist())) < 2:
            raise BadInput("these problems gave too few clauses to learn from")
        if weights is None:
            weights = balanced(targets > 0)
        columns = Columns.fit(reduction, features, seed)
        if learner == "svm":
            return cls(columns, Kernel.fit(columns(features), targets, weights, seed))
        objective, base = (
            ("binary:logistic", 0.5) if targets.dtype == bool else ("reg:squarederror", 0)
        )
        settings = {"objective": objective, "base_score": base, "seed": seed, "eta": 0.07}
        return cls(columns, Boosted.grow(columns(features), targets, weights, **settings | tuning))

    def save(self, path: str | os.PathLike[str]) -> None:
        save_arrays(path, KIND, vars(self.columns) | self.learner.arrays())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        return load_arrays(path, {KIND: cls._from_arrays})

    @classmethod
    def _from_arrays(cls, arrays: Arrays) -> Self:
        projection = arrays["projection"].astype(np.float32)
        columns = Columns(
            np.arange(COUNTS)[arrays["counts"]], projection.reshape(WALKS, projection.shape[1])
        )
        learner = Kernel if "landmarks" in arrays else Boosted
        return cls(columns, learner.for_columns(arrays, columns.width))


def balanced(good: NDArray[np.bool_]) -> NDArray[Any]:
    """Weights with a mean of 1, by which the good count as much as the others."""
    return np.asarray(len(good) / (2 * np.bincount(good, minlength=2)[good.astype(int)]))


@functools.cache
def shipped() -> ClauseModel:
    return ClauseModel.load(SHIPPED)
