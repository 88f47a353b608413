"""Problems that the product makes for itself, to train and to test rankers on."""

import functools
import random
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from .. import catalogue
from ..bridge.engine import call
from ..catalogue import System
from ..lemmas import generate
from ..problem import Problem

GOAL_SIZES = range(7, 30)

# No default training problem has these axioms, so rankers can be tested on them.
TEST_SYSTEMS = (
    *("russell", "lukasiewicz-2", "kleene", "sobocinski-1", "lukasiewicz-tarski", "tarski"),
    *("lukasiewicz-17b", "wajsberg-25", "church-falsehood", "meredith-positive-2"),
    *("bryman", "xgk", "xhn"),
)


def training_systems() -> list[System]:
    return [system for name, system in catalogue.systems().items() if name not in TEST_SYSTEMS]


def problems(
    systems: Sequence[System], seed: int = 0, banned: Banned | None = None
) -> Iterator[Problem]:
    """An endless stream of distinct problems, named `SYSTEM/GOAL`.

    The axioms are those of a system, sometimes packed; single axioms, which are harder, come twice
    as often. The goal is a thesis of its logic, or a theorem generated from another system for that
    logic. No goal is one that `banned` covers.
    """
    rng = random.Random(seed)
    seen: set[str] = set()
    weights = [2 if len(system.axioms) == 1 else 1 for system in systems]
    repeats = 0
    while repeats < 1000:
        [system] = rng.choices(systems, weights)
        kin = [other for other in catalogue.systems().values() if other.logic == system.logic]
        pool = [*system.theses.values()] if rng.random() < 0.3 else _theorems(rng.choice(kin).name)
        goal = rng.choice(pool)
        problem = Problem.from_formulas(system.axioms.values(), goal, name=f"{system.name}/{goal}")
        if len(system.axioms) > 1 and rng.random() < 0.25:
            problem = replace(problem.packed(), name=f"{system.name}/{goal}/packed")
        if problem.name in seen or (banned and banned.covers(problem)):
            repeats += 1
        else:
            repeats = 0
            seen.add(problem.name)
            yield problem


@functools.cache
def _theorems(system: str) -> list[str]:
    """Theorems of modest size, up to 25 of each size."""
    axioms = Problem.from_formulas(catalogue.system(system).axioms.values())
    by_size: dict[int, list[str]] = {}
    for formula in generate(axioms, 1500).formulas():
        by_size.setdefault(len(formula), []).append(formula)
    chosen = [formula for size in GOAL_SIZES for formula in by_size.get(size, [])[:25]]
    return chosen or [*catalogue.system(system).theses.values()]


def goal_group(problem: Problem) -> int:
    """A hash of the goal under any names, to split problems by. Packed twins have the same."""
    return zlib.crc32(call("lemmas", "goal_shapes", [problem.term]).encode())


class Banned:
    """The goals of some problems, which training must not see."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self._goals: str = call("lemmas", "goal_shapes", [problem.term for problem in problems])

    def covers(self, problem: Problem) -> bool:
        """Whether a goal of `problem` is a variant or a generalisation of one of them."""
        covered: bool = call("lemmas", "generalises_goal", problem.term, self._goals)
        return covered
