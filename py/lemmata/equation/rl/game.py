"""Rewriting with a cursor, in batches. The rules are in `prolog/equation/game.pl`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from ...bridge.engine import call
from ..theory import Goal, Move, Theory

ROBINSON = "robinson"


class Position(NamedTuple):
    """`state` is Prolog's. `tokens` is the observation, and `legal` the actions that may follow."""

    state: Any
    tokens: bytes
    legal: list[int]
    solved: bool


@dataclass(frozen=True, eq=False)
class Game:
    """The first `descents` actions move the cursor down. Each other applies one of `rules`.

    `key` is that of its theory, or `robinson`. `arities` are those of the tokens.
    """

    key: str
    term: Any
    arities: tuple[int, ...]
    descents: int
    rules: tuple[int, ...]
    kinds: Mapping[int, str]  # Each rule is an `expansion`, `symmetric` or `plain`.

    @classmethod
    def of(cls, theory: Theory) -> Self:
        """A game is won when the two sides of its goal unify."""
        return cls._ask(theory.key, "equations", theory.term)

    @classmethod
    def robinson(cls) -> Self:
        """A game is won when its term is a numeral. The text of a `Goal` is that term."""
        return cls._ask(ROBINSON, ROBINSON)

    @classmethod
    def _ask(cls, key: str, *request: str) -> Self:
        term, arities, descents, rules = call("games", *request)
        return cls(key, term, tuple(arities), descents, tuple(dict(rules)), dict(rules))

    @property
    def actions(self) -> int:
        return self.descents + len(self.rules)

    def start(self, goals: Iterable[Goal]) -> list[Position]:
        return _positions(call("games", "start", self.term, self.key, [*map(Goal.texts, goals)]))

    def step(self, positions: Iterable[Position], actions: list[int]) -> list[Position]:
        return _positions(call("games", "step", self.term, [p.state for p in positions], actions))

    def moves(self, actions: Iterable[int]) -> list[Move]:
        """The rewrites that legal actions make."""
        moves, path = [], []
        for action in actions:
            if action < self.descents:
                path.append(action + 1)
            else:
                moves.append((self.rules[action - self.descents], tuple(path)))
                path = []
        return moves

    def actions_for(self, moves: Sequence[Move]) -> list[int]:
        return [
            action
            for rule, path in moves
            for action in (*(place - 1 for place in path), self.descents + self.rules.index(rule))
        ]


def _positions(rows: list[Any]) -> list[Position]:
    return [
        Position(state, tokens.encode("latin-1"), legal, solved == 1)
        for state, tokens, legal, solved in rows
    ]
