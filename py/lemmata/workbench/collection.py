"""Several checked proofs from the same axioms."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from ..arguments import choice, text
from ..bridge.engine import call
from ..bridge.errors import BadInput
from ..lemmas import Table
from ..problem import Notation, Problem
from ..proof import Format, Proof
lazy from .pictures import Picture


@dataclass(frozen=True)
class Collection:
    """The proofs share one DAG, `whole`, which has a root for each. Iterating gives each `Proof`.

    The problem of such a proof has its name, and its statement for a goal.
    """

    whole: Proof
    entries: tuple[tuple[str, str], ...] = field(repr=False)  # A name, and Prolog's text.
    header: str = field(default="none", repr=False)

    @classmethod
    def of(cls, proof: Proof) -> Self:
        """With an entry for each root."""
        dag = [proof.steps, proof.roots]
        rows = call("workbench", "entries", proof.problem.term, dag, text(proof.problem.name))
        return cls(proof, tuple(map(tuple, rows)))

    def __len__(self) -> int:
        return len(self.entries)

    def __iter__(self) -> Iterator[Proof]:
        problem = self.whole.problem
        table = Table(problem, self.whole.steps)
        for (name, entry), root in zip(self.entries, self.whole.roots, strict=True):
            stated = Problem(
                name or problem.name, *call("workbench", "stated", problem.term, entry)
            )
            steps: list[list[int]] = []
            roots = table.extract([root], steps)
            yield Proof(stated, steps, roots)

    def with_proofs(self, proofs: Iterable[Proof]) -> Self:
        """With these in place of its own, one for each entry."""
        problem, roots = self.whole.problem, []
        steps: list[list[int]] = []
        for proof in proofs:
            roots += Table(problem, proof.steps).extract(proof.roots, steps)
        dag = call("workbench", "compact", problem.axiom_count, [steps, roots])
        return replace(self, whole=Proof(problem, *dag, lemma=True))

    def rebased(self, problem: Problem, axioms: Proof) -> Self:
        """Over the axioms of `problem`. The roots of `axioms` prove each old one from those."""
        steps, count = axioms.steps, self.whole.problem.axiom_count
        numbers = [0, *axioms.roots]
        if len(numbers) != count + 1:
            raise BadInput(f"the proofs have {count} axioms, and {len(axioms.roots)} are derived")
        for major, minor in self.whole.steps:
            steps.append([numbers[major], numbers[minor]])
            numbers.append(problem.axiom_count + len(steps))
        needed: list[list[int]] = []
        roots = Table(problem, steps).extract((numbers[root] for root in self.whole.roots), needed)
        return replace(self, whole=Proof(problem, needed, roots, lemma=True))

    def text(
        self, format: Format = "meredith", notation: Notation = "polish", marked: Sequence[int] = ()
    ) -> str:
        """`marked` are the numbers of lines for a picture to show as lemmas."""
        choice("notation", notation, Notation)
        if choice("format", format, Format) == "meredith":
            return self.whole.text("meredith", notation)
        if format == "tstp":
            return "\n".join(proof.text("tstp") for proof in self)
        if format in ("dot", "svg", "html"):
            picture: str = getattr(Picture(self.whole, notation, marked), format)()
            return picture
        whole, entries = self.whole, [*map(list, self.entries)]
        lists = [whole.problem.term, [whole.steps, whole.roots], entries, self.header]
        written: str = call("workbench", "write", format, lists)
        return written

    def json_lines(self) -> str:
        """As `prove --json` has them, and with the text of each problem."""
        records = (
            {"problem": each.problem.name, "status": "Theorem", "proof": each.to_json()}
            | {"tptp": each.problem.to_tptp()}
            for each in self
        )
        return "".join(f"{json.dumps(record)}\n" for record in records)
