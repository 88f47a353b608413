"""Rankers by name, and in files."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, get_args

from ..bridge.errors import BadInput
from ..extras import require
from ..lemmas import Lemma, Lemmas
from ..problem import Problem
from .arrays import Arrays, load_arrays, save_arrays
from .features import feature_names
from .linear import Linear
from .rankers import Ranker, Shuffle, best_first, hand_ordering, smallest_first
from .trees import Trees
lazy from .derivations import DerivationRanker
lazy from .gnn import GraphRanker

SHIPPED = Path(__file__).with_name("shipped.npz")

Kind = Literal["linear", "trees", "gnn", "derivation"]

NAMED: dict[str, Callable[[], Ranker]] = {
    "shipped": lambda: load_model(SHIPPED),
    "hand": hand_ordering,
    "smallest": smallest_first,
    "random": Shuffle,
}


def model_class(kind: str) -> Any:
    if kind == "derivation":
        return DerivationRanker
    if kind != "gnn":
        return {"linear": Linear, "trees": Trees}[kind]
    require("gnn", "a GNN")
    return GraphRanker


def load_ranker(source: Ranker | str | os.PathLike[str]) -> Ranker:
    """A ranker itself, a built-in one by name, or a model from a file."""
    if isinstance(source, Ranker):
        return source
    if isinstance(source, str) and source in NAMED:
        return NAMED[source]()
    if not os.path.exists(source):
        raise BadInput(f"the ranker {source} is neither a file nor one of {', '.join(NAMED)}")
    return load_model(Path(source))


def rank(
    problem: Problem, lemmas: Iterable[Lemma], ranker: Ranker | str | os.PathLike[str] = "shipped"
) -> Lemmas:
    """`lemmas`, best first."""
    given = Lemmas(lemmas)
    return Lemmas(given[place] for place in best_first(load_ranker(ranker), problem, given))


def save_model(model: Any, path: str | os.PathLike[str]) -> None:
    """Saves a model of any of the kinds that `train` makes."""
    kinds = sorted(get_args(Kind), key=lambda kind: kind == "gnn")  # Only that needs the extra.
    kind = next(kind for kind in kinds if isinstance(model, model_class(kind)))
    save_arrays(path, kind, {"features": feature_names()} | model.arrays())


def load_model(path: Path) -> Ranker:
    return load_arrays(path, dict.fromkeys(get_args(Kind), _build))


def _build(arrays: Arrays) -> Ranker:
    if tuple(arrays["features"]) != feature_names():
        raise ValueError("it is for other features")
    model: Ranker = model_class(str(arrays["kind"])).from_arrays(arrays)
    return model
