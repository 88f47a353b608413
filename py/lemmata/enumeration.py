"""`enum_dterm_mgt_pairs`, in its four modes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from .arguments import choice, whole
from .bridge.engine import Task
from .bridge.errors import BadInput
from .problem import Notation, Problem

type DTerm = int | tuple[DTerm, DTerm | Literal["n"]]
"""An axiom number, or `(major, minor)`. Meredith's `"n"` may stand for an irrelevant minor."""

Levels = Literal["size", "height", "psp", "compacted"]


@dataclass(frozen=True)
class Pair:
    """A D-term, its level, and its most general theorem."""

    level: int
    dterm: DTerm
    formula: str


def enum_dterm_mgt_pairs(
    axioms: Iterable[str],
    level: int | None = None,
    dterm: DTerm | None = None,
    formula: str | None = None,
    *,
    levels: Levels = "size",
    notation: Notation = "polish",
) -> Iterator[Pair]:
    """The D-terms at `level` whose most general theorems subsume `formula`, lazily.

    Give `dterm` and `formula` to verify a proof, `dterm` to compute its theorem, `formula` to
    prove it, and neither to generate lemmas. With no `level` and no `dterm`, levels count up from
    0 for ever.
    """
    problem = Problem.from_formulas(axioms, () if formula is None else formula)
    args: list[object] = [
        problem.term,
        choice("levels", levels, Levels),
        [] if level is None else [whole("level", level, 0)],
        [] if dterm is None else [_flatten(dterm, problem.axiom_count)],
        choice("notation", notation, Notation),
    ]
    return _pairs(args, problem.axiom_count)


def _pairs(args: list[object], axiom_count: int) -> Iterator[Pair]:
    with Task("enumerate", args) as task:
        for level, (steps, [root]), formula in task.results():
            terms: list[DTerm] = list(range(axiom_count + 1))
            for major, minor in steps:
                terms.append((terms[major], "n" if minor == "n" else terms[minor]))
            yield Pair(level, terms[root], formula)


def _flatten(dterm: DTerm, axiom_count: int) -> list[object]:
    """The steps and the root of `dterm`. A shared subterm is visited once."""
    steps: list[list[object]] = []
    numbers: dict[int, object] = {}

    def number(term: object, is_minor: bool = False) -> object:
        if isinstance(term, tuple) and len(term) == 2:
            return numbers.get(id(term))
        if is_minor and term == "n":
            return term
        if isinstance(term, int) and 1 <= term <= axiom_count:
            return int(term)
        raise BadInput(f"{term!r} is neither an axiom number nor a pair (major, minor)")

    open_: list[object] = [dterm]
    while open_:
        term = open_.pop()
        if isinstance(term, tuple) and number(term) is None:
            cited = [number(term[0]), number(term[1], is_minor=True)]
            if None in cited:
                open_ += [term, term[cited.index(None)]]
            else:
                steps.append(cited)
                numbers[id(term)] = axiom_count + len(steps)
    return [steps, [number(dterm)]]
