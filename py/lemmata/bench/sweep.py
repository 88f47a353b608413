"""Times each feature through each interface, on a usual input and on one ten times its size.

Inputs are made from the seed, so none is tuned to. A command's time includes its start-up.
"""

import random
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import monotonic

from .. import catalogue, clauses, equation, workbench
from ..bridge.errors import BadInput, PrologError
from ..experiments import tautologies
from ..learn.models import rank
from ..lemmas import generate
from ..peers import PEERS
from ..problem import Problem
from ..processes import run_limited
from ..proof import Format, Proof
from ..prover import prove

MOST_SECONDS = 120
PROVE = ("prove", "problem.p", "--jobs", "1", "--no-store")


@dataclass(frozen=True)
class Ways:
    """One job in Python, as a command, and as a goal for the toplevel if that offers it."""

    python: Callable[[], object]
    command: Sequence[object]
    prolog: str | None = None


@dataclass(frozen=True)
class Timing:
    """`seconds` has, for each interface, the times for the usual and the large input."""

    feature: str
    size: str
    seconds: dict[str, list[float]]


Maker = Callable[[int, Path, random.Random], Ways]


def _stated(folder: Path, problem: Problem) -> Path:
    (folder / "problem.p").write_text(problem.to_tptp(), encoding="utf-8")
    return folder / "problem.p"


def _proving(file: Path) -> Ways:
    def python() -> object:
        return prove(Problem.from_file(file), jobs=1, store=False)

    return Ways(python, PROVE, "prove('problem.p', _, [])")


def _reading(size: int, folder: Path, chance: random.Random) -> Ways:
    axioms = [tautologies.tautology(12, True, chance) for _ in range(size)]
    return _proving(_stated(folder, Problem.from_formulas(axioms, axioms[-1])))


def _deduction(size: int, folder: Path, chance: random.Random) -> Ways:
    problem = tautologies.problem(catalogue.system("frege"), size, 0, chance.randrange(10**6))
    return _proving(_stated(folder, problem))


def _unprovable(chance: random.Random) -> Problem:
    axioms = catalogue.system(chance.choice(["frege", "russell", "mendelson"])).axioms.values()
    return Problem.from_formulas(axioms, "CCpqCqp")


def _search(size: int, folder: Path, chance: random.Random) -> Ways:
    file = _stated(folder, _unprovable(chance))
    return Ways(
        lambda: prove(Problem.from_file(file), route="sgcd", inferences=size),
        [*PROVE, "--route", "sgcd", "--inferences", size],
        f"prove('problem.p', _, [route(sgcd), inferences({size})])",
    )


def _lemmas(size: int, folder: Path, chance: random.Random) -> Ways:
    problem = Problem.from_file(_stated(folder, _unprovable(chance)))
    return Ways(
        lambda: rank(problem, generate(problem, size)),
        ["lemmas", "problem.p", "--count", size],
        f"generate('problem.p', {size}, _, [])",
    )


def _census(size: int, folder: Path, chance: random.Random) -> Ways:
    axioms = ["CCpqCCqrCpr", "CCNppp", "CpCNpq"]
    problem, total, last = Problem.from_formulas(axioms), 0, -1
    for count in workbench.theorem_counts(problem):
        total, last = total + count, last + 1
        if total >= size:
            break
    return Ways(
        lambda: [level.text() for level in workbench.enumerate_theorems(problem, last)],
        ["enumerate", *(f"--axiom={each}" for each in axioms), "--max-size", last],
    )


def _long_proof(size: int, chance: random.Random) -> Proof:
    """Of `Cpp`, which is weakened and then detached again, over and over."""
    steps = [[2, 1], [3, 1]]
    while len(steps) < size:
        last = len(steps) + 2
        steps += [[1, last], [last + 1, chance.randint(1, last)]]
    return Proof(Problem.from_formulas(["CpCqp", "CCpCqrCCpqCpr"], "Cpp"), steps)


def _converting(source: Format, target: Format) -> Maker:
    def ways(size: int, folder: Path, chance: random.Random) -> Ways:
        file = folder / "proof"
        file.write_text(_long_proof(size, chance).text(source), encoding="utf-8")
        return Ways(
            lambda: workbench.read_proofs(file)[0].text(target),
            ["convert", "proof", "--format", target],
        )

    return ways


