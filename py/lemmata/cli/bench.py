"""`lemmata bench`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from ..prover import MOST_JOBS
from .options import RouteOption

Provers = Annotated[
    list[str] | None,
    typer.Option(
        "--prover",
        metavar="NAME[@S]",
        help="lemmata, eprover, eprover-auto, vampire or prover9, perhaps with a limit of its "
        "own. [default: lemmata and the peers on PATH]",
    ),
]
Parallel = Annotated[int, typer.Option(min=1, metavar="N", help="Runs at a time.")]
BenchOut = Annotated[
    Path, typer.Option(metavar="FOLDER", help="For results.jsonl, table.md and cactus.png.")
]


def bench(
    problems: Annotated[
        list[str], typer.Argument(metavar="PROBLEM...", help="TPTP files, or folders of them.")
    ],
    provers: Provers = None,
    time: Annotated[float, typer.Option(metavar="S", help="Wall seconds for each run.")] = 10,
    route: RouteOption = "auto",
    jobs: Annotated[
        int, typer.Option(min=1, max=MOST_JOBS, metavar="N", help="Processes for each lemmata run.")
    ] = 1,
    parallel: Parallel = 1,
    scramble: Annotated[
        int | None, typer.Option(metavar="SEED", help="Rename symbols and shuffle clauses first.")
    ] = None,
    out: BenchOut = Path("lemmata-bench"),
    no_store: Annotated[bool, typer.Option("--no-store", hidden=True)] = True,
) -> None:
    """Run this prover and its peers on problems. The same command resumes where it stopped.

    \b
    lemmata bench my-problems --prover lemmata@2 --prover eprover --time 10
    """
    from ..bench.entrants import entrants

    field = entrants(provers or (), time, ("--route", route, "--jobs", str(jobs)))
    run_bench(problems, field, out, parallel, scramble)


def run_bench(
    problems: list[str], field: list[Any], out: Path, parallel: int, scramble: int | None = None
) -> None:
    from ..bench import report, runs

    print(report.write(runs.run_all(problems, field, out, parallel, scramble, _show), out), end="")


def _show(done: int, total: int, line: str) -> None:
    print(f"[{done}/{total}] {line}", file=sys.stderr)
