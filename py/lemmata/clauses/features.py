"""Features of clauses. They come from the clause, its ancestors and the conjecture.

So a failed run has them too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
lazy from scipy.sparse import vstack
lazy from sklearn.feature_extraction import FeatureHasher

from ..bridge.engine import call
from ..journal import Record

Array = NDArray[np.float32]

WALKS = 2**12  # The buckets of the hashed walks.
SIZE, AGE = 0, 11  # Columns of the counts.
COUNTS = 36


@dataclass(frozen=True)
class Features:
    """A row for each clause. `walks` and `goal_walks`, the conjecture's, are sparse."""

    counts: Array
    walks: Any
    goal_walks: Any

    @classmethod
    def joined(cls, parts: Sequence[Features]) -> Features:
        return cls(
            np.concatenate([part.counts for part in parts]),
            vstack([part.walks for part in parts], "csr"),
            vstack([part.goal_walks for part in parts], "csr"),
        )


def features(rows: Sequence[Record], places: Sequence[int], conjecture: Sequence[str]) -> Features:
    """For the clauses at `places` among `rows`, which are those of a `Graph`."""
    inputs = [row["clause"] for row in rows if row["input"]]
    texts = [*(rows[place]["clause"] for place in places), *conjecture]
    parsed = call("clauses", "features", texts)
    own, goal = parsed[: len(places)], parsed[len(places) :]
    goal_walks = [walk for _, walks in goal for walk in walks]
    in_goal = set(goal_walks)
    heads = {walk.partition(",")[0] for walk in in_goal if " " not in walk}
    context = [len(inputs), len(goal), sum(counts[SIZE] for counts, _ in goal)]
    history, table = _histories(rows), []
    for place, (counts, walks) in zip(places, own, strict=True):
        symbols = [walk.partition(",")[0] for walk in walks[1::2]]
        shared, foreign = sum(map(in_goal.__contains__, walks)), set(symbols) - heads - {"*"}
        likeness = [shared / max(len(walks), 1), len(walks) - shared, len(foreign)]
        likeness += [len(in_goal.intersection(walks)) / max(len(in_goal), 1), len(set(symbols))]
        likeness += [symbols.count("*"), len(set(walks)) / max(len(walks), 1)]
        table.append([*counts, *history[place], *likeness, *context])
    hasher = FeatureHasher(WALKS, input_type="string", alternate_sign=False, dtype=np.float32)
    hashed = hasher.transform([goal_walks, *(walks for _, walks in own)])
    counts = np.array(table, np.float32).reshape(-1, COUNTS)
    return Features(counts, hashed[1:], hashed[np.zeros(len(places), int)])


def _histories(rows: Sequence[Record]) -> list[list[float]]:
    """For each row: its age, its ancestors, how they use the input, and how it was inferred."""
    inputs = sum(1 << place for place, row in enumerate(rows) if row["input"])
    goals = sum(1 << place for place, row in enumerate(rows) if row["role"] == "negated_conjecture")
    ages: list[int] = []
    ancestors: list[int] = []  # As sets of bits.
    table = []
    for place, row in enumerate(rows):
        parents, rules, above = row["parents"], row["rules"], 1 << place
        for parent in parents:
            above |= ancestors[parent]
        ages.append(max((ages[parent] + 1 for parent in parents), default=0))
        ancestors.append(above)
        used, aimed = (above & inputs).bit_count(), (above & inputs & goals).bit_count()
        lengths = [len(rows[parent]["clause"]) for parent in parents] or [0]
        literals = max((rows[parent]["clause"].count("|") for parent in parents), default=0)
        table.append(
            [
                *(ages[-1], above.bit_count(), used, aimed, used / max(inputs.bit_count(), 1)),
                *(goals >> place & 1, len(parents), sum(rows[each]["input"] for each in parents)),
                *(rules.count("rw"), rules.count("sr") + rules.count("csr"), "er" in rules),
                *("spm" in rules or "pm" in rules, max(lengths) / len(row["clause"])),
                *(min(lengths) / len(row["clause"]), literals - row["clause"].count("|")),
            ]
        )
    return table
