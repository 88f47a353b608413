"""Runs conditions on problems, resumably."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import monotonic
from typing import Literal

from ..assist import assist
from ..journal import Journal, Record, digest
from ..learn.models import rank
from ..learn.selection import candidates, short_of_goal
from ..learn.training import Report
from ..lemmas import Lemmas
from ..parallel import as_finished
from ..peers import PEERS, peer_named
from ..problem import Problem
from ..prover import prove
from ..search import RankerSource
from ..strategy import Strategy


@dataclass(frozen=True)
class Condition:
    """A prover, alone or with `count` lemmas by a ranker, or our route `lemmas` with that ranker.

    A prover is a peer, `sgcd`, or a strategy. `source` tells rankers apart in stored results.
    """

    label: str
    prover: str = "sgcd"
    count: int | Literal["route"] = 0
    source: str = ""
    ranker: Callable[[Problem], RankerSource] = field(default=lambda _: "shipped", compare=False)


Results = dict[Condition, list[Record]]


@dataclass(frozen=True)
class Trials:
    """Each run has `seconds` on one core, for generating and ranking too."""

    problems: Sequence[Problem]
    seconds: float
    journal: Journal
    parallel: int = 1
    report: Report = lambda _: None

    def run(self, conditions: Sequence[Condition]) -> Results:
        for condition in conditions:
            if condition.prover in PEERS:
                peer_named(condition.prover)

        def key(problem: Problem, each: Condition) -> str:
            return digest([problem.term, self.seconds, each.prover, each.count, each.source])

        def task(problem: Problem) -> tuple[Problem, dict[str, int]]:
            places = {key(problem, each): place for place, each in enumerate(conditions)}
            return problem, {k: n for k, n in places.items() if k not in self.journal.records}

        searches = {each.prover for each in conditions} - {"sgcd", *PEERS}
        strategies = {name: Strategy.load(name) for name in searches}
        one = functools.partial(_trials, conditions, strategies, self.seconds)
        tasks = [each for each in map(task, self.problems) if each[1]]
        for done, (_, records) in enumerate(as_finished(one, tasks, self.parallel), 1):
            for name, record in records.items():
                self.journal.add(name, record)
                state = "solved" if record["solved"] else "unsolved"
                place = f"[{done}/{len(tasks)}] {record['problem']}"
                self.report(f"{place}, {record['condition']}: {state}")
        return {
            each: [self.journal.records[key(problem, each)] for problem in self.problems]
            for each in conditions
        }


def _trials(
    conditions: Sequence[Condition],
    strategies: dict[str, list[Strategy]],
    seconds: float,
    task: tuple[Problem, dict[str, int]],
) -> dict[str, Record]:
    """Candidates are generated once for a problem, and each condition pays for them."""
    problem, places = task
    generated = functools.cache(lambda: _generate(problem, seconds))
    chosen = {key: conditions[place] for key, place in places.items()}
    return {
        key: _trial(problem, each, strategies.get(each.prover), seconds, generated)
        for key, each in chosen.items()
    }


def _trial(
    problem: Problem,
    each: Condition,
    strategy: list[Strategy] | None,
    seconds: float,
    generated: Callable[[], tuple[Lemmas, float]],
) -> Record:
    ranker = each.ranker(problem)
    lemmas, start = Lemmas(), monotonic()
    if isinstance(each.count, int) and each.count:
        found, cost = generated()
        start = monotonic() - cost
        lemmas = rank(problem, found, ranker)[: each.count]
    if each.prover in PEERS:
        left = max(start + seconds - monotonic(), 0.001)
        before = monotonic() - start
        answer = assist(each.prover, problem, lemmas, time=left)
        claimed, proof, took = answer.claims_proof, answer.proof, before + answer.seconds
    else:
        outcome = prove(
            problem,
            route="lemmas" if each.count == "route" else "sgcd",
            time=seconds,
            jobs=1,
            strategy=strategy,
            lemmas=lemmas,
            ranker=ranker,
            start=start,
        )
        claimed, proof, took = outcome.status.proved, outcome.proof, outcome.seconds
    return {
        "problem": problem.name,
        "condition": each.label,
        "solved": claimed and took <= seconds,
        "seconds": round(took, 3),
        "proof": proof and proof.to_json(),
    }


def _generate(problem: Problem, seconds: float) -> tuple[Lemmas, float]:
    """Withholding lemmas that subsume the goal is the experiment's work, so it is off the clock."""
    start = monotonic()
    found = candidates(problem, seconds)
    cost = monotonic() - start
    return short_of_goal(problem, found), cost
