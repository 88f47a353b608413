"""Guidance from derivation history, after Suda's Deepire. `docs/deepire.md` is the guide."""

from .looping import Score, evaluate, greedy_cover, prove, train
from .model import Deepire
from .runs import Guidance, Run

__all__ = ["Deepire", "Guidance", "Run", "Score", "evaluate", "greedy_cover", "prove", "train"]
