"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from ..bridge.errors import BadInput
from ..parallel import cluster
from ..problem import Notation
from ..prover import MOST_JOBS, Route

Axioms = Annotated[
    list[str] | None,
    typer.Option("--axiom", metavar="F", help="An axiom in Polish, infix or term notation."),
]
Goals = Annotated[
    list[str] | None,
    typer.Option("--goal", metavar="F", help="The goal. If repeated, all must be proved."),
]
Arrow = Annotated[
    str | None,
    typer.Option(metavar="SYMBOL", help="The symbol of detachment, if the axioms leave it open."),
]
RouteOption = Annotated[
    Route,
    typer.Option("--route", help="sgcd is the plain search; auto schedules every route."),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=MOST_JOBS,
        metavar="N",
        help="Busy processes for each problem. [default: one for each core, up to 4]",
    ),
]
Parallel = Annotated[
    int, typer.Option(min=1, metavar="N", help="Timed runs at a time, on this machine.")
]
Workers = Annotated[
    int | None,
    typer.Option(
        "--parallel",
        "--jobs",
        min=1,
        max=MOST_JOBS,
        metavar="N",
        help="Problems at a time, on this machine. [default: one for each core, up to 4]",
    ),
]


def _connect(context: typer.Context, address: str | None) -> str | None:
    if address:
        context.with_resource(cluster(address))
    return address


Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", callback=_connect, help="Run on this Dask cluster."),
]
Inferences = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="A budget for each job, under which a run repeats."),
]
RankerOption = Annotated[
    str,
    typer.Option("--ranker", metavar="R", help="shipped, hand, smallest, random, or a model file."),
]
NotationOption = Annotated[Notation, typer.Option("--notation", help="How to write formulas.")]
Memory = Annotated[int, typer.Option(min=100, metavar="MB", help="Megabytes for each job.")]
NoStore = Annotated[
    bool, typer.Option("--no-store", help="Use no lemmas from earlier runs, and keep none.")
]
Json = Annotated[bool, typer.Option("--json", help="One JSON object a line.")]
Work = Annotated[
    Path, typer.Option(metavar="FOLDER", help="Keeps the work so far, to resume and to reuse.")
]
ModelOut = Annotated[Path, typer.Option(metavar="FILE", help="For the model, an .npz file.")]
Seed = Annotated[int, typer.Option(min=0, metavar="N")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite the output file.")]


def must_be_free(file: Path | None, force: bool) -> None:
    if file and file.exists() and not force:
        raise BadInput(f"{file} exists; --force overwrites it")
    if file and not file.parent.is_dir():
        raise BadInput(f"there is no folder {file.parent}")
