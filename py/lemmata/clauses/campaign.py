"""Several runs of E on one problem: their one budget, and their one derivation."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .. import tstp
from ..tstp import Line
from .eprover import PROCESSED, PROOF, E
from .features import Features, features
from .graph import Graph
from .problem import ClauseProblem


@dataclass(frozen=True)
class Result:
    """One run's end: the name of the empty clause, or else those of the derived clauses it kept."""

    refutation: str | None
    kept: list[str]


class Campaign:
    """`known` has the lines of all runs so far. `left` is the processed clauses still to spend."""

    def __init__(self, problem: ClauseProblem, e: E, total: int) -> None:
        self.problem, self.left = problem, total
        self.known: dict[str, Line] = {}
        self.runs: list[int] = []
        self.status = "ResourceOut"
        self._e, self._graph = e, Graph()
        self.learn(problem.origins)

    def learn(self, lines: Iterable[Line]) -> None:
        for line in lines:
            self.known[line.name] = line
            self._graph.add(line)

    def run(self, lemmas: Sequence[str], limit: int, last: bool = False) -> Result:
        """E on the problem's clauses and the known `lemmas`. The `last` run keeps nothing."""
        limit = min(limit, self.left)
        if limit <= 0:
            return Result(None, [])
        given = [*self.problem.clauses, *(self.known[name].stated for name in lemmas)]
        run = self._e.run(given, limit, PROOF if last or limit == self.left else PROCESSED)
        self.runs.append(limit if run.processed is None else run.processed)
        self.left -= self.runs[-1]
        if run.status in ("Satisfiable", "Timeout") and not (lemmas and run.processed):
            self.status, self.left = run.status, 0
        names = {n: line.input_name or f"r{len(self.runs)}_{n}" for n, line in run.lines.items()}
        own = (line for line in run.lines.values() if not line.input_name)
        self.learn(line.renamed(names.__getitem__) for line in own)
        if run.proved and (empty := tstp.refutation(run.lines)):
            return Result(names[empty.name], [])
        final = (names[name] for name, line in run.lines.items() if line.mark == "final")
        return Result(None, self.distinct(final))

    def distinct(self, names: Iterable[str]) -> list[str]:
        """One name for each derived clause among `names`."""
        rows, places = self._graph.rows, self._graph.places
        by_text = {rows[places[name]]["clause"]: name for name in names}
        return [name for name in by_text.values() if not rows[places[name]]["input"]]

    def features(self, names: Sequence[str]) -> Features:
        places = [self._graph.places[name] for name in names]
        return features(self._graph.rows, places, self.problem.conjecture)

    def derivation(self, refutation: str) -> tuple[Line, ...]:
        return tuple(tstp.ancestry(self.known, [refutation]))
