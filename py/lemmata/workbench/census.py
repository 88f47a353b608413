"""Every theorem by the tree size of its smallest proof, and proofs that none can beat."""

import itertools
import json
import os
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..arguments import choice, whole
from ..bridge.engine import Task
from ..journal import Journal, digest
from ..lemmas import Lemma, Table
from ..problem import Notation, Problem
from ..proof import Proof

MEGABYTES = 40_000  # A limit on Prolog's stacks that no census within a machine's memory meets.


@dataclass(frozen=True)
class Level:
    """The theorems that are new at a tree size. Each lemma's proof has that size."""

    size: int
    lemmas: list[Lemma] = field(repr=False)
    formulas: list[str] = field(repr=False)

    def text(self) -> str:
        """In Meredith's style, to follow the axioms and the smaller sizes."""
        lines = ("{}. {} = D{}.{}\n".format(n, own, *step) for n, own, step in self._rows() if step)
        return f"% Tree size {self.size}: {len(self.lemmas)} new\n{''.join(lines)}"

    def json_lines(self) -> str:
        keys = ("size", "number", "formula", "step")
        records = (dict(zip(keys, (self.size, *row), strict=True)) for row in self._rows())
        return "".join(f"{json.dumps(record)}\n" for record in records)

    def _rows(self) -> Iterator[tuple[int, str, list[int] | None]]:
        for lemma, formula in zip(self.lemmas, self.formulas, strict=True):
            place = lemma.number - lemma.table.problem.axiom_count - 1
            yield lemma.number, formula, lemma.table.steps[place] if self.size else None


def theorem_counts(problem: Problem, max_size: int | None = None) -> Iterator[int]:
    """How many theorems are new at tree size 0, 1, ... It is faster than `enumerate_theorems`."""
    with Task("workbench", ["census", problem.term, [], "none"], MEGABYTES) as task:
        counts = (count for count, _ in task.results(ahead=False))
        yield from counts if max_size is None else _padded(counts, 0, max_size)


def enumerate_theorems(
    problem: Problem,
    max_size: int | None = None,
    notation: Notation = "polish",
    work: str | os.PathLike[str] | None = None,
) -> Iterator[Level]:
    """Each size in turn. The file `work` keeps the sizes done, so the same call resumes."""
    choice("notation", notation, Notation)
    table, axioms = Table(problem, []), digest(problem.axioms("term"))
    with Journal(Path(work)) if work else nullcontext() as journal:
        kept = journal.records if journal else {}
        keys = itertools.takewhile(kept.__contains__, (f"{axioms}-{n}" for n in itertools.count(1)))
        known = [kept[key]["steps"] for key in keys][:max_size]
        with Task("workbench", ["census", problem.term, known, notation], MEGABYTES) as task:
            levels = (rows for _, rows in task.results(ahead=False))
            rows: list[Any]
            for size, rows in enumerate(
                levels if max_size is None else _padded(levels, [], max_size)
            ):
                steps = [row[2:] for row in rows if size]
                table.steps.extend(steps)
                if journal and size > len(known):
                    journal.add(f"{axioms}-{size}", {"size": size, "steps": steps})
                yield Level(size, [Lemma(table, row[0]) for row in rows], [row[1] for row in rows])


def _padded[Item](levels: Iterator[Item], empty: Item, last: int) -> Iterator[Item]:
    endless = itertools.chain(levels, itertools.repeat(empty))
    return itertools.islice(endless, whole("max size", last, 0, 10**6) + 1)


def smallest_proof(problem: Problem, max_size: int) -> Proof | None:
    """A proof of the least tree size that there is, unless that is above `max_size`."""
    request = ["smallest", problem.term, whole("max size", max_size, 0, 10**6)]
    with Task("workbench", request, MEGABYTES) as task:
        dags = next(task.results())
    return Proof(problem, *dags[0]) if dags else None


def is_minimal(proof: Proof) -> bool:
    """Whether no proof of its goal has a smaller tree size. The time is exponential in that."""
    return not proof.tree_size or smallest_proof(proof.problem, proof.tree_size - 1) is None
