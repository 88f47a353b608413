"""`lemmata equation prove` and `lemmata equation bench`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import Annotated, Any, Literal

import typer

from ..arguments import seconds
from ..bridge.engine import janus
from ..bridge.errors import BadInput
from ..parallel import as_finished, in_order
from .bench import BenchOut, Provers, run_bench
from .options import Json, Memory, Parallel, Scheduler
from .progress import szs_line
lazy from .. import equation
lazy from ..bench.entrants import entrants
lazy from ..bench.equations import problem_files
lazy from ..equation import Goal, Outcome, Theory, load_model, read_goals

Axioms = Annotated[
    Path, typer.Argument(metavar="AXIOMS", help="Equations in TPTP, or an aimleap article.")
]
GoalFile = Annotated[
    Path | None,
    typer.Option("--goals", metavar="FILE", help="A goal a line, or a table with lhs and rhs."),
]
Split = Annotated[
    str | None, typer.Option(metavar="NAME", help="Only the table's rows of this split.")
]
RouteOption = Annotated[
    Literal["auto", "search", "exhaustive", "aimleap", "greedy", "noisy"],
    typer.Option(help="auto is the search, taking turns with E if that is on PATH."),
]
Seconds = Annotated[float, typer.Option(metavar="S", help="Wall seconds for each goal.")]


def stated(
    axioms: Path, texts: Sequence[str], file: Path | None, split: str | None
) -> tuple[Theory, list[Goal]]:
    theory = Theory.from_file(axioms)
    wanted = [*map(Goal, texts), *(read_goals(file, split) if file else ())] or list(theory.goals)
    if not wanted:
        raise BadInput(f"{axioms} states no goal: give --goal or --goals")
    return theory, wanted


def prove(
    axioms: Axioms,
    goal: Annotated[
        list[str] | None,
        typer.Option(metavar="'LHS = RHS'", help="Capitals are universal. [default: the file's]"),
    ] = None,
    goals: GoalFile = None,
    split: Split = None,
    route: RouteOption = "auto",
    model: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="A distance or a policy; or shipped, or none."),
    ] = None,
    prover: Annotated[
        Literal["eprover", "prover9"] | None,
        typer.Option(help="Gets the lemmas of auto, greedy or noisy."),
    ] = None,
    time: Seconds = 60,
    memory: Memory = 1000,
    depth: Annotated[
        int, typer.Option(min=0, metavar="N", help="The most steps, for exhaustive and aimleap.")
    ] = 10,
    abstract_time: Annotated[
        int, typer.Option(min=0, metavar="N", help="The paramodulants that aimleap may try.")
    ] = 100,
    distance: Annotated[
        float | None,
        typer.Option(metavar="D", help="aimleap's constant advisor. [default: depth - 1]"),
    ] = None,
    parallel: Parallel = 1,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Prove equations by chains of rewrites. Exits as `lemmata prove` does.

    \b
    lemmata equation prove groups.p --goal 'inv(inv(X)) = X'
    lemmata equation prove loops.p --goals goals.tsv --time 10 --json
    """
    # Imported here, before the clock starts. A name that is still lazy cannot go to a cluster.
    solve, refuse = equation.prove, Outcome.refused

    def refused(name: str, error: BadInput, start: float) -> Outcome:
        return refuse(name, error, monotonic() - start)

    settings: dict[str, Any] = {"route": route, "prover": prover, "depth": depth}
    settings |= {"time": seconds(time), "memory": memory}
    janus()
    first = monotonic()
    try:
        theory, wanted = stated(axioms, goal or (), goals, split)
        chosen = _model(model)
        if route == "aimleap" and chosen and model:
            advisor = equation.models.distance_for(theory, chosen, needed=True)
            settings["route"] = equation.Aimleap(advisor, depth, abstract_time)
        elif route == "aimleap":
            settings["route"] = equation.Aimleap(distance, depth, abstract_time)
    except BadInput as error:
        raise typer.Exit(_show(refused(axioms.stem, error, first), as_json)) from None

    def one(place: int) -> Outcome:
        start = monotonic() if place or scheduler else first
        try:
            return solve(theory, wanted[place], model=chosen, start=start, **settings)
        except BadInput as error:
            return refused(wanted[place].name, error, start)

    outcomes = in_order(as_finished(one, range(len(wanted)), parallel))
    raise typer.Exit(max(_show(outcome, as_json) for outcome in outcomes))


def _model(name: str | None) -> Any:
    if name in (None, "shipped"):
        return "shipped"
    return None if name == "none" else load_model(str(name))


def _show(outcome: Outcome, as_json: bool) -> int:
    if as_json:
        print(json.dumps(outcome.to_json()))
    else:
        print(szs_line(outcome.status, outcome.problem))
        print(outcome.chain or "", end="")
        if outcome.error:
            print("%", outcome.error, file=sys.stderr)
    return outcome.status.exit_code


def bench(
    axioms: Axioms,
    goals: GoalFile = None,
    split: Split = None,
    provers: Provers = None,
    time: Seconds = 10,
    route: RouteOption = "auto",
    parallel: Parallel = 1,
    scheduler: Scheduler = None,
    out: BenchOut = Path("lemmata-bench"),
) -> None:
    """Run this prover and its peers on equations, as `lemmata bench` does.

    \b
    lemmata equation bench loops.p --goals goals.tsv --prover lemmata --prover eprover
    """
    field = entrants(provers or (), time, ("--route", route), ("equation", "prove"))
    run_bench(problem_files(*stated(axioms, (), goals, split), out), field, out, parallel)
