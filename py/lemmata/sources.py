"""Where the problems that users name are found."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from .bridge.errors import BadInput
from .problem import Problem
lazy from .catalogue import systems

SUFFIXES = (".p", ".tptp")


def expand(names: Iterable[str], suffixes: tuple[str, ...] = SUFFIXES) -> Iterator[str]:
    """Each name, or for a folder the problem files under it, in order."""
    for name in names:
        files = sorted(Path(name).rglob("*")) if os.path.isdir(name) else []
        yield from [str(file) for file in files if _is_problem(file, suffixes)] or [name]


def _is_problem(file: Path, suffixes: tuple[str, ...]) -> bool:
    return file.suffix.lower() in suffixes and not file.name.startswith(".") and file.is_file()


def locate(name: str) -> Path | None:
    """The file for a path, a bundled problem, or a problem under $TPTP."""
    if os.path.isdir(name):
        raise BadInput(f"the folder {name} has no problem files ({' or '.join(SUFFIXES)})")
    folders = [Path(), Path(__file__).parent / "problems"]
    if tptp := os.environ.get("TPTP"):
        folders += [Path(tptp, "Problems", name[:3]), Path(tptp)]
    files = (folder / f"{name}{suffix}" for folder in folders for suffix in ("", ".p"))
    return next((file for file in files if os.path.exists(file) and not file.is_dir()), None)


def load(name: str) -> Problem:
    """The problem in a located file, on standard input for `-`, or in the catalogue."""
    if name == "-":
        return Problem.from_tptp(sys.stdin.buffer.read().decode(errors="replace"), "stdin")
    if file := locate(name):
        return Problem.from_file(file)
    system, _, thesis = name.partition("/")
    if thesis and system in systems():
        return systems()[system].problem(thesis)
    raise BadInput(f"{name} is not a file, a bundled problem, or a problem under $TPTP")
