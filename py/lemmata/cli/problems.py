"""`lemmata catalogue`, `pack` and `independent`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from .. import independence, packing
from ..problem import Problem
from .options import Arrow, Axioms, Goals, Jobs, Json, NoStore, NotationOption
from .prove import print_outcome
lazy from .. import catalogue as known


def catalogue(
    systems: Annotated[
        list[str] | None, typer.Argument(metavar="[SYSTEM]...", help="By default, all.")
    ] = None,
    write: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write each pairing of system and thesis as TPTP."),
    ] = None,
    sample: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Write only N, drawn at random.")
    ] = None,
    seed: Annotated[int, typer.Option(help="For --sample.")] = 0,
    without: Annotated[
        list[str] | None,
        typer.Option(metavar="FOLDER", help="Leave out the pairings that these problems state."),
    ] = None,
) -> None:
    """List the classic axiom systems, or the theses of some, or write them as problems.

    \b
    lemmata catalogue frege
    lemmata prove frege/peirce
    """
    chosen = [known.system(name) for name in systems or known.systems()]
    if write:
        problems = known.pairings(chosen, sample=sample, seed=seed, without=without or ())
        known.write(problems, write)
        print(f"Wrote {len(problems)} problems to {write}.")
        return
    for system in chosen:
        print(f"{system.name}: {', '.join(system.axioms.values())}  ({system.logic})")
        for thesis in system.goals() if systems else ():
            print(f"  {system.name}/{thesis}: {system.theses[thesis]}")


def pack(
    problem: Annotated[str | None, typer.Argument(help="As for `prove`.")] = None,
    axiom: Axioms = None,
    goal: Goals = None,
    arrow: Arrow = None,
    time: Annotated[float, typer.Option(metavar="S", help="Wall seconds for the proofs.")] = 10,
    jobs: Jobs = None,
    tptp: Annotated[bool, typer.Option("--tptp", help="Print the packed problem.")] = False,
    notation: NotationOption = "polish",
    as_json: Json = False,
) -> None:
    """Pack several axioms into one, and prove that each can be recovered.

    \b
    lemmata pack --axiom CCpqCCqrCpr --axiom CCNppp --axiom CpCNpq
    lemmata pack frege/peirce --tptp > packed.p
    """
    result = packing.pack(_source(problem, axiom, goal, arrow), time=time, jobs=jobs)
    [packed] = result.problem.axioms(notation)
    if as_json:
        proofs = {"recovery": result.recovery.to_json(), "converse": result.converse.to_json()}
        print(json.dumps({"axiom": packed} | proofs))
    elif tptp:
        print(f"% {result.sentence()}\n{result.problem.to_tptp()}", end="")
    else:
        print(f"{packed}\n% {result.sentence()}")
        print_outcome(result.recovery, "meredith", notation)
    raise typer.Exit(0 if result.recovery.proof else 1)


def independent(
    problem: Annotated[str | None, typer.Argument(help="As for `prove`.")] = None,
    axiom: Axioms = None,
    arrow: Arrow = None,
    time: Annotated[float, typer.Option(metavar="S", help="Wall seconds for each axiom.")] = 10,
    jobs: Jobs = None,
    no_store: NoStore = False,
    notation: NotationOption = "polish",
    as_json: Json = False,
) -> None:
    """Tell for each axiom whether the others prove it. Exits with 1 if one stays open.

    \b
    lemmata independent --axiom CpCqp --axiom CCpCqrCCpqCpr --axiom Cpp
    lemmata independent frege/peirce
    """
    source = _source(problem, axiom, None, arrow)
    formulas = source.axioms(notation)
    verdicts = set()
    for each in independence.independent(source, time=time, jobs=jobs, store=not no_store):
        verdicts.add(each.verdict)
        formula = formulas[each.number - 1]
        if as_json:
            fields = {"axiom": each.number, "formula": formula, "verdict": each.verdict}
            print(json.dumps(fields | each.outcome.to_json()))
        else:
            print(f"Axiom {each.number}, {formula}: {each.verdict}")
            print_outcome(each.outcome, "meredith", notation)
            print()
    raise typer.Exit(int("open" in verdicts))


def _source(
    problem: str | None, axioms: list[str] | None, goals: list[str] | None, arrow: str | None
) -> Problem:
    if bool(problem) == bool(axioms):
        raise typer.BadParameter("give either a PROBLEM or --axiom")
    if problem:
        return Problem.from_name(problem)
    return Problem.from_formulas(axioms or (), goals or (), arrow=arrow)
