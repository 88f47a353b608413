"""The games as Gymnasium environments. Importing this module registers them.

An observation is the term's tokens in prefix order, padded with zeros. The reward is 1 on solving
the problem. `action_masks()`, and `action_mask` in the info, mark the legal actions.
"""

from collections.abc import Sequence
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ...bridge.errors import BadInput
from ..theory import Goal, Theory
from .game import Game, Position
from .policy import MOST_TOKENS, masks

Tokens = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]


class Problems:
    """A game with its goals. Episodes start from one of the first `open`, which may be changed."""

    def __init__(self, game: Game, starts: Sequence[Position], steps: int, size: int) -> None:
        if not starts:
            raise BadInput("an environment needs at least one goal")
        self.game, self.starts, self.open, self.steps = game, starts, len(starts), steps
        self.size = size + max(len(start.tokens) for start in starts)
        self.observations = Box(0, len(game.arities) - 1, (self.size,), np.uint8)
        self.actions: Discrete[Any] = Discrete(game.actions)

    def step(self, positions: Sequence[Position], actions: Any) -> tuple[list[Position], Flags]:
        """The next positions, and which would have been too large and so stay as they were."""
        numbers = [*map(int, actions)]
        if not all(0 <= number < self.game.actions for number in numbers):
            raise BadInput(f"an action must be from 0 to {self.game.actions - 1}")
        later = self.game.step(positions, numbers)
        large = [len(each.tokens) > self.size for each in later]
        kept = [
            old if stays else new for old, new, stays in zip(positions, later, large, strict=True)
        ]
        return kept, np.array(large, bool)

    def observe(self, positions: Sequence[Position]) -> tuple[Tokens, Flags]:
        padded = bytearray().join(each.tokens.ljust(self.size, b"\0") for each in positions)
        legal = masks([each.legal for each in positions], self.game.actions)
        return np.frombuffer(padded, np.uint8).reshape(-1, self.size), legal


def equation_problems(
    theory: Theory, goals: Sequence[Goal | str], steps: int = 30, size: int = MOST_TOKENS
) -> Problems:
    """An episode is cut short after `steps` actions, or when its term grows by over `size`."""
    return _problems(Game.of(theory), goals, steps, size)


def robinson_problems(
    terms: Sequence[Goal | str], steps: int = 100, size: int = MOST_TOKENS
) -> Problems:
    return _problems(Game.robinson(), terms, steps, size)


def _problems(game: Game, goals: Sequence[Goal | str], steps: int, size: int) -> Problems:
    starts = game.start(Goal(each) if isinstance(each, str) else each for each in goals)
    return Problems(game, [start for start in starts if not start.solved], steps, size)


class RewritingEnv(gymnasium.Env[Tokens, Any]):
    """`reset(options={"problem": N})` starts from that problem, in place of a random one."""

    _legal: Flags

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.observation_space, self.action_space = problems.observations, problems.actions

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Tokens, Info]:
        super().reset(seed=seed)
        place = (options or {}).get("problem", self.np_random.integers(self.problems.open))
        self._position, self._steps = self.problems.starts[place], 0
        return self._view()

    def step(self, action: Any) -> tuple[Tokens, float, bool, bool, Info]:
        [self._position], [large] = self.problems.step([self._position], [action])
        self._steps += 1
        solved, (tokens, info) = self._position.solved, self._view()
        cut = not solved and bool(large or self._steps >= self.problems.steps)
        return tokens, float(solved), solved, cut, info

    def action_masks(self) -> Flags:
        return self._legal

    def _view(self) -> tuple[Tokens, Info]:
        [tokens], [self._legal] = self.problems.observe([self._position])
        return tokens, {"action_mask": self._legal}


class RewritingVectorEnv(VectorEnv[Tokens, Any, Any]):
    """Steps all its episodes in one call to Prolog. One that ends restarts at the next step."""

    metadata: ClassVar[Info] = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # type: ignore[misc]

    def __init__(self, problems: Problems, num_envs: int) -> None:
        self.problems, self.num_envs = problems, num_envs
        self.single_observation_space = problems.observations
        self.single_action_space = problems.actions
        self.observation_space = batch_space(problems.observations, num_envs)
        self.action_space = batch_space(problems.actions, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Tokens, Info]:
        super().reset(seed=seed)
        self._positions = [self._start() for _ in range(self.num_envs)]
        self._steps, self._ended = np.zeros(self.num_envs, int), np.zeros(self.num_envs, bool)
        return self._view()

    def step(self, actions: Any) -> tuple[Tokens, Any, Flags, Flags, Info]:
        later, large = self.problems.step(self._positions, actions)
        pairs = zip(later, self._ended, strict=True)
        self._positions = [self._start() if ended else each for each, ended in pairs]
        self._steps = np.where(self._ended, 0, self._steps + 1)
        solved = np.array([each.solved for each in self._positions])
        cut = ~solved & ~self._ended & (large | (self._steps >= self.problems.steps))
        self._ended = solved | cut
        tokens, info = self._view()
        return tokens, solved.astype(float), solved, cut, info

    def action_masks(self) -> Flags:
        return self._legal

    def _start(self) -> Position:
        return self.problems.starts[int(self.np_random.integers(self.problems.open))]

    def _view(self) -> tuple[Tokens, Info]:
        tokens, self._legal = self.problems.observe(self._positions)
        return tokens, {"action_mask": self._legal, "_action_mask": np.ones(self.num_envs, bool)}


def _register(name: str, problems: Any) -> None:
    def single(**settings: Any) -> RewritingEnv:
        return RewritingEnv(problems(**settings))

    def vector(**settings: Any) -> RewritingVectorEnv:
        count = settings.pop("num_envs")
        return RewritingVectorEnv(problems(**settings), count)

    gymnasium.register(f"lemmata/{name}-v0", single, vector_entry_point=vector)


_register("Equations", equation_problems)
_register("Robinson", robinson_problems)
