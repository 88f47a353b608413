"""Lemmata: a theorem prover for condensed detachment. `docs/python.md` is the guide."""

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
lazy from .learn.features import feature_names, features
lazy from .learn.models import load_ranker, rank, save_model
lazy from .learn.rankers import FeatureRanker, Ranker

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
