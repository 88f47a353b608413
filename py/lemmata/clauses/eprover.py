"""Runs of E with a fixed strategy, counted in processed clauses so that they repeat."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from .. import tstp
from ..bridge.errors import BadInput
from ..files import read_text
from ..processes import run_limited
from ..tstp import Line

# Josef Urban's strategy for the Mizar problems of E_conj.
QUEUES = (
    "1*ConjectureRelativeSymbolWeight(SimulateSOS,0.5,100,100,100,100,1.5,1.5,1)",
    "4*ConjectureRelativeSymbolWeight(ConstPrio,0.1,100,100,100,100,1.5,1.5,1.5)",
    "1*FIFOWeight(PreferProcessed)",
    "1*ConjectureRelativeSymbolWeight(PreferNonGoals,0.5,100,100,100,100,1.5,1.5,1)",
    "4*Refinedweight(SimulateSOS,3,2,2,1.5,2)",
)
DEFAULT = (
    *("--free-numbers", "--simul-paramod", "--forward-context-sr", "--destructive-er"),
    *("--destructive-er-aggressive", "--prefer-initial-clauses", "-tKBO6", "-winvfreqrank", "-c1"),
    *("-Ginvfreq", "-F1", "-WSelectMaxLComplexAvoidPosPred", f"-H({','.join(QUEUES)})"),
    *("--detsort-rw", "--detsort-new"),
)
PROOF = ("--silent", "--proof-object")
PROCESSED = (*PROOF, "--force-deriv=1")  # A failed run then derives each clause that it kept.


@dataclass(frozen=True)
class Run:
    """`status` is E's SZS word. `processed` is None if the run was killed for time."""

    status: str
    processed: int | None
    output: str

    @property
    def proved(self) -> bool:
        return self.status in ("Unsatisfiable", "Theorem", "ContradictoryAxioms")

    @cached_property
    def lines(self) -> dict[str, Line]:
        return tstp.parse(self.output)


@dataclass(frozen=True)
class E:
    """`time` is the wall seconds after which one run is killed."""

    strategy: tuple[str, ...] = DEFAULT
    time: float = 60

    @classmethod
    def from_file(cls, path: str | os.PathLike[str], time: float = 60) -> Self:
        """From E's arguments, one a line. A line that starts with # or % is a comment."""
        lines = map(str.strip, read_text(Path(path)).splitlines())
        strategy = tuple(line for line in lines if line[:1] not in ("", "#", "%"))
        if not strategy:
            raise BadInput(f"{path} has no arguments for E")
        return cls(strategy, time)

    def run(self, lines: Iterable[Line], limit: int, flags: Sequence[str] = ("--silent",)) -> Run:
        return self.run_text(tstp.text(lines), limit, flags)

    def run_text(self, problem: str, limit: int, flags: Sequence[str] = ("--silent",)) -> Run:
        command = ["eprover", *self.strategy, "--tstp-format", "--print-statistics"]
        command += [f"--processed-clauses-limit={limit}", *flags]
        try:
            finished = run_limited(command, self.time, stdin=problem)
        except FileNotFoundError:
            raise BadInput("this needs eprover on PATH: Debian's package of that name") from None
        if count := re.search(r"^[#%] Processed clauses +: (\d+)", finished.output, re.MULTILINE):
            words = re.findall(r"^[#%] SZS status (\w+)", finished.output, re.MULTILINE)
            return Run(words[-1] if words else "GaveUp", int(count[1]), finished.output)
        if finished.seconds < self.time:
            raise BadInput(
                f"E refuses the problem or the strategy: {finished.errors.strip()[:300]}"
            )
        return Run("Timeout", None, "")
