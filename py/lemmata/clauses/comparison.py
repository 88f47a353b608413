"""Which model best tells good lemmas, those with a ratio of at most 1, on unseen problems."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

import numpy as np
lazy from sklearn.metrics import precision_recall_fscore_support, roc_auc_score

from ..bridge.errors import BadInput
from ..extras import require
from ..files import read_text
from ..journal import FORMAT, Record
from .classifiers import ClauseModel, Columns, Learner, Reduction
from .features import Array, Features, features
from .problem import fold
lazy from .attention import attention_scores, proof_graph

MODELS: list[tuple[Learner, Reduction, bool]] = [
    ("xgboost", "size-age", False),
    ("svm", "hash", False),
    ("svm", "svd", False),
    ("svm", "hash", True),
    ("xgboost", "counts", False),
    ("xgboost", "hash", False),
    ("xgboost", "svd", False),
    ("xgboost", "hash", True),
]


@dataclass(frozen=True)
class Quality:
    """On the derived clauses of the problems held out. `seconds` are for training and scoring."""

    model: str
    precision: float
    recall: float
    f_score: float
    auc: float
    seconds: float


def read_data_set(path: Path) -> list[Record]:
    """The records of `cuts label` that have a derived clause. The last for a problem counts."""
    records = {}
    for number, line in enumerate(read_text(path).splitlines(), 1):
        try:
            if line.strip():
                record = json.loads(line)
                if record["format"] != FORMAT:
                    raise ValueError
                if any(not cut["input"] and cut["ratio"] >= 0 for cut in record["cuts"]):
                    records[record["problem"]] = record
        except ValueError, KeyError, TypeError:
            raise BadInput(f"{path}:{number}: not a record of cuts in format {FORMAT}") from None
    return [records[name] for name in sorted(records)]  # They were kept as they finished.


def compare(
    records: Sequence[Record],
    group: str = "",
    out: Path | None = None,
    attention: bool = True,
    seed: int = 0,
) -> Iterator[Quality]:
    """Trains each model on four fifths of the groups. `out` gets those fit for failed runs."""
    if attention:
        require("gnn", "the attention network")
    seen = [record for record in records if fold(record["problem"], group)]
    unseen = [record for record in records if not fold(record["problem"], group)]
    if not seen or not unseen:
        raise BadInput("these problems are too few to train on some and score on others")
    if out and (taken := next(out.glob("*.npz"), None)):
        raise BadInput(f"{taken} exists: choose a folder with no models")
    (lessons, ratios), (test, truth) = _derived(seen), _derived(unseen)
    # Ratios are noisy, and alike within a problem, which small leaves would learn by heart.
    cautious = {"min_child_weight": len(ratios) / 70, "eta": 0.03, "colsample_bytree": 0.3}
    for learner, reduction, regress in MODELS:
        start, name = monotonic(), f"{learner}-{reduction}{'-regressor' * regress}"
        # A ratio of 1 is good, so the regressor's target is above 0 there.
        targets = -np.log(np.clip(ratios, 0.25, 4)) + 1e-6 if regress else ratios <= 1
        model = ClauseModel.fit(lessons, targets, learner, reduction, seed, None, **cautious)
        yield _quality(name, model.scores(test), truth, start)
        if out:
            out.mkdir(parents=True, exist_ok=True)
            model.save(out / f"{name}.npz")
    if attention:
        start, columns = monotonic(), Columns.fit("counts", lessons)
        graphs = [
            [proof_graph(each["cuts"], columns(_features(each, True))) for each in part]
            for part in (seen, unseen)
        ]
        yield _quality("attention", attention_scores(graphs[0], graphs[1], seed=seed), truth, start)


def _features(record: Record, inputs: bool) -> Features:
    places = [place for place, cut in enumerate(record["cuts"]) if inputs or not cut["input"]]
    return features(record["cuts"], places, record["conjecture"])


def _derived(records: Sequence[Record]) -> tuple[Features, Array]:
    ratios = [cut["ratio"] for record in records for cut in record["cuts"] if not cut["input"]]
    return Features.joined([_features(record, False) for record in records]), np.array(ratios)


def _quality(name: str, scores: Array, ratios: Array, start: float) -> Quality:
    good = ratios <= 1
    figures = precision_recall_fscore_support(good, scores > 0, average="binary", zero_division=0)
    auc = roc_auc_score(good, scores) if 0 < good.sum() < len(good) else float("nan")
    precision, recall, f_score = map(float, figures[:3])
    return Quality(name, precision, recall, f_score, float(auc), monotonic() - start)
