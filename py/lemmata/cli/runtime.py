"""`lemmata setup`, `lemmata doctor` and `lemmata swipl`."""

import os
from typing import Annotated

import typer

from ..bridge.compiled import LIBRARY
from ..bridge.engine import janus
lazy from ..bridge import runtime
lazy from ..bridge.runtime import require_swipl
lazy from ..doctor import findings


def setup() -> None:
    """Install SWI-Prolog, if no suitable one is on PATH, and janus-swi, into this environment.

    \b
    lemmata setup
    """
    runtime.setup()
    janus()


def doctor() -> None:
    """Say what was found, and how to get the rest. Installs nothing.

    \b
    lemmata doctor
    """
    found = findings()
    for finding in found:
        state = "ok" if finding.found else "MISSING" if finding.needed else "absent"
        print(f"{state:8}{finding.name:12}{finding.found or finding.remedy}")
    raise typer.Exit(any(finding.needed and not finding.found for finding in found))


def swipl(
    args: Annotated[list[str] | None, typer.Argument(metavar="[ARG]...", help="For swipl.")] = None,
) -> None:
    """Start the Prolog toplevel with library(lemmata) loaded.

    \b
    lemmata swipl -g 'prove(["CCCpqrCCrpCsp"]-"CpCqp")' -t halt
    """
    path = require_swipl().path
    library = ["-p", f"library={LIBRARY}", "-s", str(LIBRARY / "lemmata.pl")]
    os.execv(path, [str(path), *library, *(args or ())])
