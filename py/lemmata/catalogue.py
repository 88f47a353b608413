"""The classic axiom systems and theses in `problems/catalogue.toml`."""

import functools
import random
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from . import sources
from .bridge.errors import BadInput
from .files import write_new
from .problem import Problem

FOLDER = Path(__file__).parent / "problems"


@dataclass(frozen=True)
class System:
    """Axioms, and all the theses of their logic, by name, in Polish notation."""

    name: str
    logic: str
    axioms: Mapping[str, str]
    theses: Mapping[str, str]

    def goals(self) -> list[str]:
        """The names of the theses that are not axioms."""
        return [thesis for thesis in self.theses if thesis not in self.axioms]

    def problem(self, thesis: str) -> Problem:
        if thesis not in self.theses:
            raise BadInput(f"{thesis!r} is not a thesis of {self.name}; see `lemmata catalogue`")
        name = f"{self.name}/{thesis}"
        return Problem.from_formulas(self.axioms.values(), self.theses[thesis], name=name)


@functools.cache
def systems() -> Mapping[str, System]:
    logics = tomllib.loads((FOLDER / "catalogue.toml").read_text(encoding="utf-8"))

    def theses(logic: str) -> dict[str, str]:
        weaker = (pair for other in logics[logic]["extends"] for pair in theses(other).items())
        return dict(weaker) | dict(logics[logic]["theses"])

    return {
        name: System(name, entry["title"], {axiom: known[axiom] for axiom in axioms}, known)
        for logic, entry in logics.items()
        for known in [theses(logic)]
        for name, axioms in entry["systems"].items()
    }


def system(name: str) -> System:
    if name not in systems():
        raise BadInput(f"no axiom system is called {name!r}; see `lemmata catalogue`")
    return systems()[name]


def pairings(
    chosen: Iterable[System],
    *,
    sample: int | None = None,
    seed: int = 0,
    without: Iterable[str] = (),
) -> list[Problem]:
    """Each system with each of its goals, or a random `sample` of these.

    Left out are those that the problems `without` state, up to renaming and order.
    """
    taken = {sources.load(name).fingerprint() for name in sources.expand(without)}
    problems = (system.problem(thesis) for system in chosen for thesis in system.goals())
    fresh = [problem for problem in problems if not taken or problem.fingerprint() not in taken]
    return fresh if sample is None else random.Random(seed).sample(fresh, min(sample, len(fresh)))


def write(problems: Iterable[Problem], folder: Path) -> None:
    """Writes `SYSTEM--THESIS.p` for each. A file that holds anything else is left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    for problem in problems:
        file = folder / f"{problem.name.replace('/', '--')}.p"
        text = f"% {problem.name}, from the axioms {', '.join(problem.axioms())}.\n\n"
        text += problem.to_tptp()
        write_new(file, text.encode())
