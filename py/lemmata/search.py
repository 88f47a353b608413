"""One job's search in Prolog: what is asked of it, and what comes back."""

import functools
import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, dataclass
from time import monotonic
from typing import Any, Literal

from .board import Board
from .bridge.engine import call
from .lemmas import Lemma, as_dag
from .matrix import Matrix
from .outcome import Outcome, Status
from .parallel import CLUSTER
from .problem import Problem
from .proof import Proof
from .race import Job, Race
from .services import Services
from .strategy import Strategy
lazy from .bridge.worker import Line, Worker
lazy from .learn.models import load_ranker
lazy from .learn.rankers import Ranker

Use = Literal["add", "replace"]
type RankerSource = Ranker | str | os.PathLike[str]
Answer = list[Any]  # Whether it is final, its text, and the DAG of the lemmas kept.


@dataclass(frozen=True)
class Search:
    """With no `strategies`, a default schedule: that of the route `lemmas` if there is a `ranker`.

    `keep` asks for that many of the last strategy's lemmas back.
    """

    problem: Problem
    strategies: Sequence[Strategy] = ()
    lemmas: Iterable[Lemma] = ()
    use: Use | None = None
    inferences: int | None = None
    memory: int = 1000
    keep: int | None = None
    ranker: RankerSource | None = None
    route: str = "sgcd"

    def run(self, race: Race, jobs: int = 1, store: bool = False) -> Answer:
        """Runs here, as job 0."""
        return _run(race, self.problem, self._options(0, jobs), self.ranker, store)

    def for_worker(self, job: int, jobs: int, deadline: float) -> Callable[[], Job]:
        """What starts a further job, on the cluster if there is one."""
        options, connected = self._options(job, jobs), CLUSTER.get()

        def local() -> Job:
            # A ranker that exists only in this process stays here.
            name = os.fspath(self.ranker) if isinstance(self.ranker, str | os.PathLike) else None
            argument = [astuple(self.problem), options, name, deadline, self.memory]
            return Worker("lemmata.search:work", argument)

        def remote() -> Job:
            assert connected
            ranker = self.ranker if self.ranker in (None, "shipped") else load_ranker(self.ranker)
            arguments = self.problem, options, ranker, deadline - monotonic(), self.memory
            return connected.start(functools.partial(_work_afar, *arguments))

        return remote if connected else local

    def _options(self, job: int, jobs: int) -> list[list[object]]:
        options = {
            "job": [job, jobs],
            "route": self.route,
            "strategies": f"[{', '.join(map(str, self.strategies))}]" if self.strategies else None,
            "lemmas": list(as_dag(self.lemmas, self.problem)),
            "input_lemmas": self.use,
            "inferences": self.inferences,
            "memory": self.memory,
            "keep": self.keep,
        }
        return [[name, value] for name, value in options.items() if value is not None]


def work(argument: list[Any], line: Line) -> Answer:
    """What a worker runs. The monotonic clock is the same in every process."""
    fields, options, ranker, deadline, memory = argument
    with Race(deadline, memory, board=Board(line)) as race:
        return _run(race, Problem(*fields), options, ranker)


def _work_afar(
    problem: Problem,
    options: list[list[object]],
    ranker: RankerSource | None,
    seconds: float,
    memory: int,
) -> Answer:
    with Race(monotonic() + seconds, memory) as race:
        return _run(race, problem, options, ranker)


def _run(
    race: Race,
    problem: Problem,
    options: list[list[object]],
    ranker: RankerSource | None,
    store: bool = False,
) -> Answer:
    services = Services(race, problem, ranker, store)
    roles = ["runner", "solver", "exchange"]
    if ranker is not None:
        # The shipped ranker guides; to ask it would load numpy, which an easy problem never needs.
        guides = ranker == "shipped" or services.adviser.guides
        roles += ["selector", "ranker"] if guides else ["selector"]
    asked = [[role, "ask"] for role in roles]
    answer: Answer = race.run("search", [problem.term, [*options, *asked]], services)
    return answer


def conclude(problem: Problem, answer: Answer, start: float, route: str = "sgcd") -> Outcome:
    """Puts an answer through the checker. Under `auto`, the answer itself tells its route."""
    word, dags, matrices, by, inferences = call("conclude", problem.term, answer[1])
    status = Status(word)
    if status.exit_code:
        return Outcome(problem.name, status, monotonic() - start, inferences=inferences)
    proof = Proof(problem, *dags[0]) if dags else None
    matrix = Matrix.from_lists(*matrices[0]) if matrices else None
    strategy = None if isinstance(by, str) else Strategy.from_pairs(by)
    if strategy is None:
        route = by
    elif route != "lemmas":
        route = "lemmas" if route == "auto" and strategy.ranks else "sgcd"
    seconds = monotonic() - start
    return Outcome(problem.name, status, seconds, route, proof, strategy, inferences, matrix=matrix)
