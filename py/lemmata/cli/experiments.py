"""`lemmata experiment ...`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer

from .. import sources
from .options import Jobs, Parallel, Scheduler
from .progress import show
lazy from .. import catalogue
lazy from ..experiments import plans, report
lazy from ..experiments.plans import Selector
lazy from ..experiments.tautologies import run as run_tautologies
lazy from ..experiments.trials import Results, Trials
lazy from ..journal import Journal

app = typer.Typer(
    help="Run an experiment. Each resumes, and writes report.html and results.csv.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Problems = Annotated[list[str], typer.Argument(metavar="PROBLEM...", help="As for `prove`.")]
Out = Annotated[Path, typer.Option(metavar="FOLDER", help="For the results.")]
Time = Annotated[float, typer.Option(min=0.01, metavar="S", help="Wall seconds, lemmas included.")]
Select = Annotated[int, typer.Option(min=1, metavar="K", help="How many lemmas to give.")]
Kind = Annotated[Literal["linear", "trees", "gnn"], typer.Option(help="The model to train.")]
Protocol = Annotated[
    Literal["split", "paper"],
    typer.Option(help="split scores a model on unseen problems; paper on those it trained on."),
]
Provers = Annotated[
    list[str], typer.Option("--prover", metavar="NAME", help="A peer, sgcd, or a strategy.")
]
Ranker = Annotated[
    str | None, typer.Option(metavar="R", help="Use this ranker, in place of training one.")
]

PROTOCOLS = {
    "split": "Two folds by goal: no ranker saw the problem that it serves, or its packed twin.",
    "paper": "The paper's protocol, with no split: rankers saw the problems that they serve.",
}


@app.command()
def iterate(
    problems: Problems,
    out: Out,
    prover: Annotated[
        str, typer.Option(metavar="NAME", help="A peer, sgcd, or a strategy.")
    ] = "sgcd",
    select: Select = 200,
    rounds: Annotated[int, typer.Option(min=1, metavar="N")] = 2,
    protocol: Protocol = "split",
    kind: Kind = "trees",
    time: Time = 3,
    parallel: Parallel = 1,
    scheduler: Scheduler = None,
) -> None:
    """A base prover learns from its own proofs.

    \b
    lemmata experiment iterate my-problems --prover connection --out iterate
    """

    def plan(trials: Trials) -> Results:
        return plans.iterate(trials, prover, select, rounds, protocol, kind)

    _run("Iterative improvement", PROTOCOLS[protocol], plan, problems, time, parallel, out)


@app.command()
def others(
    problems: Problems,
    out: Out,
    provers: Provers,
    select: Select = 200,
    ranker: Ranker = None,
    protocol: Protocol = "split",
    kind: Kind = "trees",
    time: Time = 3,
    parallel: Parallel = 1,
    scheduler: Scheduler = None,
) -> None:
    """Lemmas learned from SGCD's proofs go to other provers, beside random ones.

    \b
    lemmata experiment others my-problems --prover eprover-auto --ranker shipped --out others
    """

    def plan(trials: Trials) -> Results:
        return plans.others(trials, provers, select, _selector(trials, ranker, protocol, kind))

    method = _method(ranker, protocol)
    _run("Learned lemmas for other provers", method, plan, problems, time, parallel, out)


@app.command()
def counts(
    problems: Problems,
    out: Out,
    provers: Provers,
    ranker: Ranker = None,
    protocol: Protocol = "split",
    kind: Kind = "trees",
    time: Time = 3,
    parallel: Parallel = 1,
    scheduler: Scheduler = None,
) -> None:
    """The number of lemmas goes from 10 to 500.

    \b
    lemmata experiment counts my-problems --prover sgcd --prover vampire --out counts
    """

    def plan(trials: Trials) -> Results:
        return plans.counts(trials, provers, _selector(trials, ranker, protocol, kind))

    method = _method(ranker, protocol)
    _run("The number of lemmas", method, plan, problems, time, parallel, out)


@app.command()
def rankers(
    names: Annotated[list[str], typer.Argument(metavar="RANKER...", help="Names or model files.")],
    out: Out,
    count: Annotated[int, typer.Option(min=2, metavar="N", help="Problems to make.")] = 200,
    seed: int = 0,
    time: Time = 3,
    parallel: Parallel = 1,
    scheduler: Scheduler = None,
) -> None:
    """Plain search beside the route `lemmas` with each ranker, on axiom systems kept from training.

    \b
    lemmata experiment rankers shipped hand smallest random --out rankers
    """
    for name in names:
        plans.fixed(name)  # A bad name is told before the long part.
    with Journal(out / "trials.jsonl", report.FILES) as journal:
        problems = plans.unseen_problems(count, seed, journal, parallel, show)
        results = plans.rankers(Trials(problems, time, journal, parallel, show), names)
    method = f"{len(problems)} problems from unseen axiom systems, {time:g} s each on one core."
    print(report.write("Rankers", method, results, time, out), end="")


@app.command()
def tautologies(
    systems: Annotated[
        list[str], typer.Argument(metavar="SYSTEM...", help="Classical bases from the catalogue.")
    ],
    out: Out,
    sizes: Annotated[
        list[int] | None,
        typer.Option("--size", min=2, max=500, metavar="N", help="Implications. [default: 25]"),
    ] = None,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="Goals of each size.")] = 200,
    seed: int = 0,
    time: Time = 4,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """The default route proves random tautologies. Plots time and proof size against their size.

    \b
    lemmata experiment tautologies frege tarski --size 25 --size 100 --count 20 --out growth
    """
    bases = [catalogue.system(name) for name in systems]
    with Journal(out / "trials.jsonl", report.FILES) as journal:
        results = run_tautologies(bases, sizes or [25], count, seed, time, jobs, journal, show)
    method = f"From {', '.join(systems)} in turn, {time:g} s each, with no stored lemmas."
    print(report.write_growth(method, results, out), end="")


def _selector(trials: Trials, ranker: str | None, protocol: Protocol, kind: Kind) -> Selector:
    return plans.fixed(ranker) if ranker else plans.from_base(trials, protocol, kind)


def _method(ranker: str | None, protocol: Protocol) -> str:
    return f"The ranker is {ranker}." if ranker else PROTOCOLS[protocol]


def _run(
    title: str,
    method: str,
    plan: Callable[[Trials], Results],
    names: list[str],
    time: float,
    parallel: int,
    out: Path,
) -> None:
    problems = [sources.load(name) for name in sources.expand(names)]
    with Journal(out / "trials.jsonl", report.FILES) as journal:
        results = plan(Trials(problems, time, journal, parallel, show))
    budget = f"{len(problems)} problems, {time:g} s each on one core, lemmas included."
    withheld = "Lemmas that subsume the goal are withheld."
    print(report.write(title, f"{budget} {withheld} {method}", results, time, out), end="")
