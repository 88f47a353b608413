"""The proof-shortening ratio (Urban, Goertzel) of each clause in E's proof.

ratio = (processed clauses with the clause + with its Skolemised negation) / without either
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ..bridge.engine import call
from ..journal import Record, digest
from ..tstp import Line
from .eprover import PROOF, E
from .graph import Graph
from .problem import ClauseProblem
from .runs import each_problem


@dataclass(frozen=True)
class Budget:
    """Processed clauses: `limit` for the proof, and `factor` times its count for a sub-problem."""

    limit: int = 100_000
    factor: float = 20

    def of_subproblem(self, base: int) -> int:
        return int(self.factor * max(base, 100))


def cut(problem: ClauseProblem, clause: str, source: str = "clause") -> tuple[str, str, list[Line]]:
    """The clause in plain form and as a closed formula, and the units that deny it."""
    plain, closed, denials = call("clauses", "cut", source, clause, problem.fresh("cut_"))
    role = "negated_conjecture"
    return plain, closed, [Line(f"denial_{n}", role, unit) for n, unit in enumerate(denials, 1)]


def label(problem: ClauseProblem, e: E | None = None, budget: Budget | None = None) -> Record:
    """The problem's record in the data set, which `docs/clauses.md` describes."""
    e, budget = e or E(), budget or Budget()
    run = e.run(problem.clauses, budget.limit, PROOF)
    record = {"status": run.status, "base": run.processed, "conjecture": problem.conjecture}
    cuts = []
    for row in Graph(run.lines.values()).rows if run.proved else ():
        assert run.processed is not None
        limit = budget.of_subproblem(run.processed)
        sides = [Line("cut", row["role"], row["clause"])], cut(problem, row["clause"])[2]
        runs = [e.run([*problem.clauses, *side], limit) for side in sides]
        counts = [limit if each.processed is None else each.processed for each in runs]
        row |= {"base": run.processed, "with_clause": counts[0], "with_negation": counts[1]}
        row["ratio"] = sum(counts) / max(run.processed, 1)
        cuts.append(row | {"out_of_budget": not all(each.proved for each in runs)})
    return record | {"cuts": cuts}


def label_files(
    files: Sequence[Path],
    out: Path | None = None,
    e: E | None = None,
    budget: Budget | None = None,
    jobs: int = 1,
) -> Iterator[Record]:
    """Each file's record. The data set `out` gets them too, and keeps those that it has."""
    e, budget = e or E(), budget or Budget()
    salt = digest(["label", asdict(e), asdict(budget)])
    return each_problem(
        files, lambda file: label(ClauseProblem.from_file(file), e, budget), salt, out, jobs
    )
