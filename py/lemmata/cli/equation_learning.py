"""`lemmata equation train`, and the experiments on equations."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from ..prover import default_jobs
from .equations import Axioms, GoalFile, Split, stated
from .options import Force, ModelOut, Scheduler, Seed, Work, Workers, must_be_free
from .progress import show
lazy from ..bench.report import markdown
lazy from ..equation import save_model, solutions, training
lazy from ..equation.advisors import compare_advisors
lazy from ..equation.rl import robinson as own
lazy from ..equation.rl.curriculum import EQUATIONS, ROBINSON

Epochs = Annotated[int | None, typer.Option(min=1, metavar="N", help="[default: as shipped]")]


def train(
    axioms: Axioms,
    out: ModelOut,
    goals: GoalFile = None,
    split: Split = None,
    kind: Annotated[
        Literal["net", "trees", "policy"],
        typer.Option(help="A distance by a tree network or boosted trees, or a policy by 3SIL."),
    ] = "net",
    epochs: Epochs = None,
    search: Annotated[
        float,
        typer.Option(min=0, metavar="S", help="Seconds of search for each goal's first solution."),
    ] = 1,
    seed: Seed = 0,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    work: Work = Path("lemmata-train"),
    force: Force = False,
) -> None:
    """Train a model for these equations. One goal in 16 is kept back for a learning curve.

    \b
    lemmata equation train loops.p --goals goals.tsv --split train --kind policy --out policy.npz
    lemmata equation prove loops.p --goals goals.tsv --split test --route greedy --model policy.npz
    """
    must_be_free(out, force)
    theory, wanted = stated(axioms, (), goals, split)
    seen = [goal for goal in wanted if not training.is_held_out(goal)]
    unseen = [goal for goal in wanted if training.is_held_out(goal)]
    found = (
        solutions.solve(theory, seen, work, search, jobs or default_jobs(), show) if search else []
    )
    first = [each for each in found if each]
    show(f"the search proved {len(first)} of {len(seen)} goals")
    if kind == "policy":
        settings = replace(EQUATIONS, seed=seed, epochs=epochs or EQUATIONS.epochs)
        save_model(training.train_policy(theory, seen, unseen, work, first, settings, show), out)
    else:
        count = epochs or training.DISTANCE_EPOCHS
        save_model(training.train_distance(theory, first, kind, seed, count, show), out)
    print(f"Wrote {out}.")


def advisors(
    axioms: Axioms,
    goals: GoalFile = None,
    split: Split = None,
    models: Annotated[
        list[Path] | None,
        typer.Option("--model", metavar="FILE", help="Try these distances, and no other advisor."),
    ] = None,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    work: Work = Path("lemmata-train"),
) -> None:
    """Count the goals that exhaustive search proves, and aimleap with each advisor.

    \b
    lemmata experiment advisors loops.p --goals goals.tsv
    """
    theory, wanted = stated(axioms, (), goals, split)
    rows: list[tuple[object, ...]] = [("Way", f"Proved of {len(wanted)}")]
    for row in compare_advisors(theory, wanted, work, models or (), jobs or default_jobs(), show):
        show("{}: {}".format(*row))
        rows.append(row)
    print(markdown(rows), end="")


def robinson(
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="Has train.csv, valid.csv and test.csv.")
    ],
    methods: Annotated[
        list[str] | None,
        typer.Option("--method", metavar="M", help="3sil, unstratified or ppo. [default: all]"),
    ] = None,
    epochs: Epochs = None,
    episodes: Annotated[int, typer.Option(min=1, metavar="N", help="For each epoch.")] = 1000,
    seed: Seed = 0,
    out: Annotated[
        Path, typer.Option(metavar="FOLDER", help="For results.jsonl, curves.png and the policies.")
    ] = Path("lemmata-robinson"),
) -> None:
    """Learn Robinson arithmetic by 3SIL and two controls. The same command resumes.

    \b
    lemmata experiment robinson terms --method 3sil --epochs 10
    """
    train, valid, test = (own.read_terms(folder / f"{n}.csv") for n in ("train", "valid", "test"))
    epochs = epochs or ROBINSON.epochs
    settings = replace(ROBINSON, epochs=epochs, episodes=episodes, seed=seed)
    results = own.experiment(train, valid, test, out, methods or own.METHODS, settings, show)
    rows = [["Method", *(f"Difficulty {low} to {high}" for low, high in own.BANDS), "Seconds"]]
    for method, record in results.items():
        scores = (f"{solved} of {count}" for *_, solved, count in record["scores"])
        rows.append([method, *scores, f"{record['curve'][-1]['seconds']:.0f}"])
    print(markdown(rows), end="")
