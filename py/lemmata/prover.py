"""Proving a problem."""

import math
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Literal, cast

from .arguments import choice, seconds, whole
from .bridge.engine import janus
from .bridge.errors import BadInput
from .lemmas import Lemma
from .outcome import Outcome, Status
from .problem import Problem
from .proof import Measure
from .race import Overtaken, Race, Watcher
from .search import RankerSource, Search, Use, conclude
from .strategy import Strategy
lazy from .peers import peer_named
lazy from .store import save
lazy from .workbench import shortening

Route = Literal["auto", "sgcd", "lemmas", "deduction", "algebra", "refutation"]

DEFAULT_SECONDS = 60.0
MOST_JOBS = 256


def default_jobs() -> int:
    """One for each core that this process may use, up to 4."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 4)


def prove(
    problem: Problem,
    *,
    route: Route = "auto",
    time: float | None = None,
    jobs: int | None = None,
    inferences: int | None = None,
    memory: int = 1000,
    strategy: Strategy | Sequence[Strategy] | None = None,
    lemmas: Iterable[Lemma] = (),
    use: Use | None = None,
    ranker: RankerSource = "shipped",
    store: bool = True,
    shorten: Measure | None = None,
    progress: Watcher | None = None,
    start: float | None = None,
) -> Outcome:
    """Searches for a proof, and checks it.

    `time` is in wall seconds, 60 by default. `inferences` and `memory`, in megabytes, are for each
    job. Given `inferences`, the defaults are no time limit and one job, and the run repeats
    exactly. `strategy` takes the place of the default schedule. `lemmas` are injected into the
    cache, and `use` says how. `ranker` selects lemmas, on every route but `sgcd`. With `store`,
    landmarks are read from earlier runs and kept for later ones, except under `inferences`.
    `shorten` spends the rest of the time on a smaller `tree` or `dag`.
    `progress` is called many times a second. The clock runs from `start`, a reading of
    `time.monotonic`, for callers whose own work should count.
    """
    janus()  # Set-up is outside the time limit.
    start = monotonic() if start is None else start
    choice("route", route, Route)
    if route == "algebra":
        peer_named("eprover")
    if time is None:
        time = DEFAULT_SECONDS if inferences is None else math.inf
    if jobs is None:
        jobs = default_jobs() if inferences is None else 1
    jobs = whole("jobs", jobs, 1, MOST_JOBS)
    memory = whole("memory", memory, 100)

    deadline = start + seconds(time)
    if shorten and choice("shorten", shorten, Measure) and deadline == math.inf:
        raise BadInput("shortening goes on until the time is up, so it needs a time")
    search = Search(
        problem,
        [strategy] if isinstance(strategy, Strategy) else strategy or (),
        list(lemmas),
        use and cast(Use, choice("use", use, Use)),
        None if inferences is None else whole("inferences", inferences, 1),
        memory,
        ranker=None if route == "sgcd" else ranker,
        route=route,
    )
    store = store and inferences is None
    outcome = _solve(search, jobs, start, deadline, store, progress)
    if shorten and outcome.proof and (left := deadline - monotonic()) > 0:
        try:
            proof = shortening.shorten(outcome.proof, shorten, left, jobs)
        except shortening.Interrupted as stop:
            stop.best = replace(outcome, proof=stop.best, seconds=monotonic() - start)
            raise
        return replace(outcome, proof=proof, seconds=monotonic() - start)
    return outcome


def _solve(
    search: Search, jobs: int, start: float, deadline: float, store: bool, progress: Watcher | None
) -> Outcome:
    inferences = search.inferences
    if not search.lemmas and (part := search.problem.without_further_rules()):
        # Detachment alone is often enough, and has all the routes. It gets half of the budget.
        search = replace(search, inferences=inferences and max(inferences // 2, 1))
        half = (start + deadline) / 2
        outcome = _race(replace(search, problem=part), jobs, start, half, store, progress)
        if outcome.proof:
            return outcome
    return _race(search, jobs, start, deadline, store, progress)


def _race(
    search: Search, jobs: int, start: float, deadline: float, store: bool, progress: Watcher | None
) -> Outcome:
    jobs = min(jobs, len(search.strategies) or jobs)
    others = [search.for_worker(job, jobs, deadline) for job in range(1, jobs)]
    answers = []
    with Race(deadline, search.memory, progress, others, search.inferences is not None) as race:
        with suppress(Overtaken):
            answers.append(search.run(race, jobs, store))
        if not answers or not answers[0][0]:
            answers += race.others()
    if store and (pools := race.board.latest()):
        save(search.problem, pools)
    outcomes = [conclude(search.problem, answer, start, search.route) for answer in answers]
    return min(outcomes, key=lambda each: (each.status.exit_code, each.status != Status.TIMEOUT))
