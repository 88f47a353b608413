"""`lemmata prove` and `lemmata strategy`."""

import functools
import json
import sys
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from .. import prover, sources
from ..arguments import seconds
from ..bridge.engine import janus
from ..bridge.errors import BadInput
from ..bridge.signals import signals_held
from ..lemmas import Lemmas
from ..outcome import Outcome
from ..problem import Notation, Problem
from ..proof import Format, Measure
from ..search import Use
from ..strategy import Strategy
from .options import (
    Arrow,
    Axioms,
    Goals,
    Inferences,
    Jobs,
    Json,
    Memory,
    NoStore,
    NotationOption,
    RankerOption,
    RouteOption,
    Scheduler,
)
from .progress import ProgressLine, szs_line


def prove(
    problems: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PROBLEM]...",
            help="TPTP files, folders, - for standard input, names such as LCL038-1, or pairings "
            "such as frege/peirce.",
        ),
    ] = None,
    axiom: Axioms = None,
    goal: Goals = None,
    arrow: Arrow = None,
    route: RouteOption = "auto",
    time: Annotated[
        float | None, typer.Option(metavar="S", help="Wall seconds for each problem. [default: 60]")
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    inferences: Inferences = None,
    memory: Memory = 1000,
    strategies: Annotated[
        list[str] | None,
        typer.Option(
            "--strategy",
            metavar="S",
            help="A name, a file or a list of settings, in place of the default schedule.",
        ),
    ] = None,
    ranker: RankerOption = "shipped",
    lemmas: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Lemmas from `lemmata lemmas --out`.")
    ] = None,
    use: Annotated[
        Use | None, typer.Option(help="Add the lemmas to the axioms, or replace early levels.")
    ] = None,
    no_store: NoStore = False,
    shorten: Annotated[
        Measure | None, typer.Option(help="Spend the rest of the time on a smaller tree or DAG.")
    ] = None,
    format: Annotated[Format, typer.Option(help="How to write the proof.")] = "meredith",
    notation: NotationOption = "polish",
    as_json: Json = False,
) -> None:
    """Prove problems. Exits with 0 for an answer, 1 for none, and 2 for bad input.

    \b
    lemmata prove LCL038-1
    lemmata prove --axiom CpCqp --axiom CCpCqrCCpqCpr --goal Cpp
    """
    if not problems and not (axiom and goal):
        raise typer.BadParameter("give a PROBLEM, or --axiom and --goal")
    if problems and (axiom or goal or arrow):
        raise typer.BadParameter("give a PROBLEM or formulas, not both")
    limit = None if time is None else seconds(time)
    janus()
    schedule = [each for name in strategies or () for each in Strategy.load(name)]

    def show(outcome: Outcome) -> None:
        if as_json:
            print(json.dumps(outcome.to_json()))
        else:
            print_outcome(outcome, format, notation)

    def attempt(name: str, load: Callable[[], Problem]) -> int:
        start = monotonic()
        try:
            problem = load()
            with ProgressLine(problem.name) as progress:
                outcome = prover.prove(
                    problem,
                    route=route,
                    time=limit,
                    jobs=jobs,
                    inferences=inferences,
                    memory=memory,
                    strategy=schedule,
                    lemmas=Lemmas.load(lemmas, problem) if lemmas else (),
                    use=use,
                    ranker=ranker,
                    store=not no_store,
                    shorten=shorten,
                    progress=progress,
                    start=start,
                )
        except BadInput as error:
            outcome = Outcome.refused(name, error, monotonic() - start)
        except KeyboardInterrupt as stop:
            if best := getattr(stop, "best", None):
                with signals_held():
                    show(best)
            raise
        show(outcome)
        return outcome.status.exit_code

    if problems:
        names = sources.expand(problems)
        codes = [attempt(Path(name).stem, functools.partial(sources.load, name)) for name in names]
    else:
        codes = [
            attempt("goal", lambda: Problem.from_formulas(axiom or (), goal or (), arrow=arrow))
        ]
    raise typer.Exit(max(codes))


def print_outcome(outcome: Outcome, format: Format, notation: Notation) -> None:
    name = " ".join(outcome.problem.split())
    # Where % starts no comment, the proof has standard output to itself.
    beside = sys.stdout if format in ("meredith", "tstp", "dstring", "summary") else sys.stderr
    print(szs_line(outcome.status, name), file=beside)
    print("%", *outcome.sentence().splitlines(), file=sys.stderr if outcome.error else beside)
    if outcome.proof and format == "tstp":
        print(f"% SZS output start CNFRefutation for {name}")
        print(outcome.proof.text(format), end="")
        print(f"% SZS output end CNFRefutation for {name}")
    elif outcome.proof:
        print(outcome.proof.text(format, notation), end="")
    elif outcome.matrix:
        lines = str(outcome.matrix).splitlines()
        print(
            *(f"% {line}".rstrip() if format == "tstp" else line for line in lines),
            sep="\n",
            file=beside,
        )


def strategy(
    name: Annotated[
        str | None,
        typer.Argument(help="A built-in name, a route, a file, or a list of settings."),
    ] = None,
) -> None:
    """Print a strategy in full, to edit and pass to `prove --strategy`, or list the built-in ones.

    \b
    lemmata strategy organic > mine.txt
    lemmata prove LCL038-1 --strategy mine.txt
    """
    if name is None:
        for known, settings in Strategy.built_in().items():
            print(f"% {known}\n{settings}.")
    else:
        for settings in Strategy.load(name):
            print(f"{settings}.")
