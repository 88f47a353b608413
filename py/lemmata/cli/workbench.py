"""`lemmata check`, `convert`, `shorten`, `rebase` and `enumerate`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from .. import sources
from ..bridge.errors import BadInput
from ..bridge.signals import signals_held
from ..files import write_whole
from ..problem import Notation, Problem
from ..proof import Format, Measure, Proof
from ..prover import default_jobs
from .options import Arrow, Axioms, Force, Jobs, Json, NoStore, NotationOption, must_be_free
from .progress import show
lazy from ..catalogue import systems
lazy from ..workbench import census, rebasing, rounds, shortening
lazy from ..workbench.census import is_minimal
lazy from ..workbench.collection import Collection
lazy from ..workbench.reading import parse_proofs, proof_of, read_proofs

Proofs = Annotated[
    str,
    typer.Argument(metavar="PROOFS", help="A file in any format read, or - for standard input."),
]
ProblemOption = Annotated[
    str | None,
    typer.Option(
        "--problem", metavar="PROBLEM", help="For its axioms, and its goal if it has one."
    ),
]
FormatOption = Annotated[Format, typer.Option("--format", help="How to write the proofs.")]
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="[default: standard output]")]


def given_problem(
    name: str | None, axioms: list[str] | None, arrow: str | None = None
) -> Problem | None:
    if name and axioms:
        raise typer.BadParameter("give a problem or formulas, not both")
    return (
        Problem.from_formulas(axioms, arrow=arrow)
        if axioms
        else sources.load(name)
        if name
        else None
    )


def read(file: str, problem: Problem | None) -> list[Collection]:
    if file == "-":
        return parse_proofs(
            sys.stdin.buffer.read().decode("utf-8-sig", "replace"), problem, "stdin"
        )
    return read_proofs(file, problem)


def texts(
    collections: Sequence[Collection],
    format: Format,
    notation: Notation,
    as_json: bool,
    marked: Sequence[int] = (),
) -> str:
    if as_json:
        return "".join(each.json_lines() for each in collections)
    if len(collections) > 1 and format != "tstp":
        raise BadInput("these proofs are for several problems, which only JSON and TSTP can hold")
    return "\n".join(each.text(format, notation, marked) for each in collections)


def write(text: str, out: Path | None) -> None:
    if out:
        write_whole(out, text.encode())
    else:
        print(text, end="")


def check(
    proofs: Proofs,
    problem: ProblemOption = None,
    axiom: Axioms = None,
    minimal: Annotated[
        bool, typer.Option("--minimal", help="Also search all smaller trees, in exponential time.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Check proofs. Exits with 2 at the first bad step, and with 1 if one is not --minimal.

    \b
    lemmata check pmproofs.txt
    lemmata prove LCL038-1 --json | lemmata check - --problem LCL038-1
    """
    given, verdicts = given_problem(problem, axiom), []
    for collection in read(proofs, given):
        for proof in [proof_of(collection, given)] if given and given.goal_count else collection:
            record = {"problem": proof.problem.name, "status": "Theorem", "proof": proof.to_json()}
            line = f"{proof.problem.name}: {', '.join(proof.problem.schemas())} is proved"
            line += f", at tree size {proof.tree_size} and compacted size {proof.compacted_size}"
            if minimal:
                verdicts.append(is_minimal(proof))
                line += ". No tree is smaller" if verdicts[-1] else ". There is a smaller tree"
            print(
                json.dumps(record | {"minimal": verdicts[-1] if minimal else None})
                if as_json
                else f"{line}."
            )
    raise typer.Exit(0 if all(verdicts) else 1)


