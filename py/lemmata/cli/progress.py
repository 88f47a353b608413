"""Progress on standard error."""

import sys
from typing import Self

from ..race import Progress


class ProgressLine:
    """Silent for the first second. Then a line that updates on a terminal, or one every 5 s."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._live = sys.stderr.isatty()
        self._due = 1.0 if self._live else 5.0
        self._shown = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._live and self._shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def __call__(self, progress: Progress) -> None:
        if progress.seconds < self._due:
            return
        self._due = progress.seconds + (0.2 if self._live else 5.0)
        self._shown = True
        state = f"{progress.seconds:.0f} s, level {progress.level}, {progress.lemmas:,} lemmas"
        line = f"{self._label}: {state}"
        print(f"\r{line}\x1b[K" if self._live else f"{line}\n", end="", file=sys.stderr, flush=True)


def show(line: str) -> None:
    print(line, file=sys.stderr)


def szs_line(status: str, problem: str) -> str:
    """One line, whatever white space the name has."""
    return f"% SZS status {status} for {' '.join(problem.split())}"
