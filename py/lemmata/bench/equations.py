"""Equational goals as problem files, so that every prover reads the same text."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from ..equation import Goal, Theory
from ..files import write_whole
from ..journal import digest


def problem_files(theory: Theory, goals: Sequence[Goal], out: Path) -> list[str]:
    """Writes one file for each goal under `out`. Its folder is named by its content."""
    files = []
    for goal in goals:
        text = theory.tptp(goal)
        file = out / "problems" / digest(text) / f"{quote(goal.name, safe='')[:100]}.p"
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, text.encode())
        files.append(str(file))
    return files
