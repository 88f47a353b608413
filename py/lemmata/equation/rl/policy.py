"""A policy, and the episodes that it plays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ...learn.arrays import Arrays
from ...learn.treenet import Array, TreeNet
from ...parallel import check_cancelled
from ..tokens import forest
from .game import Game, Position

MOST_TOKENS = 256

Logits = Callable[[Sequence[bytes]], Array]


@dataclass(frozen=True, eq=False)
class Policy:
    """A tree network that scores the actions of the game with this `key`."""

    key: str
    net: TreeNet

    def __call__(self, observations: Sequence[bytes]) -> Array:
        return self.net(*forest(observations, self.net.shape.arities))

    def arrays(self) -> dict[str, Any]:
        return {"key": self.key} | self.net.arrays()

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(str(arrays["key"]), TreeNet.from_arrays(arrays))


class Step(NamedTuple):
    tokens: bytes
    legal: list[int]
    action: int


@dataclass
class Episode:
    """`seen` has the place in `steps` of each observation."""

    position: Position
    steps: list[Step] = field(default_factory=list)
    seen: dict[bytes, int] = field(default_factory=dict)
    looped: bool = False

    @property
    def solved(self) -> bool:
        return self.position.solved

    @property
    def actions(self) -> list[int]:
        return [step.action for step in self.steps]

    def advance(self, action: int, position: Position) -> None:
        self.seen[self.position.tokens] = len(self.steps)
        self.steps.append(Step(self.position.tokens, self.position.legal, action))
        self.position = position
        self.looped = self.looped or position.tokens in self.seen

    def without_loops(self) -> list[int]:
        """The actions, but for stretches that come back to the same observation."""
        actions, place = [], 0
        while place < len(self.steps):
            place = self.seen[self.steps[place].tokens]
            actions.append(self.steps[place].action)
            place += 1
        return actions


def masks(legal: Sequence[Sequence[int]], actions: int) -> NDArray[np.bool_]:
    mask = np.zeros((len(legal), actions), bool)
    rows = np.repeat(np.arange(len(legal)), [*map(len, legal)])
    mask[rows, np.fromiter(chain.from_iterable(legal), np.intp)] = True
    return mask


def play(
    game: Game,
    policy: Logits,
    starts: Sequence[Position],
    steps: int,
    chance: np.random.Generator | None = None,
    noise: float = 0.05,
    most_tokens: int = MOST_TOKENS,
) -> list[Episode]:
    """One episode from each start, of legal actions only, and none is ever taken back.

    It is greedy, unless there is `chance`: then actions are drawn from the policy, and a share
    `noise` of them at random. A term may grow by `most_tokens`.
    """
    episodes = going = [Episode(start) for start in starts]
    for _ in range(steps):
        check_cancelled()
        going = [each for each in going if _goes_on(each, chance is None, most_tokens)]
        if not going:
            break
        logits = policy([each.position.tokens for each in going])
        if chance:
            logits[chance.random(len(going)) < noise] = 0
            logits += chance.gumbel(size=logits.shape)
        logits[~masks([each.position.legal for each in going], game.actions)] = -np.inf
        _advance(game, going, logits.argmax(axis=1).tolist())
    return episodes


def _goes_on(episode: Episode, greedy: bool, most_tokens: int) -> bool:
    position = episode.position
    grown = len(position.tokens) - len(next(iter(episode.seen), position.tokens))
    stuck = not position.legal or (greedy and episode.looped) or grown > most_tokens
    return not (position.solved or stuck)


def replay(game: Game, starts: Sequence[Position], plans: Sequence[Sequence[int]]) -> list[Episode]:
    """Each list of actions from its start, until the game is won or an action is not legal."""
    episodes = [Episode(start) for start in starts]
    going = list(zip(episodes, plans, strict=True))
    for place in range(max(map(len, plans), default=0)):
        going = [
            (each, plan)
            for each, plan in going
            if place < len(plan) and not each.solved and plan[place] in each.position.legal
        ]
        _advance(game, [each for each, _ in going], [plan[place] for _, plan in going])
    return episodes


def _advance(game: Game, episodes: Sequence[Episode], actions: list[int]) -> None:
    positions = game.step([each.position for each in episodes], actions)
    for episode, action, position in zip(episodes, actions, positions, strict=True):
        episode.advance(action, position)
