"""Lemmata: a theorem prover for condensed detachment. `docs/python.md` is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING

from .bridge.errors import BadInput, PrologError, SetupError
from .enumeration import DTerm, Pair, enum_dterm_mgt_pairs
from .independence import Independence, independent
from .lemmas import Lemma, Lemmas, generate
from .matrix import Matrix
from .outcome import Outcome, Status
from .packing import Packing, pack
from .parallel import cluster
from .problem import Problem
from .proof import Proof
from .prover import prove
from .race import Progress
from .strategy import Strategy

if TYPE_CHECKING:
    from .learn.features import feature_names, features
    from .learn.models import load_ranker, rank, save_model
    from .learn.rankers import FeatureRanker, Ranker
else:
    _LATER = {
        "features": ["feature_names", "features"],
        "models": ["load_ranker", "rank", "save_model"],
        "rankers": ["FeatureRanker", "Ranker"],
    }

    def __getattr__(name: str) -> object:
        """These need numpy, which a plain search does not wait for."""
        for module, names in _LATER.items():
            if name in names:
                return getattr(import_module(f".learn.{module}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "BadInput",
    "DTerm",
    "FeatureRanker",
    "Independence",
    "Lemma",
    "Lemmas",
    "Matrix",
    "Outcome",
    "Packing",
    "Pair",
    "Problem",
    "Progress",
    "PrologError",
    "Proof",
    "Ranker",
    "SetupError",
    "Status",
    "Strategy",
    "cluster",
    "enum_dterm_mgt_pairs",
    "feature_names",
    "features",
    "generate",
    "independent",
    "load_ranker",
    "pack",
    "prove",
    "rank",
    "save_model",
]
