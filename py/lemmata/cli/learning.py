"""`lemmata lemmas`, `lemmata assist` and `lemmata train`."""

import itertools
import json
from pathlib import Path
from time import monotonic
from typing import Annotated, Literal

import typer

from .. import sources
from ..bridge.engine import janus
from ..lemmas import generate
from ..prover import default_jobs
from ..strategy import Strategy
from .options import (
    Force,
    Json,
    NotationOption,
    RankerOption,
    Scheduler,
    Workers,
    must_be_free,
)
from .progress import ProgressLine, show
lazy from ..learn import curriculum, training
lazy from ..learn.models import load_ranker, rank, save_model
lazy from ..learn.selection import prove_with_peer

ProblemArgument = Annotated[str, typer.Argument(help="As for `prove`.")]


def lemmas(
    problem: ProblemArgument,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many to generate.")] = 2000,
    select: Annotated[int, typer.Option(min=1, metavar="K", help="How many to choose.")] = 20,
    ranker: RankerOption = "shipped",
    strategy: Annotated[
        str | None, typer.Option(metavar="S", help="How to generate them; as for `prove`.")
    ] = None,
    time: Annotated[float, typer.Option(metavar="S", help="Wall seconds for generating.")] = 60,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the chosen, with their proofs.")
    ] = None,
    force: Force = False,
    notation: NotationOption = "polish",
) -> None:
    """Generate lemmas from a problem's axioms, rank them for its goal, and print the best.

    \b
    lemmata lemmas LCL038-1 --select 50 --out chosen.json
    lemmata prove LCL038-1 --lemmas chosen.json
    """
    must_be_free(out, force)
    source, model = sources.load(problem), load_ranker(ranker)
    settings = Strategy.load(strategy)[0] if strategy else None
    with ProgressLine(source.name) as progress:
        candidates = generate(source, count, strategy=settings, time=time, progress=progress)
    chosen = rank(source, candidates, model)[:select]
    print(f"% The best {len(chosen)} of {len(candidates)} lemmas, by the ranker {ranker}:")
    print(*chosen.formulas(notation), sep="\n")
    if out:
        chosen.save(out)


def assist(
    problem: ProblemArgument,
    prover: Annotated[
        str, typer.Option(metavar="NAME", help="eprover, eprover-auto, vampire or prover9.")
    ] = "eprover",
    select: Annotated[int, typer.Option(min=0, metavar="K", help="How many lemmas to give.")] = 200,
    ranker: RankerOption = "shipped",
    time: Annotated[float, typer.Option(metavar="S", help="Wall seconds, lemmas included.")] = 10,
    as_json: Json = False,
) -> None:
    """Give selected lemmas to an outside prover, and check its proof if that can be done.

    \b
    lemmata assist LCL038-1 --prover eprover --select 100
    """
    janus()
    start = monotonic()
    source = sources.load(problem)
    answer = prove_with_peer(prover, source, select, ranker, start + time)
    if as_json:
        took = round(monotonic() - start, 3)
        print(json.dumps({"problem": source.name} | answer.to_json() | {"seconds": took}))
    else:
        print(f"% {answer.sentence()}\n{answer.proof or ''}", end="")
    raise typer.Exit(0 if answer.claims_proof else 1)


def train(
    out: Annotated[Path, typer.Option(metavar="FILE", help="The model to write, as .npz.")],
    problems: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PROBLEM]...", help="By default, problems of its own making."),
    ] = None,
    kind: Literal["linear", "trees", "gnn", "derivation"] = "trees",
    count: Annotated[int, typer.Option(min=1, metavar="N", help="Problems to make.")] = 1600,
    without: Annotated[
        list[str] | None,
        typer.Option(metavar="FOLDER", help="Train on no goal as general as one of these."),
    ] = None,
    rounds: Annotated[
        int, typer.Option(min=1, metavar="N", help="After the first, the model guides the search.")
    ] = 2,
    inferences: Annotated[
        int, typer.Option(min=1, metavar="N", help="The budget for each problem.")
    ] = 5_000_000,
    effort: Annotated[
        float, typer.Option(min=0, metavar="X", help="Budgets for measuring a proof's utilities.")
    ] = 0.25,
    failure: Annotated[bool, typer.Option(help="Also learn from failed searches.")] = True,
    seed: int = 0,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    work: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Keeps the labels, to resume and to reuse.")
    ] = Path("lemmata-train"),
    force: Force = False,
) -> None:
    """Train a ranker, and score it on problems that it did not see. The same command resumes.

    \b
    lemmata train --out mine.npz --count 200
    lemmata prove LCL038-1 --route lemmas --ranker mine.npz
    """
    must_be_free(out, force)
    banned = curriculum.Banned(map(sources.load, sources.expand(without or ())))
    if problems:
        given = map(sources.load, sources.expand(problems))
        chosen = [problem for problem in given if not banned.covers(problem)]
    else:
        made = curriculum.problems(curriculum.training_systems(), seed, banned)
        chosen = list(itertools.islice(made, count))
    model, qualities = training.train(
        chosen,
        work,
        kind,
        training.Labelling(inferences, effort, rounds, seed),
        from_failure=failure,
        jobs=jobs or default_jobs(),
        banned=banned,
        report=show,
    )
    save_model(model, out)
    print(f"Wrote {out}. On proofs that it did not train on:")
    for name, found in qualities.items():
        print(f"{name:11}{found or 'none were held out'}")
