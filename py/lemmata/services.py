"""What a running search asks of Python. Each part loads at the first question for it."""

import functools
import shutil
from time import monotonic
from typing import Any

from .problem import Problem
from .race import Race
lazy from .learn.adviser import Adviser
lazy from .matrix_solver import MatrixSolver
lazy from .processes import run_limited
lazy from .search import RankerSource
lazy from .store import load


def run_prover(race: Race, program: str, arguments: list[str], text: str) -> list[str]:
    """An outside prover's output, or nothing if it is not on PATH."""
    if not shutil.which(program):
        return []
    left = race.deadline - monotonic()
    return [run_limited([program, *arguments], left, stdin=text, watch=race.watch).output]


class Services:
    """For one job. With `store`, the first exchange also brings what earlier runs kept."""

    def __init__(
        self, race: Race, problem: Problem, ranker: RankerSource | None, store: bool = False
    ) -> None:
        self._race = race
        self._problem = problem
        self._ranker = ranker
        self._unread = store
        self._solvers: dict[int, MatrixSolver] = {}

    def __call__(self, role: str, question: Any) -> Any:
        if role in ("ranker", "selector"):
            return self.adviser(role, question)
        if role == "runner":
            return run_prover(self._race, *question)
        return self._solver(*question) if role == "solver" else self._exchange(question)

    @functools.cached_property
    def adviser(self) -> Adviser:
        assert self._ranker is not None
        return Adviser(self._problem, self._ranker)

    def _solver(self, inferences: int, size: int, arities: list[int], instances: Any) -> list[Any]:
        if size not in self._solvers:
            self._solvers[size] = MatrixSolver(size, arities)
        return self._solvers[size].propose(instances, inferences, self._race.watch)

    def _exchange(self, pools: list[Any]) -> list[Any]:
        for pool in pools:
            self._race.board.post(0, pool)
        if self._unread:
            self._unread = False
            for pool in load(self._problem):
                self._race.board.post(None, pool)
        return self._race.board.news(0)
