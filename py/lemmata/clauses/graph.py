"""A derivation as a graph of clauses, in which a line that only copies another is not a node."""

from collections.abc import Iterable

from ..journal import Record
from ..tstp import Line


class Graph:
    """`rows` are as in the data set: `clause`, `role`, `input`, `parents` and `rules`.

    `parents` are places in `rows`, and `places` has the place for each line's name. The empty
    clause is left out.
    """

    def __init__(self, lines: Iterable[Line] = ()) -> None:
        self.rows: list[Record] = []
        self.places: dict[str, int] = {}
        for line in lines:
            self.add(line)

    def add(self, line: Line) -> None:
        parents = [self.places[parent] for parent in line.parents if parent in self.places]
        if parents and not line.rules:
            self.places[line.name] = parents[0]
        elif line.language == "cnf" and not line.is_empty:
            self.places[line.name] = len(self.rows)
            row = {"clause": line.clause, "role": line.role, "input": not parents}
            self.rows.append(row | {"parents": parents, "rules": line.rules if parents else []})
