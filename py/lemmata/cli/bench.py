"""`lemmata bench`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..prover import MOST_JOBS
from .options import Inferences, Parallel, RouteOption, Scheduler, Seed
from .progress import show
lazy from ..bench import report, runs
lazy from ..bench.entrants import entrants
lazy from ..bench.sweep import sweep as timings

Provers = Annotated[
    list[str] | None,
    typer.Option(
        "--prover",
        metavar="NAME[@S]",
        help="lemmata, eprover, eprover-auto, vampire or prover9, perhaps with a limit of its "
        "own. [default: lemmata and the peers on PATH]",
    ),
]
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
    inferences: Inferences = None,
    parallel: Parallel = 1,
    scheduler: Scheduler = None,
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
    budget = ("--inferences", str(inferences)) if inferences else ()
    field = entrants(provers or (), time, ("--route", route, "--jobs", str(jobs), *budget))
    run_bench(problems, field, out, parallel, scramble)


def run_bench(
    problems: list[str], field: list[Any], out: Path, parallel: int, scramble: int | None = None
) -> None:
    print(report.write(runs.run_all(problems, field, out, parallel, scramble, _show), out), end="")


def _show(done: int, total: int, line: str) -> None:
    show(f"[{done}/{total}] {line}")


def sweep(
    features: Annotated[
        list[str] | None, typer.Argument(metavar="[FEATURE]...", help="[default: all]")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Time each feature through each interface, on a usual input and on one ten times its size.

    \b
    lemmata sweep
    lemmata sweep search lemmas --seed 1
    """
    interfaces = ("Python", "Command", "Prolog")
    rows = [["Feature", "Usual input", *interfaces, "Growth"]]
    for each in timings(features or (), seed):
        times = (", ".join(f"{s:.2f}" for s in each.seconds.get(name, ())) for name in interfaces)
        usual, large = each.seconds["Python"]
        rows.append([each.feature, each.size, *times, f"{large / usual:.0f}"])
        show(" ".join(rows[-1]))
    print(report.markdown(rows), end="")