def _collection(size: int, folder: Path, chance: random.Random) -> Ways:
    problem, file = Problem.from_file(_stated(folder, _unprovable(chance))), folder / "proofs"
    lemmas = sorted(generate(problem, 4 * size), key=lambda lemma: lemma.number)[:size]
    file.write_text("".join(lemma.proof.text("dstring") for lemma in lemmas), encoding="utf-8")
    axioms = [f"--axiom={each}" for each in problem.axioms()]
    return Ways(
        lambda: [proof.tree_size for proof in workbench.read_proofs(file, problem)[0]],
        ["check", "proofs", *axioms],
    )


def _equation(size: int, folder: Path, chance: random.Random) -> Ways:
    file, term = folder / "group.p", "X"
    laws = ["m(e,X) = X", "m(inv(X),X) = e", "m(m(X,Y),Z) = m(X,m(Y,Z))"]
    file.write_text("".join(f"cnf(law, axiom, {law}).\n" for law in laws), encoding="utf-8")
    for _ in range(size):
        term = f"m({chance.choice(['e', 'm(inv(Y),Y)'])},{term})"
    goal = f"{term} = X"
    return Ways(
        lambda: equation.prove(equation.Theory.from_file(file), goal, route="search"),
        ["equation", "prove", "group.p", "--goal", goal, "--route", "search"],
        f"read_theory('group.p', T), prove_equation(T, \"{goal}\", _, [route(search)])",
    )


def _cuts(size: int, folder: Path, chance: random.Random) -> Ways:
    file, links = folder / "chain.p", [f"~p{n}(X) | p{n + 1}(f(X))" for n in range(size)]
    chance.shuffle(links)
    text = "".join(f"cnf(c, axiom, {each}).\n" for each in ["p0(a)", *links, f"~p{size}(X)"])
    file.write_text(text, encoding="utf-8")
    return Ways(lambda: list(clauses.label_files([file])), ["cuts", "label", "chain.p"])


FEATURES: dict[str, tuple[int, str, Maker]] = {
    "read": (100, "axioms", _reading),
    "deduce": (20, "implications", _deduction),
    "search": (1_000_000, "inferences", _search),
    "lemmas": (1000, "lemmas", _lemmas),
    "enumerate": (1000, "theorems", _census),
    "check": (200, "proofs", _collection),
    "metamath": (500, "steps", _converting("meredith", "metamath")),
    "html": (500, "steps", _converting("summary", "html")),
    "tstp": (500, "steps", _converting("tstp", "tstp")),
    "equation": (3, "factors", _equation),
    "cuts": (5, "clauses", _cuts),
}


def sweep(features: Sequence[str] = (), seed: int = 0) -> Iterator[Timing]:
    """By default every feature, but `cuts` only if E is on PATH."""
    if unknown := set(features) - set(FEATURES):
        raise BadInput(f"{min(unknown)} is not a feature; there are {', '.join(FEATURES)}")
    usable = [name for name in FEATURES if name != "cuts" or PEERS["eprover"].available()]
    for name in features or usable:
        usual, unit, make = FEATURES[name]
        seconds: dict[str, list[float]] = {}
        for size in (usual, 10 * usual):
            with tempfile.TemporaryDirectory() as folder:
                ways = make(size, Path(folder), random.Random(seed))
                if size == usual:
                    ways.python()  # What loads at the first use is start-up.
                for interface, took in _timed(ways, Path(folder)):
                    seconds.setdefault(interface, []).append(took)
        yield Timing(name, f"{usual:,} {unit}", seconds)


def _timed(ways: Ways, folder: Path) -> Iterator[tuple[str, float]]:
    start = monotonic()
    ways.python()
    yield "Python", monotonic() - start
    yield "Command", _command(ways.command, folder)
    if ways.prolog:
        goal = f"{ways.prolog}, writeln(done)"
        yield "Prolog", _command(["swipl", "-g", goal, "-t", "halt"], folder)


def _command(arguments: Sequence[object], folder: Path) -> float:
    command = [sys.executable, "-P", "-m", "lemmata", *map(str, arguments)]
    finished = run_limited(command, MOST_SECONDS, folder=folder)
    if not finished.output and finished.seconds < MOST_SECONDS:
        raise PrologError(f"lemmata {arguments[0]} failed: {finished.errors}")
    return finished.seconds
