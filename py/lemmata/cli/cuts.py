"""`lemmata cuts ...`."""

import json
from pathlib import Path
from time import monotonic
from typing import Annotated, Any, Literal

import typer

from ..arguments import choice, seconds
from ..bridge.errors import BadInput
from ..outcome import Ending, Status
from ..prover import default_jobs
from .options import Force, Json, ModelOut, Scheduler, Seed, Work, Workers, must_be_free
from .progress import show, szs_line
lazy from .. import clauses
lazy from ..bench.report import markdown
lazy from ..clauses import Budget, E, label_files, problem_files, split
lazy from ..clauses.leapfrog import Method
lazy from ..clauses.problem import problem_name

Problems = Annotated[
    list[str], typer.Argument(metavar="PROBLEM...", help="Problem files, or folders of them.")
]
StrategyFile = Annotated[
    Path | None, typer.Option("--strategy", metavar="FILE", help="E's arguments, one a line.")
]
Group = Annotated[
    str,
    typer.Option(
        metavar="REGEX",
        help="Problems in whose names this finds the same text stay on one side of the split.",
    ),
]
Everything = Annotated[
    bool, typer.Option("--all", help="Use every problem, in place of one side of the split.")
]
RunTime = Annotated[float, typer.Option(metavar="S", help="Wall seconds for each prover run.")]
Total = Annotated[int, typer.Option(min=1, metavar="N", help="Processed clauses, over all runs.")]
Model = Annotated[
    str, typer.Option(metavar="M", help="Picks the lemmas: shipped, random, smallest, or a file.")
]


def side(problems: list[str], group: str, everything: bool, held_out: bool) -> list[Path]:
    files = problem_files(problems)
    chosen = files if everything else split(files, group)[held_out]
    if not chosen:
        raise BadInput("no problem is on this side of the split; --all uses every one")
    return chosen


def show_answer(record: dict[str, Any], proof: str | None, as_json: bool) -> int:
    """Prints an outside prover's answer, and gives the exit status."""
    if as_json:
        print(json.dumps(record))
    else:
        print(szs_line(record["status"], record["problem"]))
        if "message" in record:
            show(f"% {record['message']}")
        if proof:
            print(f"% The word of {record['prover']}, not checked by Lemmata.")
            print(f"% SZS output start Refutation\n{proof}% SZS output end Refutation")
    return 0 if record["status"] == "ContradictoryAxioms" else Status(record["status"]).exit_code


def _e(strategy: Path | None, time: float) -> E:
    return E.from_file(strategy, seconds(time)) if strategy else E(time=seconds(time))


