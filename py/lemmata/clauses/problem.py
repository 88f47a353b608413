"""First-order problems as clauses, and folders of them."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from .. import arguments, sources, tstp
from ..bridge.engine import call
from ..bridge.errors import BadInput
from ..journal import digest
from ..processes import run_limited
from ..tstp import Line

SUFFIXES = (*sources.SUFFIXES, "", ".smt2")
FOLDS = 5


@dataclass(frozen=True)
class ClauseProblem:
    """`origins` derives `clauses`, by their names, from what the file states."""

    name: str
    clauses: tuple[Line, ...]
    origins: tuple[Line, ...]

    @classmethod
    def from_file(cls, path: str | os.PathLike[str]) -> Self:
        """Reads CNF or FOF. E turns formulas into clauses, once, which fixes the Skolem symbols."""
        path = Path(path)
        rows = call("clauses", "read", arguments.text(str(path)))
        if not rows:
            return cls(problem_name(path), *_clausified(path))
        quoted = re.sub(r"[^ -~]|['\\]", "_", path.name)
        origins = tuple(
            Line(f"in_{place}", role, formula, f"file('{quoted}', {name})")
            for place, (name, role, formula) in enumerate(rows, 1)
        )
        return cls(problem_name(path), tuple(line.stated for line in origins), origins)

    @property
    def conjecture(self) -> list[str]:
        return [line.formula for line in self.clauses if line.role == "negated_conjecture"]

    def fresh(self, prefix: str) -> str:
        """`prefix`, lengthened until no symbol starts with it."""
        text = tstp.text(self.origins)
        while prefix in text:
            prefix += "_"
        return prefix


def _clausified(path: Path) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    command = ["eprover", "--cnf", "--no-preprocessing", "--free-numbers", "--tstp-format"]
    command += ["--silent", "--proof-object", "--force-deriv=2", str(path.absolute())]
    finished = run_limited(command, 60, folder=path.absolute().parent)
    lines = tstp.parse(finished.output)
    if not lines:
        raise BadInput(f"E makes no clauses of {path}: {finished.errors.strip()[:300]}")
    names = {name: f"in_{place}" for place, name in enumerate(lines, 1)}
    origins = [line.renamed(names.__getitem__) for line in lines.values()]
    final = zip(origins, lines.values(), strict=True)
    return tuple(line.stated for line, own in final if own.mark), tuple(origins)


def problem_name(path: Path) -> str:
    return path.stem if path.suffix.lower() in SUFFIXES else path.name


def problem_files(names: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """Each file, and those under each folder. There a problem may also have no suffix."""
    found = sources.expand((os.fspath(name) for name in names), SUFFIXES)
    return list(dict.fromkeys(sources.locate(name) or Path(name) for name in found))


def fold(name: str, group: str = "") -> int:
    """From 0 to 4, and the same for names in which the regular expression finds the same text."""
    try:
        found = re.search(group, name) if group else None
    except re.error as error:
        raise BadInput(f"the group {group!r} is not a regular expression: {error}") from None
    return int(digest(found[0] if found else name), 16) % FOLDS


def split(files: Sequence[Path], group: str = "") -> tuple[list[Path], list[Path]]:
    """The files to train on, and the fifth that is held out."""
    folds = {file: fold(problem_name(file), group) for file in files}
    return [file for file in files if folds[file]], [file for file in files if not folds[file]]
