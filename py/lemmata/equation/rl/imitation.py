"""Stratified shortest-solution imitation learning, 3SIL (Piepenbrock, Heskes, Janota and Urban).

The policy plays, and then imitates its own solutions. 3SIL keeps the shortest solution of each
problem, and samples a problem and then one of its steps. The unstratified control keeps the latest
solutions, whatever their problem and length, and samples among all their steps.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from time import monotonic

import numpy as np
import torch

from ...journal import digest
from ...learn.arrays import Arrays, load_arrays, save_arrays
from ...learn.descent import Descent, tapered
from ...learn.treenet import Shape, TreeNet
from ..tokens import READS, forest, renamed
from .curriculum import Curriculum
from .policy import Policy, Step, masks, play, replay

LATEST = 5000  # The solutions that the unstratified control keeps.
CHECKPOINT = "imitation-checkpoint"

Plans = Sequence[tuple[int, Sequence[int]]]  # Each is a problem's place, and actions.


class Solutions:
    """`kept` has each solution with its problem's place."""

    def __init__(self, curriculum: Curriculum, stratified: bool) -> None:
        self._curriculum = curriculum
        self._stratified = stratified
        self.kept: dict[int, tuple[int, list[Step]]] = {}

    def add(self, plans: Plans) -> None:
        """Keeps those of `plans` that solve their problems. A tie goes to the later."""
        plans = [(place, plan) for place, plan in plans if self._improves(place, len(plan))]
        starts = [self._curriculum.problems[place] for place, _ in plans]
        episodes = replay(self._curriculum.game, starts, [plan for _, plan in plans])
        for (place, _), episode in zip(plans, episodes, strict=True):
            if episode.solved and episode.steps and self._improves(place, len(episode.steps)):
                key = place if self._stratified else next(reversed(self.kept), 0) + 1
                self.kept[key] = place, episode.steps
        if not self._stratified:
            self.kept = dict(list(self.kept.items())[-LATEST:])

    def _improves(self, place: int, length: int) -> bool:
        return not self._stratified or place not in self.kept or length <= len(self.kept[place][1])

    def sample(self, count: int, chance: np.random.Generator) -> list[Step]:
        solutions = [steps for _, steps in self.kept.values()]
        if not solutions:
            return []
        lengths = np.array([*map(len, solutions)])
        shares = None if self._stratified else lengths / lengths.sum()
        chosen = chance.choice(len(solutions), count, p=shares)
        places = chance.integers(lengths[chosen])
        return [solutions[one][place] for one, place in zip(chosen, places, strict=True)]

    def plans(self) -> Plans:
        return [(place, [step.action for step in steps]) for place, steps in self.kept.values()]


def imitate(
    curriculum: Curriculum,
    work: Path,
    first: Mapping[int, Sequence[int]] | None = None,
    stratified: bool = True,
) -> Policy:
    """Trains, with a checkpoint in `work` after each epoch, from which the same call resumes.

    `first` has actions that solve some of the problems, by their places.
    """
    game, training = curriculum.game, curriculum.training
    problems = [start.tokens.hex() for start in (*curriculum.problems, *curriculum.unseen)]
    given = sorted((first or {}).items())
    work.mkdir(parents=True, exist_ok=True)
    file = work / f"{digest([game.key, asdict(training), problems, given, stratified])}.npz"
    solutions = Solutions(curriculum, stratified)

    def resume(arrays: Arrays) -> Descent:
        curriculum.curve, plans = json.loads(arrays["progress"].tobytes())
        solutions.add(plans)
        return Descent.from_arrays(arrays, training.decay)

    if file.exists():
        descent = load_arrays(file, {CHECKPOINT: resume})
    else:
        shape = Shape(game.arities, training.width, training.hidden, READS, game.actions)
        descent = Descent(TreeNet.fresh(shape, training.seed), training.decay)
        solutions.add(given)
    policy = Policy(game.key, descent.net)
    while (epoch := len(curriculum.curve)) < training.epochs:
        start, chance = monotonic(), np.random.default_rng([training.seed, epoch, 1])
        if epoch or not solutions.kept:
            solutions.add(_explore(curriculum, policy, chance))
        steps = solutions.sample(training.batches * training.batch_size, chance)
        for low in range(0, len(steps), training.batch_size):
            rate = tapered(training.rate, (epoch + low / len(steps)) / training.epochs)
            _learn(descent, steps[low : low + training.batch_size], chance, rate)
        curriculum.end_epoch(policy, monotonic() - start)
        progress = json.dumps([curriculum.curve, solutions.plans()]).encode()
        save_arrays(file, CHECKPOINT, descent.arrays() | {"progress": np.frombuffer(progress, "B")})
    return policy


def _explore(curriculum: Curriculum, policy: Policy, chance: np.random.Generator) -> Plans:
    training = curriculum.training
    places = chance.integers(curriculum.open, size=training.episodes).tolist()
    starts = [curriculum.problems[place] for place in places]
    episodes = play(curriculum.game, policy, starts, training.steps, chance, training.noise)
    played = zip(places, episodes, strict=True)
    return [(place, episode.without_loops()) for place, episode in played if episode.solved]


def _learn(descent: Descent, steps: list[Step], chance: np.random.Generator, rate: float) -> None:
    shape = descent.net.shape
    illegal = torch.from_numpy(~masks([step.legal for step in steps], shape.outputs))
    actions = torch.tensor([step.action for step in steps])

    def loss(logits: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.cross_entropy(logits.masked_fill(illegal, -1e9), actions)

    observations = renamed([step.tokens for step in steps], chance)
    descent.step([descent.gradient(*forest(observations, shape.arities), loss)], rate)
