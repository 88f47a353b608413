"""`lemmata deepire ...`."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from ..arguments import seconds
from ..bridge.errors import BadInput
from ..outcome import Ending
from ..prover import default_jobs
from .cuts import Everything, Group, Problems, RunTime, show_answer, side
from .options import Force, Json, ModelOut, Scheduler, Seed, Work, Workers, must_be_free
from .progress import show
lazy from .. import deepire
lazy from ..bench.report import markdown
lazy from ..clauses.problem import problem_files, problem_name
lazy from ..deepire.arithmetic import write_problems

Selections = Annotated[
    int, typer.Option(min=1, metavar="N", help="Clauses that the prover may select.")
]
Threshold = Annotated[
    float, typer.Option(metavar="X", help="The logit above which a clause is approved.")
]
RATIO_HELP = "Approved picks to ordinary ones."


def _ratio(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,4})\s*:\s*(\d{1,4})\s*", text)
    if not found or not int(found[1]) + int(found[2]):
        raise BadInput(f"a ratio is two whole numbers, such as 2:1, not {text!r}")
    return int(found[1]), int(found[2])


def train(
    problems: Problems,
    out: ModelOut,
    prover: Literal["vampire", "eprover"] = "vampire",
    selections: Selections = 1000,
    rounds: Annotated[
        int, typer.Option(min=1, metavar="N", help="After the first, the model guides the runs.")
    ] = 3,
    epochs: Annotated[int, typer.Option(min=1, metavar="N", help="In each round.")] = 8,
    group: Group = "",
    everything: Everything = False,
    time: RunTime = 60,
    seed: Seed = 0,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    work: Work = Path("lemmata-train"),
    force: Force = False,
) -> None:
    """Learn from a prover's proofs which derivations lead to one. The same command resumes.

    \b
    lemmata deepire train my-problems --selections 600 --out guide.npz
    lemmata deepire evaluate my-problems --selections 600 --model guide.npz
    """
    must_be_free(out, force)
    files = side(problems, group, everything, False)
    settings: dict[str, Any] = {"epochs": epochs, "time": seconds(time), "seed": seed}
    settings |= {"jobs": jobs or default_jobs(), "report": show}
    *_, last = deepire.train(files, work, prover, selections, rounds, **settings)
    last.save(out)
    print(f"Wrote {out}.")


def prove(
    problems: Problems,
    model: Annotated[Path, typer.Option(metavar="FILE", help="It also decides the prover.")],
    selections: Selections = 10_000,
    ratio: Annotated[str, typer.Option(metavar="A:B", help=RATIO_HELP)] = "5:1",
    threshold: Threshold = 0,
    time: RunTime = 60,
    as_json: Json = False,
) -> None:
    """Run Vampire with the model's live advice, or E with its watchlist.

    \b
    lemmata deepire prove problem.smt2 --model guide.npz --ratio 5:1
    """
    guidance, worst = deepire.Guidance(deepire.Deepire.load(model), _ratio(ratio), threshold), 0
    for file in problem_files(problems):
        record: dict[str, Any] = {"problem": problem_name(file)}
        try:
            run = deepire.prove(file, guidance, selections, time)
            record |= run.to_json() | {"derivation": run.proof or None}
        except BadInput as error:
            record = Ending.refused(record["problem"], error, 0).to_json()
        worst = max(worst, show_answer(record, record.get("derivation"), as_json))
    raise typer.Exit(worst)


def evaluate(
    problems: Problems,
    models: Annotated[list[Path], typer.Option("--model", metavar="FILE", help="May be repeated.")],
    ratios: Annotated[
        list[str] | None,
        typer.Option("--ratio", metavar="A:B", help=f"{RATIO_HELP} [default: 5:1]"),
    ] = None,
    threshold: Threshold = 0,
    selections: Selections = 1000,
    group: Group = "",
    everything: Everything = False,
    time: RunTime = 60,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    work: Work = Path("lemmata-train"),
) -> None:
    """Count the held-out problems proved with and without each model, and their greedy cover.

    \b
    lemmata deepire evaluate my-problems --model a.npz --model b.npz --ratio 2:1 --ratio 10:1
    """
    files = side(problems, group, everything, True)
    loaded = {file: deepire.Deepire.load(file) for file in models}
    ways: dict[str, Any] = {f"{each.prover} alone": each.prover for each in loaded.values()}
    for file, model in loaded.items():
        for ratio in ratios or ["5:1"]:
            ways[f"{file} at {ratio}"] = deepire.Guidance(model, _ratio(ratio), threshold)
    settings: dict[str, Any] = {
        "time": seconds(time),
        "jobs": jobs or default_jobs(),
        "report": show,
    }
    scores = {way: deepire.evaluate(files, ways[way], work, selections, **settings) for way in ways}
    cover = dict(deepire.greedy_cover({way: score.proved for way, score in scores.items()}))
    rows: list[list[object]] = [
        ["Way", f"Proved of {len(files)}", "Seconds", "In the network", "Adds to the cover"]
    ]
    for way, score in scores.items():
        share = f"{score.network / max(score.seconds, 1e-9):.0%}"
        rows.append([way, len(score.proved), f"{score.seconds:.0f}", share, cover.get(way, 0)])
    print(markdown(rows), end="")
    print(f"\nTogether they prove {sum(cover.values())}. The answers are the prover's own word.")


def samples(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER")],
    count: Annotated[int, typer.Option(min=1, max=10_000, metavar="N")] = 400,
    seed: Seed = 0,
) -> None:
    """Write problems of integer arithmetic, in TF0 and SMT-LIB, to train on.

    \b
    lemmata deepire samples order && lemmata deepire train order --out order.npz
    """
    print(f"Wrote {len(write_problems(folder, count, seed))} problems in {folder}.")
