"""Which axioms follow from the others."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import monotonic
from typing import Literal

from .bridge.engine import call
from .outcome import Outcome
from .problem import Problem
from .prover import prove


@dataclass(frozen=True)
class Independence:
    """`outcome` is for `problem`: to prove the axiom with that `number` from the others."""

    number: int
    problem: Problem
    outcome: Outcome

    @property
    def verdict(self) -> Literal["redundant", "independent", "open"]:
        status = self.outcome.status
        return "redundant" if status.proved else "independent" if status.refuted else "open"


def independent(
    problem: Problem, *, time: float = 10, jobs: int | None = None, store: bool = True
) -> Iterator[Independence]:
    """For each proper axiom in turn, with `time` seconds each. The problem's goals play no part."""
    for number in range(1, problem.axiom_count - problem.rule_count() + 1):
        start = monotonic()
        fields = call("lemmas", "axiom_problem", problem.term, number)
        own = Problem(f"{problem.name}-axiom-{number}", *fields)
        outcome = prove(own, time=time, jobs=jobs, store=store, start=start)
        if outcome.status.refuted and not outcome.matrix:  # A matrix shows more than saturation.
            brief = min(time, monotonic() - start + 1)
            separated = prove(own, route="refutation", time=brief, jobs=1, start=start)
            outcome = separated if separated.matrix else replace(outcome, seconds=separated.seconds)
        yield Independence(number, own, outcome)
