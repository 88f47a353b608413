"""The search's proofs of training goals, which the models start from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..journal import Journal, Record, digest, run_missing
from .prover import prove
from .theory import Goal, Move, Theory


@dataclass(frozen=True)
class Solution:
    """`moves` lead from the first of `terms` through the others to the last."""

    name: str
    terms: tuple[str, ...]
    moves: tuple[Move, ...]

    @property
    def goal(self) -> Goal:
        return Goal(f"{self.terms[0]} = {self.terms[-1]}", self.name)

    def part(self, low: int, high: int) -> Solution:
        return Solution(self.name, self.terms[low : high + 1], self.moves[low:high])

    def reversed(self) -> Solution:
        moves = tuple((-rule, path) for rule, path in self.moves[::-1])
        return Solution(self.name, self.terms[::-1], moves)


def solve(
    theory: Theory,
    goals: Sequence[Goal],
    work: Path,
    time: float = 1,
    jobs: int = 1,
    report: Callable[[str], None] = lambda _: None,
) -> list[Solution | None]:
    """What the search, with no model, finds for each goal. Results already in `work` are kept."""

    def one(goal: Goal) -> Record:
        chain = prove(theory, goal, route="exhaustive", depth=2, time=time).chain
        chain = chain or prove(theory, goal, route="search", model=None, time=time).chain
        return {"terms": chain and chain.terms, "moves": chain and chain.moves}

    keys = [digest([theory.key, goal.text, float(time)]) for goal in goals]
    with Journal(work / "solutions.jsonl") as journal:
        todo = {k: goal for k, goal in zip(keys, goals, strict=True) if k not in journal.records}
        for done, _ in enumerate(run_missing(journal, one, todo, jobs), 1):
            if done % 100 == 0:
                report(f"searched {done} of {len(todo)} goals")
        return [_solution(g, journal.records[key]) for g, key in zip(goals, keys, strict=True)]


def _solution(goal: Goal, record: Record) -> Solution | None:
    if not record["moves"]:
        return None
    moves = tuple((rule, tuple(path)) for rule, path in record["moves"])
    return Solution(goal.name, tuple(record["terms"]), moves)
