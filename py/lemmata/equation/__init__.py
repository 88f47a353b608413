"""Unit equations, proved by chains of single rewrites. `docs/equations.md` is the guide."""

from .models import Distance, load_model, save_model
from .outcome import Chain, Outcome, Rewrite
from .prover import Aimleap, prove
from .theory import Goal, Theory, read_goals

__all__ = [
    "Aimleap",
    "Chain",
    "Distance",
    "Goal",
    "Outcome",
    "Rewrite",
    "Theory",
    "load_model",
    "prove",
    "read_goals",
    "save_model",
]
