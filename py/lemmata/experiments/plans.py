"""What each experiment compares."""

import hashlib
import itertools
import os
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from .. import catalogue
from ..journal import Journal, Record, digest, run_missing
from ..learn import curriculum, labels, training
from ..learn.models import SHIPPED, Kind, load_ranker
from ..learn.rankers import Ranker, Shuffle
from ..lemmas import generate
from ..parallel import in_threads
from ..problem import Problem
from ..proof import Proof
from ..prover import prove
from .trials import Condition, Results, Trials

Protocol = Literal["split", "paper"]

COUNTS = (10, 25, 50, 100, 200, 500)
EASY, HARD = 1_200_000, 13_000_000  # Inferences: plain search's first strategy, and about 3 s.


@dataclass(frozen=True)
class Selector:
    """The ranker for each problem, and a text that changes when it does."""

    source: str
    ranker: Callable[[Problem], Ranker]

    def condition(self, label: str, prover: str, count: int | Literal["route"]) -> Condition:
        return Condition(label, prover, count, self.source, self.ranker)


def fixed(name: str) -> Selector:
    """A built-in ranker, or a model file."""
    if name == "random":
        return Selector(name, lambda _: Shuffle())
    ranker = load_ranker(name)
    file = SHIPPED if name == "shipped" else Path(name)
    source = hashlib.sha256(file.read_bytes()).hexdigest() if os.path.isfile(file) else name
    return Selector(source, lambda _: ranker)


def learned(trials: Trials, results: Results, protocol: Protocol, kind: Kind) -> Selector:
    """Trained on the checked proofs in `results`.

    Under `split` there are two folds, by goal, and a problem's ranker has seen only the other.
    Under `paper` it has seen the problem's own proof, if there is one.
    """
    proofs = {
        problem: Proof(problem, record["proof"]["steps"], record["proof"]["roots"])
        for records in results.values()
        for problem, record in zip(trials.problems, records, strict=True)
        if record["proof"]
    }
    examples = list(in_threads(_example, list(proofs.values()), trials.parallel))

    def fold(problem: Problem) -> int:
        return curriculum.goal_group(problem) % 2 if protocol == "split" else 0

    models = {
        number: training.fit(
            kind,
            [each for each in examples if protocol == "paper" or fold(each.problem) != number],
            jobs=trials.parallel,
            report=trials.report,
        )
        for number in {fold(problem) for problem in trials.problems}
    }
    source = digest([protocol, kind, [proof.steps for proof in proofs.values()]])
    return Selector(source, lambda problem: models[fold(problem)])


def _example(proof: Proof) -> labels.Example:
    useful = labels.proof_lemmas(proof)
    cache = generate(proof.problem, 1000)
    utilities = labels.estimate_utilities(useful)
    return labels.example(proof.problem, useful, utilities, cache, random.Random(0))


def iterate(
    trials: Trials, prover: str, count: int, rounds: int, protocol: Protocol, kind: Kind
) -> Results:
    """A base prover learns from its own proofs, again and again."""
    results = trials.run([Condition(f"{prover} alone", prover)])
    for number in range(1, rounds + 1):
        selector = learned(trials, results, protocol, kind)
        results |= trials.run([selector.condition(f"{prover}, iteration {number}", prover, count)])
    return results


def from_base(trials: Trials, protocol: Protocol, kind: Kind) -> Selector:
    """A ranker learned from plain SGCD's proofs of the problems."""
    return learned(trials, trials.run([Condition("sgcd alone")]), protocol, kind)


def others(trials: Trials, provers: Sequence[str], count: int, selector: Selector) -> Results:
    """Each prover alone, with learned lemmas, and with as many random ones."""
    conditions = []
    for prover in provers:
        conditions += [
            Condition(f"{prover} alone", prover),
            selector.condition(f"{prover}, {count} learned", prover, count),
            fixed("random").condition(f"{prover}, {count} random", prover, count),
        ]
    return trials.run(conditions)


def counts(trials: Trials, provers: Sequence[str], selector: Selector) -> Results:
    """Each prover with no lemmas, and with from 10 to 500."""
    conditions = []
    for prover in provers:
        conditions.append(Condition(f"{prover} alone", prover))
        conditions += [selector.condition(f"{prover}, {n} lemmas", prover, n) for n in COUNTS]
    return trials.run(conditions)


def rankers(trials: Trials, names: Sequence[str]) -> Results:
    """Plain search, and the route `lemmas` with each ranker."""
    routes = [fixed(name).condition(Path(name).stem, "sgcd", "route") for name in names]
    return trials.run([Condition("plain search"), *routes])


def unseen_problems(
    count: int, seed: int, journal: Journal, parallel: int, report: training.Report
) -> list[Problem]:
    """From the systems kept out of training: half that plain search misses, half that it proves.

    Those that it proves at once are passed over, and no system has more than a fifth of a half.
    """

    stream = curriculum.problems([*map(catalogue.system, curriculum.TEST_SYSTEMS)], seed)
    wanted = {"missed": count // 2, "hard": count - count // 2}
    taken: dict[str, list[Problem]] = {name: [] for name in wanted}

    def room(problem: Problem, name: str) -> bool:
        system = problem.name.partition("/")[0]
        same = sum(other.name.startswith(f"{system}/") for other in taken[name])
        return len(taken[name]) < wanted[name] and 5 * same < wanted[name]

    while any(len(taken[name]) < wanted[name] for name in wanted):
        if not (drawn := list(itertools.islice(stream, 40))):
            break
        batch = [problem for problem in drawn if any(room(problem, name) for name in wanted)]
        keys = [digest([problem.term, HARD]) for problem in batch]
        list(run_missing(journal, _grade, dict(zip(keys, batch, strict=True)), parallel))
        for key, problem in zip(keys, batch, strict=True):
            name = journal.records[key]["grade"]
            if name in wanted and room(problem, name):
                taken[name].append(problem)
        report(f"chosen: {len(taken['missed'])} missed and {len(taken['hard'])} proved")
    return taken["missed"] + taken["hard"]


def _grade(problem: Problem) -> Record:
    outcome = prove(problem, route="sgcd", inferences=HARD)
    grade = "missed" if not outcome.proof else "hard" if outcome.inferences > EASY else "easy"
    return {"problem": problem.name, "grade": grade}
