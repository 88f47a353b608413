"""Gradient-boosted trees. XGBoost grows them; using them takes only numpy, which loads faster."""

import json
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
lazy import xgboost

from .arrays import Arrays

Array = NDArray[np.float32]

TREES = 200
DEPTH = 6
SETTINGS = {
    "max_depth": DEPTH,
    "eta": 0.15,
    "min_child_weight": 5,
    "subsample": 0.8,
    "colsample_bytree": 0.7,
    "max_bin": 64,
}


@dataclass(frozen=True, eq=False)
class Boosted:
    """Full binary trees of one depth, a row each. Node k has the children 2k + 1 and 2k + 2."""

    columns: NDArray[np.int32]
    thresholds: Array
    leaves: Array

    def predict(self, table: Array) -> Array:
        """The sum of the leaves for each row, without XGBoost's base score."""
        parts = np.array_split(table, len(table) // 512 + 1)  # Each fits the processor's cache.
        return np.concatenate([self._score(np.ascontiguousarray(part)) for part in parts])

    def _score(self, table: Array) -> Array:
        count, inner = self.columns.shape
        trees = np.arange(count, dtype=np.int32)
        rows = np.arange(0, table.size, table.shape[1], dtype=np.int32)[:, None]
        nodes = np.zeros((len(table), count), dtype=np.int32)
        for _ in range(inner.bit_length()):
            places = nodes + trees * inner
            right = table.take(rows + self.columns.take(places)) >= self.thresholds.take(places)
            nodes = 2 * nodes + 1 + right
        total: Array = self.leaves.take(nodes + (trees * (inner + 1) - inner)).sum(axis=1)
        return total

    @classmethod
    def grow(
        cls, table: Array, targets: ArrayLike, weights: ArrayLike | None = None, **settings: object
    ) -> Self:
        """`settings` are XGBoost's."""
        data = xgboost.DMatrix(table, targets, weight=weights)
        return cls.from_booster(xgboost.train(SETTINGS | settings, data, TREES), DEPTH)

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {"columns": self.columns, "thresholds": self.thresholds, "leaves": self.leaves}

    @classmethod
    def for_columns(cls, arrays: Arrays, width: int) -> Self:
        """From what `arrays()` gave, for tables of that width."""
        columns = arrays["columns"].astype(np.int32)
        count, inner = columns.shape
        if inner & (inner + 1) or columns.min() < 0 or columns.max() >= width:
            raise ValueError("its trees are malformed")
        thresholds = arrays["thresholds"].astype(np.float32).reshape(count, inner)
        return cls(
            columns, thresholds, arrays["leaves"].astype(np.float32).reshape(count, inner + 1)
        )

    @classmethod
    def from_booster(cls, booster: Any, depth: int) -> Self:
        dumps = booster.get_dump(dump_format="json")
        inner = 2**depth - 1
        columns = np.zeros((len(dumps), inner), dtype=np.int32)
        thresholds = np.zeros((len(dumps), inner), dtype=np.float32)
        leaves = np.zeros((len(dumps), inner + 1), dtype=np.float32)

        def fill(tree: int, place: int, node: dict[str, Any]) -> None:
            if place >= inner:
                leaves[tree, place - inner] = node["leaf"]
                return
            left = right = node  # An early leaf is repeated down to the full depth.
            if "leaf" not in node:
                columns[tree, place] = int(node["split"].removeprefix("f"))
                thresholds[tree, place] = node["split_condition"]
                children = {child["nodeid"]: child for child in node["children"]}
                left, right = children[node["yes"]], children[node["no"]]
            fill(tree, 2 * place + 1, left)
            fill(tree, 2 * place + 2, right)

        for tree, dump in enumerate(dumps):
            fill(tree, 0, json.loads(dump))
        return cls(columns, thresholds, leaves)
