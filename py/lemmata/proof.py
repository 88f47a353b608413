"""Checked proofs."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from .arguments import choice
from .bridge.engine import call
from .problem import Notation, Problem
lazy from .workbench.collection import Collection

Measure = Literal["tree", "dag"]
Format = Literal[
    "meredith", "tstp", "dstring", "summary", "pmproofs", "metamath", "set.mm", "dot", "svg", "html"
]


@dataclass(frozen=True, init=False)
class Proof:
    """A DAG of detachments. Making one runs the checker, so every `Proof` is checked.

    The axioms are 1 to n, and step k, `[major, minor]`, has the number n + k. Each root proves
    one conjunct of the goal; by default the last step is the only root. With `lemma=True` the
    steps must be sound, but need not reach the goal. Raises `BadInput` otherwise.
    """

    problem: Problem = field(repr=False)
    _steps: tuple[tuple[int, int], ...] = field(repr=False)
    _roots: tuple[int, ...] = field(repr=False)
    tree_size: int
    compacted_size: int
    height: int

    def __init__(
        self,
        problem: Problem,
        steps: Iterable[Sequence[int]],
        roots: Iterable[int] | None = None,
        *,
        lemma: bool = False,
    ) -> None:
        pairs = [[operator.index(major), operator.index(minor)] for major, minor in steps]
        numbers = [problem.axiom_count + len(pairs)] if roots is None else roots
        dag = [pairs, [operator.index(root) for root in numbers]]
        (pairs, numbers), *sizes = call("check", problem.term, dag, "lemmas" if lemma else "goal")
        values = (problem, tuple(map(tuple, pairs)), tuple(numbers), *sizes)
        for name, value in zip(self.__dataclass_fields__, values, strict=True):
            object.__setattr__(self, name, value)

    @property
    def steps(self) -> list[list[int]]:
        return [list(step) for step in self._steps]

    @property
    def roots(self) -> list[int]:
        return list(self._roots)

    def theorems(self, notation: Notation = "polish") -> list[str]:
        """The most general theorem of each root."""
        texts: list[str] = self._ask("theorems", choice("notation", notation, Notation))
        return texts

    def text(self, format: Format = "meredith", notation: Notation = "polish") -> str:
        """By default, numbered lines in Meredith's style. `docs/formats.md` has the others."""
        style = choice("format", format, Format), choice("notation", notation, Notation)
        if format not in ("meredith", "tstp"):
            return Collection.of(self).text(format, notation)
        text: str = self._ask("proof_text", *style)
        return text

    def to_json(self) -> dict[str, object]:
        return {
            "steps": self.steps,
            "roots": self.roots,
            "tree_size": self.tree_size,
            "compacted_size": self.compacted_size,
            "height": self.height,
        }

    def __str__(self) -> str:
        return self.text()

    def _ask(self, request: str, *args: object) -> Any:
        return call(request, self.problem.term, [self.steps, self.roots], *args)
