"""CD problems."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Self

from . import arguments
from .arguments import choice
from .bridge.engine import call
lazy from .sources import load

Notation = Literal["polish", "infix", "term"]


@dataclass(frozen=True)
class Problem:
    """Axioms, and goals to derive from them by condensed detachment.

    Make one with a `from_` method. Each raises `BadInput` for what it cannot accept.
    """

    name: str
    term: str = field(repr=False)  # The Prolog term, as canonical text.
    axiom_count: int
    goal_count: int

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Self:
        """Reads a TPTP file in CNF or FOF."""
        return cls(Path(path).stem, *call("read_problem", arguments.text(os.fspath(path))))

    @classmethod
    def from_tptp(cls, text: str, name: str = "text") -> Self:
        """Reads TPTP text. Includes are looked for in the current folder, then under $TPTP."""
        return cls(name, *call("parse_problem", *_texts([name, text])))

    @classmethod
    def from_formulas(
        cls,
        axioms: str | Iterable[str],
        goal: str | Iterable[str] = (),
        *,
        name: str = "goal",
        arrow: str | None = None,
    ) -> Self:
        """Reads formulas in Polish, infix or term notation. Several goals must all be proved.

        The variables of a goal are universal. `arrow` names the symbol of detachment, where that
        is neither `i` (Polish `C`) nor the only symbol that heads an axiom.
        """
        arrows = [] if arrow is None else _texts(arrow)
        return cls(name, *call("stated_problem", _texts(axioms), _texts(goal), arrows))

    @classmethod
    def from_name(cls, name: str) -> Problem:
        """A file, a bundled problem, a pairing such as `frege/peirce`, or a problem under $TPTP."""
        return load(name)

    def axioms(self, notation: Notation = "polish") -> list[str]:
        return self._formulas(notation)[0]

    def goals(self, notation: Notation = "polish") -> list[list[str]]:
        """The alternatives, each a conjunction. Variables here ask for some instance."""
        return self._formulas(notation)[1:]

    def schemas(self, notation: Notation = "polish") -> list[str]:
        """The formulas of the first alternative, with variables for the goal's own constants."""
        texts: list[str] = call(
            "workbench", "schemas", self.term, choice("notation", notation, Notation)
        )
        return texts

    def to_tptp(self) -> str:
        text: str = call("problem_text", self.term)
        return text

    def rule_count(self) -> int:
        """How many of the last axioms stand for Horn rules. With detachment alone, none does."""
        count: int = call("rule_count", self.term)
        return count

    def without_further_rules(self) -> Problem | None:
        """If it has other rules beside detachment, the problem that is left without them."""
        parts = call("without_further_rules", self.term)
        return Problem(self.name, *parts[0]) if parts else None

    def packed(self) -> Problem:
        """The problem with its axioms packed into one. `lemmata.pack` also proves that right."""
        return Problem(f"{self.name}-packed", *call("pack", self.term)[0])

    def fingerprint(self) -> str:
        """Equal for problems that differ only in their names and their order."""
        digest: str = call("fingerprint", self.term)
        return digest

    def scrambled(self, seed: int) -> str:
        """The problem in TPTP, with its symbols renamed and its clauses shuffled."""
        text: str = call("scrambled_text", self.term, int(seed))
        return text

    def _formulas(self, notation: Notation) -> list[list[str]]:
        choice("notation", notation, Notation)
        texts: list[list[str]] = call("problem_formulas", self.term, notation)
        return texts


def _texts(formulas: str | Iterable[str]) -> list[str]:
    return [*map(arguments.text, [formulas] if isinstance(formulas, str) else formulas)]
