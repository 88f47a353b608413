"""How an attempt on a problem ended."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from .bridge.errors import BadInput
from .matrix import Matrix
from .proof import Proof
from .strategy import Strategy


class Status(StrEnum):
    """The SZS statuses. Each is equal to its word."""

    THEOREM = "Theorem"
    UNSATISFIABLE = "Unsatisfiable"
    COUNTER_SATISFIABLE = "CounterSatisfiable"
    SATISFIABLE = "Satisfiable"
    TIMEOUT = "Timeout"
    GAVE_UP = "GaveUp"
    RESOURCE_OUT = "ResourceOut"
    INAPPROPRIATE = "Inappropriate"
    SYNTAX_ERROR = "SyntaxError"
    INPUT_ERROR = "InputError"

    def __repr__(self) -> str:
        return repr(self.value)

    @property
    def proved(self) -> bool:
        return self in (Status.THEOREM, Status.UNSATISFIABLE)

    @property
    def refuted(self) -> bool:
        return self in (Status.COUNTER_SATISFIABLE, Status.SATISFIABLE)

    @property
    def exit_code(self) -> int:
        """0 for an answer, 1 for no answer, 2 for bad input."""
        if self.proved or self.refuted:
            return 0
        return 1 if self in (Status.TIMEOUT, Status.GAVE_UP, Status.RESOURCE_OUT) else 2


@dataclass(frozen=True)
class Ending:
    """What the outcomes of all three calculi have."""

    problem: str
    status: Status
    seconds: float
    error: BadInput | None = field(default=None, kw_only=True)

    @classmethod
    def refused(cls, problem: str, error: BadInput, seconds: float) -> Self:
        return cls(problem, Status(error.status), seconds, error=error)

    def to_json(self) -> dict[str, object]:
        took = round(self.seconds, 3)
        fields = {"problem": self.problem, "status": self.status.value, "seconds": took}
        return fields | (self.error.to_json() if self.error else {})


@dataclass(frozen=True)
class Outcome(Ending):
    """`strategy` is the search that gave the answer, if one did; `inferences` are its job's."""

    route: str | None = None
    proof: Proof | None = None
    strategy: Strategy | None = field(default=None, repr=False)
    inferences: int = 0
    matrix: Matrix | None = None

    def sentence(self) -> str:
        """The outcome in plain words."""
        took = f"{self.seconds:.2f} s"
        if self.error:
            return str(self.error)
        if self.status.proved:
            return f"The goal follows from the axioms: proved and checked in {took}."
        if self.matrix:
            return "The goal does not follow: this matrix has every theorem, and not the goal."
        if self.status.refuted:
            return "The goal does not follow: every theorem is an instance of a few known ones."
        why = {
            Status.TIMEOUT: "the time ran out",
            Status.RESOURCE_OUT: "the memory or the inferences ran out",
        }.get(self.status, "the route had nothing more to try")
        return f"No proof was found in {took}: {why}. The goal may still follow."

    def to_json(self) -> dict[str, object]:
        fields = super().to_json()
        fields |= {"route": self.route, "proof": self.proof and self.proof.to_json()}
        if self.error:
            return fields
        strategy = self.strategy and str(self.strategy)
        fields |= {"inferences": self.inferences, "strategy": strategy}
        return fields | ({"matrix": self.matrix.to_json()} if self.matrix else {})
