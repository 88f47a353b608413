"""Deepire's network as a ranker of lemmas, whose derivations are their D-terms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from numpy.typing import ArrayLike

from ..bridge.engine import call
from ..deepire.history import Step, Trace, size_class, trace
from ..deepire.model import Deepire
from ..journal import digest
from ..lemmas import Lemmas, as_dag
from ..problem import Problem
from .arrays import Arrays
from .labels import Example
lazy from ..deepire.fitting import fit


@dataclass(frozen=True)
class DerivationRanker:
    model: Deepire

    def scores(self, problem: Problem, lemmas: Lemmas) -> ArrayLike:
        return self.model.logits(_trace(problem, lemmas, [True] * len(lemmas))) if lemmas else []

    @classmethod
    def fit(
        cls, examples: Sequence[Example], seed: int, jobs: int, report: Callable[[str], None]
    ) -> Self:
        traces = [_trace(e.problem, e.lemmas, [u > 0 for u in e.utilities]) for e in examples]
        return cls(fit("sgcd", traces, jobs=jobs, seed=seed, report=report))

    def arrays(self) -> dict[str, Any]:
        return self.model.arrays()

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(Deepire.from_arrays(arrays))


def _trace(problem: Problem, lemmas: Lemmas, useful: Sequence[bool]) -> Trace:
    steps, roots = as_dag(lemmas, problem)
    count = problem.axiom_count
    numbers = list(range(1, count + len(steps) + 1))
    forms = call("lemmas", "prefix_forms", problem.term, [steps, numbers])[2]

    def step(number: int) -> Step:
        form = forms[number - 1]
        variables = len({symbol for symbol, _ in form if symbol < 0})
        shape = f"{size_class(len(form))} {min(variables, 7)}"
        if number > count:
            return Step("detachment", tuple(steps[number - count - 1]), shape)
        # Only the arrow and the variables are told apart, so no symbol's name counts.
        return Step("axiom", (), shape, digest([[min(symbol, 1), n] for symbol, n in form]))

    flagged = list(zip(roots, useful, strict=True))
    return trace(step, (r for r, good in flagged if good), (r for r, good in flagged if not good))
