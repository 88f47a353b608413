"""How an attempt on an equation ended."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal, Self

from ..outcome import Ending
from .theory import Move


@dataclass(frozen=True)
class Rewrite:
    """`position` lists argument places, from 1; it is empty at the root."""

    equation: str
    direction: Literal["forward", "backward"]
    position: tuple[int, ...]


@dataclass(frozen=True)
class Chain:
    """Terms from the goal's left side to its right, and the checked rewrite between each two."""

    terms: tuple[str, ...]
    rewrites: tuple[Rewrite, ...]
    moves: tuple[Move, ...] = field(repr=False)
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text

    @classmethod
    def from_prolog(cls, terms: list[str], steps: list[Any], lines: list[str]) -> Self:
        rewrites = tuple(Rewrite(name, way, tuple(path)) for name, _, way, path in steps)
        moves = tuple((n if way == "forward" else -n, tuple(path)) for _, n, way, path in steps)
        return cls(tuple(terms), rewrites, moves, "".join(f"{line}\n" for line in lines))


@dataclass(frozen=True)
class Outcome(Ending):
    """`route` is the route that found the chain, or the outside prover whose proof it was."""

    route: str | None = None
    chain: Chain | None = None

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {
            "route": self.route,
            "chain": self.chain and self.chain.terms,
            "rewrites": self.chain and [*map(asdict, self.chain.rewrites)],
        }
