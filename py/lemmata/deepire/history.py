"""Derivation histories: all that Deepire sees of a prover's run."""

import re
import zlib
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, NamedTuple, TypedDict


class Step(NamedTuple):
    """How one clause came about.

    A leaf has no parents. Its `rule` is its kind, such as `conjecture` or a kind of theory axiom,
    and its `key` stands for its text. `shape` is a coarse class of the clause's size.
    """

    rule: str
    parents: tuple[Any, ...]
    shape: str
    key: str = ""


Steps = Callable[[Any], Step]


class Trace(TypedDict):
    """A successful run. Parents are places in `steps`, and so are the selected clauses."""

    steps: list[Any]
    useful: list[int]
    useless: list[int]


def size_class(size: int) -> int:
    """Two classes for each doubling."""
    return min((size * size).bit_length(), 14)


def clause_shape(clause: str) -> str:
    literals = clause.count("|") + 1
    negative = clause.count("~") + clause.count("!=")
    size = clause.count("(") + clause.count(",") + literals
    return f"{min(literals - negative, 3)} {min(negative, 4)} {size_class(size)}"


def clause_key(clause: str) -> str:
    """The same across problems, whatever the Skolem symbols, variables and order of literals."""
    bare = re.sub(r"\b(?:esk\d+_\d+|epred\d+_\d+|s[KPF]\d+|X\d+)\b|[ ()]", "", clause)
    sides = (sorted(literal.split("=")) for literal in bare.split("|"))
    return f"{zlib.crc32(repr(sorted(sides)).encode()):08x}"


def unfinished(steps: Steps, clause: Hashable, done: dict[Any, Any]) -> Iterator[tuple[Any, Step]]:
    """The clause and its ancestors that are not `done`, parents first. The caller does each."""
    stack = [] if clause in done else [(clause, steps(clause))]
    while stack:
        step = stack[-1][1]
        waiting = next((parent for parent in step.parents if parent not in done), None)
        if waiting is None:
            yield stack.pop()
        else:
            stack.append((waiting, steps(waiting)))


def trace(steps: Steps, useful: Iterable[Hashable], useless: Iterable[Hashable]) -> Trace:
    rows: list[Any] = []
    places: dict[Any, int] = {}

    def place(clause: Hashable) -> int:
        for name, step in unfinished(steps, clause, places):
            places[name] = len(rows)
            rows.append([step.rule, [places[each] for each in step.parents], step.shape, step.key])
        return places[clause]

    return {"useful": [*map(place, useful)], "useless": [*map(place, useless)], "steps": rows}


def proof_trace(steps: Steps, selected: Iterable[Hashable], empty: Hashable) -> Trace:
    """The selected clauses are useful if the empty clause comes from them."""
    proof: dict[Any, None] = {}
    for name, _ in unfinished(steps, empty, proof):
        proof[name] = None
    selected = list(selected)
    return trace(
        steps, filter(proof.__contains__, selected), (c for c in selected if c not in proof)
    )
