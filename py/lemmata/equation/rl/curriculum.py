"""What every way of training a policy shares: its settings, its levels and its learning curve."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
lazy from matplotlib.figure import Figure

from ...files import write_plot
from ...journal import Record
from .game import Game, Position
from .policy import Logits, play

PASS_MARK = 0.95
TEST_SIZE = 200


@dataclass(frozen=True)
class Training:
    """An epoch is `episodes` of up to `steps` actions, and then `batches` of gradient descent.

    With `level`, only so many of the problems are played at first, and so many more after each
    epoch at which the greedy policy solves 95% of a sample of them.
    """

    epochs: int
    episodes: int = 1000
    steps: int = 30
    level: int | None = None
    batches: int = 200
    batch_size: int = 128
    rate: float = 0.001
    decay: float = 0
    width: int = 16
    hidden: int = 64
    noise: float = 0.05
    seed: int = 0


ROBINSON = Training(epochs=20, steps=100, level=400)
EQUATIONS = Training(epochs=12, batches=400, decay=0.1, width=48, hidden=96, rate=0.002)


@dataclass
class Curriculum:
    """`problems` are the easiest first. `curve` has a record for each epoch so far."""

    game: Game
    problems: Sequence[Position]
    unseen: Sequence[Position]
    training: Training
    report: Callable[[str], None] = lambda _: None
    curve: list[Record] = field(default_factory=list)

    @property
    def open(self) -> int:
        """How many of the problems are played now."""
        if self.curve:
            return int(self.curve[-1]["problems"])
        return min(self.training.level or len(self.problems), len(self.problems))

    def end_epoch(self, policy: Logits, seconds: float) -> None:
        epoch, count = len(self.curve) + 1, self.open
        order = np.random.default_rng([self.training.seed, epoch]).permutation(count)
        seen = self._share(policy, [self.problems[place] for place in order[:TEST_SIZE].tolist()])
        if seen >= PASS_MARK:
            count = min(count + (self.training.level or 0), len(self.problems))
        record = {
            "epoch": epoch,
            "episodes": epoch * self.training.episodes,
            "problems": count,
            "seen": seen,
            "unseen": self._share(policy, self.unseen),
            "seconds": round(seconds + (self.curve[-1]["seconds"] if self.curve else 0), 1),
        }
        self.curve.append(record)
        line = "epoch {epoch}, {seconds:.0f} s: solves {seen:.1%} of those played, "
        self.report((line + "{unseen:.1%} of the unseen; {problems} problems").format(**record))

    def _share(self, policy: Logits, starts: Sequence[Position]) -> float:
        episodes = play(self.game, policy, starts, self.training.steps)
        return sum(episode.solved for episode in episodes) / max(len(starts), 1)


def plot(curves: Mapping[str, Sequence[Record]], file: Path) -> None:
    """Each method's greedy success on unseen problems, against the episodes that it has played."""
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for label, curve in curves.items():
        shares = [100 * record["unseen"] for record in curve]
        axes.plot([record["episodes"] for record in curve], shares, marker=".", label=label)
    axes.set(xlabel="training episodes", ylabel="unseen problems solved, %", ylim=(0, 101))
    axes.grid(alpha=0.3)
    axes.legend()
    write_plot(file, figure)