def label(
    problems: Problems,
    strategy: StrategyFile = None,
    limit: Annotated[
        int, typer.Option(min=1, metavar="N", help="Processed clauses for the proof.")
    ] = 100_000,
    factor: Annotated[
        float, typer.Option(min=1, metavar="X", help="A sub-problem gets X times the proof's.")
    ] = 20,
    time: RunTime = 60,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The data set, in JSON lines. The same command resumes."),
    ] = None,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Measure each clause of E's proof as a lemma. A ratio of at most 1 is good.

    \b
    lemmata cuts label problem.p --json
    lemmata cuts label my-problems --limit 1000 --factor 2 --out cuts.jsonl
    """
    files, worst = problem_files(problems), 0
    budget, e = Budget(limit, factor), _e(strategy, time)
    for record in label_files(files, out, e, budget, jobs or default_jobs()):
        cuts, name = record.get("cuts", ()), {"problem": record["problem"]}
        if not cuts:
            worst = max(worst, show_answer(record, None, as_json))
        elif as_json:
            print(*(json.dumps(name | cut) for cut in cuts), sep="\n")
        else:
            good = sum(cut["ratio"] <= 1 for cut in cuts)
            print(f"% {record['problem']}: {record['base']} processed; {good} good of {len(cuts)}")
            for cut in () if out else cuts:
                marks = f"{'>' if cut['out_of_budget'] else ' '}{cut['ratio']:6.2f}"
                print(marks, "input" if cut["input"] else "     ", cut["clause"])
    raise typer.Exit(worst)


def compare(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="From `cuts label --out`.")],
    group: Group = "",
    attention: Annotated[bool, typer.Option(help="Also the graph attention network.")] = True,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="For the models that `prove` can use.")
    ] = None,
    seed: Seed = 0,
) -> None:
    """Train classifiers of good lemmas, and score them on the fifth that is held out.

    \b
    lemmata cuts compare cuts.jsonl --group '_.*'
    """
    rows = [["Model", "Precision", "Recall", "F-score", "AUC", "Seconds"]]
    for each in clauses.compare(clauses.read_data_set(data), group, out, attention, seed):
        figures = (f"{x:.3f}" for x in (each.precision, each.recall, each.f_score, each.auc))
        rows.append([each.model, *figures, f"{each.seconds:.1f}"])
        show(" ".join(rows[-1]))
    print(markdown(rows), end="")


def train(
    problems: Problems,
    out: ModelOut,
    group: Group = "",
    everything: Everything = False,
    learner: Literal["xgboost", "svm"] = "xgboost",
    features: Annotated[
        Literal["hash", "svd", "counts", "size-age"],
        typer.Option(help="The counts with ENIGMA's walks, hashed or by SVD; or fewer."),
    ] = "hash",
    strategy: StrategyFile = None,
    limit: Annotated[
        int, typer.Option(min=1, metavar="N", help="Processed clauses for each proof.")
    ] = 10_000,
    time: RunTime = 60,
    seed: Seed = 0,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    work: Work = Path("lemmata-train"),
    force: Force = False,
) -> None:
    """Train the model that picks lemmas from a failed run. The same command resumes.

    \b
    lemmata cuts train my-problems --out picker.npz
    lemmata cuts evaluate my-problems --model picker.npz
    """
    must_be_free(out, force)
    files, e = side(problems, group, everything, False), _e(strategy, time)
    settings: dict[str, Any] = {"limit": limit, "e": e, "jobs": jobs or default_jobs()}
    clauses.train(files, work, learner, features, seed=seed, report=show, **settings).save(out)
    print(f"Wrote {out}.")


def prove(
    problems: Problems,
    method: Annotated[
        Literal["leapfrog", "cuts", "components", "plain"],
        typer.Option(help="Restart often, once, or with clusters of lemmas; plain is one run."),
    ] = "leapfrog",
    model: Model = "shipped",
    lemma: Annotated[
        str | None, typer.Option(metavar="CLAUSE", help="Cut on this clause of your own.")
    ] = None,
    limit: Total = 5000,
    keep: Annotated[
        int | None, typer.Option(min=0, metavar="N", help="Lemmas that each run passes on.")
    ] = None,
    strategy: StrategyFile = None,
    time: RunTime = 60,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Prove with E in several runs, with lemmas from the failed ones. Prints one derivation.

    \b
    lemmata cuts prove problem.p --limit 20000
    lemmata cuts prove problem.p --lemma '~man(X) | mortal(X)'
    """
    settings: dict[str, Any] = {"limit": limit, "lemma": lemma, "keep": keep, "seed": seed}
    e, worst = _e(strategy, time), 0
    for file in clauses.problem_files(problems):
        start = monotonic()
        try:
            problem = clauses.ClauseProblem.from_file(file)
            record: dict[str, Any] = clauses.prove(
                problem, method, model, e=e, **settings
            ).to_json()
        except BadInput as error:
            record = Ending.refused(problem_name(file), error, 0).to_json()
        record["seconds"] = round(monotonic() - start, 3)
        worst = max(worst, show_answer(record, record.get("derivation"), as_json))
    raise typer.Exit(worst)


def evaluate(
    problems: Problems,
    methods: Annotated[
        list[str] | None,
        typer.Option("--method", metavar="M", help="[default: cuts, leapfrog and components]"),
    ] = None,
    models: Annotated[
        list[str] | None,
        typer.Option("--model", metavar="M", help="As for `prove`. [default: shipped and random]"),
    ] = None,
    group: Group = "",
    everything: Everything = False,
    limit: Total = 5000,
    strategy: StrategyFile = None,
    time: RunTime = 60,
    jobs: Workers = None,
    scheduler: Scheduler = None,
    work: Work = Path("lemmata-train"),
) -> None:
    """Count what each method proves of the held-out problems that E misses, at an equal total.

    \b
    lemmata cuts evaluate my-problems --group '_.*' --limit 5000
    """
    ways: list[Any] = [
        (choice("method", method, Method), model)
        for method in methods or ("cuts", "leapfrog", "components")
        for model in models or ("shipped", "random")
    ]
    files, e = side(problems, group, everything, True), _e(strategy, time)
    rows = [["Way", "Proved", "Of", "Share", "Seconds"]]
    results = clauses.evaluate(
        files, ways, work, limit=limit, e=e, jobs=jobs or default_jobs(), report=show
    )
    for way, proved, count, took in results:
        rows.append([way, str(proved), str(count), f"{proved / max(count, 1):.1%}", f"{took:.0f}"])
        show(" ".join(rows[-1]))
    print(markdown(rows), end="")