def convert(
    proofs: Proofs,
    format: FormatOption = "meredith",
    problem: ProblemOption = None,
    axiom: Axioms = None,
    notation: NotationOption = "polish",
    mark: Annotated[
        list[int] | None, typer.Option(metavar="N", help="A line to mark as a lemma in a picture.")
    ] = None,
    out: Out = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Check proofs, and write them in another format or as a picture.

    \b
    lemmata convert pmproofs.txt --format set.mm --out principia.mm
    lemmata convert proof.txt --format html --mark 7 --out proof.html
    """
    must_be_free(out, force)
    collections = read(proofs, given_problem(problem, axiom))
    write(texts(collections, format, notation, as_json, mark or ()), out)


def shorten(
    proofs: Proofs,
    measure: Annotated[Measure, typer.Option(help="Tree size, or compacted size.")] = "tree",
    format: FormatOption = "meredith",
    problem: ProblemOption = None,
    axiom: Axioms = None,
    notation: NotationOption = "polish",
    time: Annotated[float, typer.Option(metavar="S", help="Wall seconds for each proof.")] = 10,
    jobs: Jobs = None,
    out: Out = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Look for smaller proofs of the same statements. Ctrl-C writes the best so far.

    \b
    lemmata shorten proof.txt --measure dag --time 30
    lemmata shorten pmproofs.txt --time 5 --format pmproofs --out shorter.txt
    """

    def report(before: Proof, after: Proof) -> None:
        sizes = (rounds.cost(each, measure) for each in (before, after))
        show("{}: {} to {}".format(before.problem.name, *sizes))

    must_be_free(out, force)
    collections, workers = read(proofs, given_problem(problem, axiom)), jobs or default_jobs()
    texts(collections, format, notation, as_json)  # What cannot be written is told before the work.
    try:
        for place, each in enumerate(collections):
            collections[place] = shortening.shorten_all(each, measure, time, workers, report)
    except shortening.Interrupted as stop:
        collections[place] = stop.best
        raise
    finally:
        with signals_held():
            write(texts(collections, format, notation, as_json), out)


def rebase(
    proofs: Proofs,
    to: Annotated[
        list[str],
        typer.Option(metavar="F|SYSTEM", help="Each new axiom, or one system of the catalogue."),
    ],
    format: FormatOption = "meredith",
    problem: ProblemOption = None,
    axiom: Axioms = None,
    notation: NotationOption = "polish",
    time: Annotated[float, typer.Option(metavar="S", help="Wall seconds for the search.")] = 60,
    jobs: Jobs = None,
    no_store: NoStore = False,
    out: Out = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Move proofs to other axioms, by proving the old ones from those. Exits with 1 if that fails.

    \b
    lemmata rebase proof.txt --to CCpqCCqrCpr --to CCNppp --to CpCNpq
    """
    must_be_free(out, force)
    axioms = list(systems()[to[0]].axioms) if len(to) == 1 and to[0] in systems() else to
    moved = []
    for collection in read(proofs, given_problem(problem, axiom)):
        outcome, own = rebasing.rebase(collection, axioms, time=time, jobs=jobs, store=not no_store)
        if own is None:
            show(f"lemmata: the old axioms were not derived from the new. {outcome.sentence()}")
            raise typer.Exit(1)
        moved.append(own)
    write(texts(moved, format, notation, as_json), out)


def enumerate_theorems(
    problem: Annotated[
        str | None, typer.Argument(metavar="[PROBLEM]", help="For its axioms.")
    ] = None,
    axiom: Axioms = None,
    arrow: Arrow = None,
    max_size: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="The last tree size. [default: none]")
    ] = None,
    counts: Annotated[bool, typer.Option("--counts", help="Only one JSON list of counts.")] = False,
    notation: NotationOption = "polish",
    work: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keeps each finished size, to resume.")
    ] = None,
    as_json: Json = False,
) -> None:
    """List the theorems that are new at each tree size, each with a smallest proof.

    \b
    lemmata enumerate --axiom CCCpqrCCrpCsp --max-size 8
    lemmata enumerate --axiom CpCqp --axiom CCpCqrCCpqCpr --max-size 10 --counts
    """
    given = given_problem(problem, axiom, arrow)
    if not given or (counts and max_size is None):
        raise typer.BadParameter("give a PROBLEM or --axiom, and with --counts a --max-size")
    start = monotonic()
    found: list[int] = []

    def report(count: int) -> None:
        if monotonic() - start > 1:
            show(f"size {len(found)}: {count:,} theorems, after {monotonic() - start:.0f} s")
        found.append(count)

    if counts and not work:
        for count in census.theorem_counts(given, max_size):
            report(count)
    else:
        if not (counts or as_json):
            print(*(f"{n}. {each}" for n, each in enumerate(given.axioms(notation), 1)), sep="\n")
        for level in census.enumerate_theorems(given, max_size, notation, work):
            report(len(level.lemmas))
            sys.stdout.write("" if counts else level.json_lines() if as_json else level.text())
    if counts:
        print(json.dumps(found))
