"""Lemmas, and generating them."""

import json
import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import index as number
from pathlib import Path
from time import monotonic
from typing import overload

from .arguments import choice, seconds, whole
from .bridge.engine import call
from .bridge.errors import BadInput
from .files import read_whole, write_whole
from .problem import Notation, Problem
from .proof import Proof
from .race import Race, Watcher
from .strategy import Strategy

Steps = list[list[int]]

HEADER = {"format": "lemmata-lemmas", "version": 1}


@dataclass(frozen=True, eq=False)
class Table:
    """The steps that a set of lemmas shares. Steps are only ever added."""

    problem: Problem
    steps: Steps

    def heights(self) -> list[int]:
        """The height of each D-term, by number."""
        heights = [0] * (self.problem.axiom_count + 1)
        for major, minor in self.steps:
            heights.append(1 + max(heights[major], heights[minor]))
        return heights

    def extract(self, roots: Iterable[int], steps: Steps) -> list[int]:
        """Appends to `steps` those that `roots` need, and gives the roots' numbers there."""
        roots = list(roots)
        count = self.problem.axiom_count
        needed: set[int] = set()
        open_ = [root for root in roots if root > count]
        while open_:
            if (number := open_.pop()) > count and number not in needed:
                needed.add(number)
                open_ += self.steps[number - count - 1]
        new: dict[int, int] = {}
        for number in sorted(needed):
            steps.append([new.get(cited, cited) for cited in self.steps[number - count - 1]])
            new[number] = count + len(steps)
        return [new.get(root, root) for root in roots]


@dataclass(frozen=True)
class Lemma:
    """A theorem of a problem's axioms. Its proof and formula are worked out when asked for."""

    table: Table = field(repr=False)
    number: int

    @property
    def proof(self) -> Proof:
        steps, roots = as_dag([self])
        return Proof(self.table.problem, steps, roots, lemma=True)

    @property
    def formula(self) -> str:
        """In Polish notation, if that has a letter for each symbol."""
        return Lemmas([self]).formulas()[0]

    def as_problem(self) -> Problem:
        """The problem of proving this lemma from the axioms."""
        problem = self.table.problem
        return Problem(
            problem.name, *call("lemmas", "as_problem", problem.term, list(as_dag([self])))
        )

    def __repr__(self) -> str:
        return f"Lemma({self.formula!r})"


class Lemmas(Sequence[Lemma]):
    """A sequence of lemmas over the same axioms."""

    def __init__(self, lemmas: Iterable[Lemma] = ()) -> None:
        self._lemmas = list(lemmas)

    @classmethod
    def from_dag(cls, problem: Problem, steps: Steps, roots: Iterable[int]) -> Lemmas:
        table = Table(problem, steps)
        return cls(Lemma(table, root) for root in roots)

    def __len__(self) -> int:
        return len(self._lemmas)

    @overload
    def __getitem__(self, index: int) -> Lemma: ...
    @overload
    def __getitem__(self, index: slice) -> Lemmas: ...
    def __getitem__(self, index: int | slice) -> Lemma | Lemmas:
        return Lemmas(self._lemmas[index]) if isinstance(index, slice) else self._lemmas[index]

    def __add__(self, others: Iterable[Lemma]) -> Lemmas:
        return Lemmas([*self, *others])

    def __repr__(self) -> str:
        return f"<{len(self)} lemmas>"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the lemmas, their proofs and their axioms, as JSON."""
        if not self:
            raise BadInput("there are no lemmas to save")
        steps, roots = as_dag(self)
        content = {"problem": self[0].table.problem.to_tptp(), "steps": steps, "roots": roots}
        write_whole(Path(path), json.dumps(HEADER | content).encode())

    @classmethod
    def load(cls, path: str | os.PathLike[str], problem: Problem | None = None) -> Lemmas:
        """Reads what `save` wrote, and checks every proof.

        Given a `problem` with the same axioms, under any names and in any order, the lemmas are
        carried over to it.
        """
        try:
            content = json.loads(read_whole(Path(path)))
            if {key: content[key] for key in HEADER} != HEADER:
                raise ValueError(f"its header is not {HEADER}")
            stored = Problem.from_tptp(content["problem"], Path(path).stem)
            steps = [[number(major), number(minor)] for major, minor in content["steps"]]
            dag = [steps, [number(root) for root in content["roots"]]]
            problem = problem or stored
            return cls.from_dag(problem, *call("lemmas", "move", stored.term, problem.term, dag))
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
            raise BadInput(f"cannot load lemmas from {path}: {error}") from error

    def formulas(self, notation: Notation = "polish") -> list[str]:
        """The formulas of all, in one call to Prolog."""
        if not self:
            return []
        problem = self[0].table.problem
        choice("notation", notation, Notation)
        texts: list[str] = call("theorems", problem.term, list(as_dag(self)), notation)
        return texts


def as_dag(lemmas: Iterable[Lemma], problem: Problem | None = None) -> tuple[Steps, list[int]]:
    """The steps and the roots of `lemmas`, which must all be over the axioms of `problem`."""
    lemmas = list(lemmas)
    by_table: dict[Table, list[int]] = {}
    for lemma in lemmas:
        by_table.setdefault(lemma.table, []).append(lemma.number)
    problems = {table.problem for table in by_table} | ({problem} if problem else set())
    if len(problems) > 1 and len({call("axioms_key", each.term) for each in problems}) > 1:
        raise BadInput("the lemmas are from other axioms, or from these in another order")
    steps: Steps = []
    roots = {table: iter(table.extract(numbers, steps)) for table, numbers in by_table.items()}
    return steps, [next(roots[lemma.table]) for lemma in lemmas]


def generate(
    problem: Problem,
    count: int = 500,
    *,
    strategy: Strategy | None = None,
    time: float = math.inf,
    memory: int = 1000,
    progress: Watcher | None = None,
) -> Lemmas:
    """Up to `count` lemmas by axiom-driven SGCD: the cached, lightest first, then the abandoned.

    There are fewer if the strategy, the `time` in seconds or the `memory` in megabytes runs out.
    """
    options: list[list[object]] = [["memory", whole("memory", memory, 100)]]
    if strategy:
        options.append(["strategy", str(strategy)])
    with Race(monotonic() + seconds(time), int(memory), progress) as race:
        steps, roots = race.run("generate", [problem.term, whole("count", count, 0), options])
    return Lemmas.from_dag(problem, steps, roots)
