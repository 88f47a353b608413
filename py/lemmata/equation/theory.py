"""Equations, and goals to prove from them."""

import csv
import io
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from .. import arguments
from ..bridge.engine import call
from ..bridge.errors import BadInput
from ..files import read_text
from ..journal import digest

Move = tuple[int, tuple[int, ...]]  # An equation's number, negative if backward, and a position.


@dataclass(frozen=True)
class Goal:
    """`text` is `LHS = RHS` in TPTP's syntax, where names in capitals are universal."""

    text: str
    name: str = "goal"

    def texts(self) -> list[str]:
        return [arguments.text(self.name), arguments.text(self.text)]


@dataclass(frozen=True)
class Theory:
    """Unit equations. Make one with a `from_` method.

    `goals` are those that its file states. `key` is a hash of the equations in their order, which
    leaves out their names and their variables' names.
    """

    term: str = field(repr=False)  # The Prolog term, as canonical text.
    key: str
    goals: tuple[Goal, ...] = ()

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Self:
        """Reads TPTP, or an article of aimleap."""
        return cls._ask("read", arguments.text(os.fspath(path)))

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls._ask("parse", "text", arguments.text(text))

    @classmethod
    def from_equations(cls, equations: Iterable[str]) -> Self:
        """Each is `LHS = RHS`. They are named 1, 2, ..."""
        texts = [equations] if isinstance(equations, str) else equations
        return cls._ask("stated", [*map(arguments.text, texts)])

    def tptp(self, goal: Goal) -> str:
        """A problem that any prover reads: these equations, and `goal` as the conjecture."""
        text: str = call("equations", "tptp", self.term, *goal.texts())
        return text

    @classmethod
    def _ask(cls, request: str, *args: Any) -> Self:
        term, equations, own = call("equations", request, *args)
        goals = tuple(Goal(f"{left} = {right}", name) for name, left, right in own)
        return cls(term, digest(equations), goals)


def read_goals(path: str | os.PathLike[str], split: str | None = None) -> list[Goal]:
    """A goal a line; or a table, TSV or CSV, with `lhs`, `rhs`, `name` and `split`.

    The last two columns may be left out. Blank lines, and those that start with %, are skipped.
    """
    text = read_text(Path(path))
    lines = ["\n" if line.lstrip().startswith("%") else line for line in io.StringIO(text, None)]
    first = next((line for line in lines if line.strip()), "")
    delimiter = "\t" if "\t" in first or "=" in first else ";" if ";" in first else ","
    table = csv.reader(lines, delimiter=delimiter)
    try:
        cells = [(table.line_num, row) for row in table if "".join(row).strip()]
    except csv.Error as error:
        raise BadInput(f"{path}:{table.line_num}: {error}") from error
    header = [cell.strip().lower() for cell in cells[0][1]] if cells else []
    rows = []
    if {"lhs", "rhs"} <= set(header):
        for number, own in cells[1:]:
            row = dict(zip(header, map(str.strip, own), strict=False))
            if not {"lhs", "rhs"} <= set(row) or (delimiter == "," and "".join(own[len(header) :])):
                raise BadInput(f"{path}:{number}: expected the columns {', '.join(header)}")
            rows.append((number, f"{row['lhs']} = {row['rhs']}", row))
    elif cells and "=" not in "".join(header):
        raise BadInput(f"{path}:{cells[0][0]}: expected LHS = RHS, or the columns lhs and rhs")
    else:
        rows = [(number, line.strip(), {}) for number, line in enumerate(lines, 1) if line.strip()]
    goals = [
        Goal(goal, row.get("name") or f"{Path(path).stem}-{number}")
        for number, goal, row in rows
        if split is None or row.get("split") == split
    ]
    if not goals:
        raise BadInput(f"{path} has no goals" + (f" in the split {split!r}" if split else ""))
    return goals
