"""Training the model that picks lemmas from failed runs, and measuring what it gains.

A problem that E proves is run again, and stopped half-way. A clause of that failed run is good if
the proof has it.
"""

import functools
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from ..files import read_whole
from ..journal import Record, digest
from ..outcome import Status
from ..tstp import ancestry, skeleton
from .campaign import Campaign
from .classifiers import ClauseModel, Learner, Reduction, balanced
from .eprover import PROOF, E
from .features import Features, features
from .graph import Graph
from .leapfrog import PLANS, Method, SelectorSource, prove
from .problem import ClauseProblem
from .runs import each_problem

Report = Callable[[str], None]

LONGEST = 1500  # Processed clauses in a failed run.
NEGATIVES = 150


def train(
    files: Sequence[Path],
    work: Path,
    learner: Learner = "xgboost",
    reduction: Reduction = "hash",
    *,
    limit: int = 10_000,
    e: E | None = None,
    jobs: int = 1,
    seed: int = 0,
    report: Report = lambda _: None,
) -> ClauseModel:
    """From the problems that E proves within `limit` processed clauses. Resumes from `work`."""
    e = e or E()
    salt = digest(["failures", asdict(e), limit, seed])
    records = each_problem(
        files,
        lambda file: _failure(file, e, limit, seed),
        salt,
        work / "failures.jsonl",
        jobs,
        report,
    )
    examples = [record for record in records if any(record.get("good", ()))]
    parts = [features(each["rows"], each["places"], each["conjecture"]) for each in examples]
    good = np.array([flag for each in examples for flag in each["good"]], bool)
    report(f"fitting to {len(good):,} clauses from {len(examples):,} failed runs")
    weights = np.concatenate([[], *(balanced(np.array(each["good"])) for each in examples)])
    everything = Features.joined(parts or [features([], [], [])])
    return ClauseModel.fit(everything, good, learner, reduction, seed, weights)


def _failure(file: Path, e: E, limit: int, seed: int) -> Record:
    problem = ClauseProblem.from_file(file)
    run = e.run(problem.clauses, limit, PROOF)
    if not run.proved or not run.processed:
        return {"status": run.status}
    needed = {skeleton(line.clause) for line in run.lines.values()}
    campaign = Campaign(problem, e, run.processed)
    kept = campaign.run([], min(run.processed // 2, LONGEST)).kept
    good = {name: skeleton(campaign.known[name].clause) in needed for name in kept}
    others = [name for name in kept if not good[name]]
    chosen = [name for name in kept if good[name]]
    chosen += random.Random(seed).sample(others, min(len(others), NEGATIVES))
    graph = Graph(ancestry(campaign.known, [*chosen, *(line.name for line in problem.clauses)]))
    return {
        "status": run.status,
        "conjecture": problem.conjecture,
        "rows": graph.rows,
        "places": [graph.places[name] for name in chosen],
        "good": [good[name] for name in chosen],
    }


def evaluate(
    files: Sequence[Path],
    ways: Sequence[tuple[Method, str]],
    work: Path,
    *,
    limit: int = 5000,
    e: E | None = None,
    jobs: int = 1,
    report: Report = lambda _: None,
) -> Iterator[tuple[str, int, int, float]]:
    """For plain E, and then each method and model on the problems that it misses: a label, the
    problems proved and tried, and the seconds. Resumes from `work`."""
    e = e or E()
    for place, (method, model) in enumerate([("plain", "random"), *ways]):
        content = read_whole(Path(model)).hex() if Path(model).is_file() else model
        salt = digest(["evaluate", asdict(e), limit, repr(PLANS[method]), content])

        loaded = model if content == model else ClauseModel.load(model)
        one = functools.partial(_attempt, method=method, name=model, model=loaded, limit=limit, e=e)
        records = list(each_problem(files, one, salt, work / "attempts.jsonl", jobs, report))
        statuses = [Status(record["status"]) for record in records]
        label = f"{method}, {Path(model).name}" if place else "E alone"
        proved = sum(status.proved for status in statuses)
        yield label, proved, len(files), sum(record["seconds"] for record in records)
        if not place:
            files = [file for file, own in zip(files, statuses, strict=True) if own.exit_code == 1]


def _attempt(
    file: Path, method: Method, name: str, model: SelectorSource, limit: int, e: E
) -> Record:
    outcome = prove(ClauseProblem.from_file(file), method, model, limit=limit, e=e)
    return {"method": method, "model": name} | outcome.to_json()
