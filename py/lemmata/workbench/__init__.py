"""Proofs that users bring, and the census of theorems. `docs/workbench.md` is the guide."""

from .census import Level, enumerate_theorems, is_minimal, smallest_proof, theorem_counts
from .collection import Collection
from .reading import parse_proofs, proof_of, read_proofs
from .rebasing import rebase
from .shortening import Interrupted, improvements, shorten, shorten_all

__all__ = [
    "Collection",
    "Interrupted",
    "Level",
    "enumerate_theorems",
    "improvements",
    "is_minimal",
    "parse_proofs",
    "proof_of",
    "read_proofs",
    "rebase",
    "shorten",
    "shorten_all",
    "smallest_proof",
    "theorem_counts",
]
