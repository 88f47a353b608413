"""A policy's attempts on one goal."""

from time import monotonic
from typing import Any

import numpy as np

from ..theory import Goal, Theory
from .game import Game
from .policy import Policy, play

STEPS = 30  # Actions before a restart, cursor moves included.
BATCH = 64
KEPT = 200


def attempts(theory: Theory, policy: Policy, goal: Goal, noisy: bool, until: float) -> list[Any]:
    """The moves of an episode that proves `goal`, or else those of the first few that did not.

    The first episode is greedy. If `noisy`, others follow until the clock reaches `until`.
    """
    game, chance = Game.of(theory), np.random.default_rng(0)
    start = game.start([goal])
    latest = kept = play(game, policy, start, STEPS)
    while noisy and monotonic() < until and not any(each.solved for each in latest):
        latest = play(game, policy, start * BATCH, STEPS, chance)
        kept = (kept + latest)[:KEPT]
    solved = sorted((each for each in latest if each.solved), key=lambda each: len(each.steps))
    return [
        [[rule, list(path)] for rule, path in game.moves(each.actions)]
        for each in solved[:1] or kept
    ]
