"""The provers in a benchmark. Each run is a fresh process, timed from outside."""

import json
import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..bridge.errors import BadInput
from ..peers import PEERS, peer_named
from ..processes import Finished, run_limited

OURS = "lemmata"
KEPT = ("status", "route", "proof", "chain", "inferences")


@dataclass(frozen=True)
class Entrant:
    """A prover with its limit, and for this prover its command and options."""

    prover: str
    seconds: float
    options: tuple[str, ...] = ()
    command: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.prover}@{self.seconds:g}"

    def run(self, file: Path) -> tuple[dict[str, Any], Finished]:
        """The prover's answer, which has at least a status, and its run."""
        if self.prover != OURS:
            status, finished = PEERS[self.prover].run(file, self.seconds)
            return {"status": status}, finished
        command = [sys.executable, "-P", "-m", "lemmata", *self.command, "--json"]
        command += ["--time", str(self.seconds), *self.options, str(file.absolute())]
        finished = run_limited(command, self.seconds + 2)
        if not finished.output.endswith("\n"):
            return {"status": "Timeout" if finished.seconds > self.seconds else "Error"}, finished
        answer = json.loads(finished.output)
        return {key: answer[key] for key in KEPT if key in answer}, finished


def entrants(
    specs: Sequence[str],
    seconds: float,
    options: tuple[str, ...],
    command: tuple[str, ...] = ("prove", "--no-store"),
) -> list[Entrant]:
    """From `NAME` or `NAME@SECONDS`. With none, this prover and the peers on PATH."""
    if not specs:
        peers = ("eprover", "vampire", "prover9")
        specs = [OURS, *(name for name in peers if PEERS[name].available())]
    return list(dict.fromkeys(_entrant(spec, seconds, options, command) for spec in specs))


def _entrant(
    spec: str, default: float, options: tuple[str, ...], command: tuple[str, ...]
) -> Entrant:
    name, _, limit = spec.partition("@")
    try:
        seconds = float(limit or default)
    except ValueError:
        seconds = 0
    if not 0 < seconds < math.inf:
        raise BadInput(f"the limit for {spec!r} must be a number of seconds above 0")
    if name == OURS:
        return Entrant(name, seconds, options, command)
    peer_named(name)
    return Entrant(name, seconds)
