"""Random tautologies of growing size, proved from classical bases."""

import random
from collections.abc import Sequence

from matplotlib.figure import Figure

from ..bridge.errors import BadInput
from ..catalogue import System
from ..journal import Journal, Record, digest, run_missing
from ..learn.training import Report
from ..problem import Problem
from ..prover import prove

Sized = dict[int, list[Record]]


def tautology(implications: int, negations: bool, chance: random.Random) -> str:
    """In Polish notation. Its conclusion is not among its premises.

    The tree of implications is drawn by uniform splits. There is an atom for every five of them,
    from 2 to 12, and with `negations` each subformula has a chance of one in five to be negated.
    """
    atoms = min(max(implications // 5, 2), 12)
    true = (1 << (1 << atoms)) - 1
    columns = [true // ((1 << (1 << atom)) + 1) for atom in range(atoms)]

    def draw(size: int) -> tuple[list[str], int]:
        """The premises and then the conclusion, and the truth table."""
        if size:
            split = chance.randrange(size)
            (left, antecedent), (right, consequent) = draw(split), draw(size - 1 - split)
            parts, bits = [_joined(left), *right], true & ~antecedent | consequent
        else:
            atom = chance.randrange(atoms)
            parts, bits = [f"p{atom + 1}"], columns[atom]
        if negations and chance.random() < 0.2:
            return [f"N{_joined(parts)}"], true & ~bits
        return parts, bits

    while True:
        parts, bits = draw(implications)
        if bits == true and parts[-1] not in parts[:-1]:
            return _joined(parts)


def _joined(parts: Sequence[str]) -> str:
    return "".join(f"C{premise}" for premise in parts[:-1]) + parts[-1]


def problem(system: System, size: int, number: int, seed: int) -> Problem:
    if "peirce" not in system.theses:
        raise BadInput(f"{system.name} is not a basis of classical logic")
    goal = tautology(size, "clavius" in system.theses, random.Random(f"{seed} {size} {number}"))
    name = f"{system.name}/{size}-{number}"
    return Problem.from_formulas(system.axioms.values(), goal, name=name)


def run(
    systems: Sequence[System],
    sizes: Sequence[int],
    count: int,
    seed: int,
    seconds: float,
    jobs: int | None,
    journal: Journal,
    report: Report,
) -> Sized:
    """`count` tautologies of each size in implications, dealt in turn to the systems."""

    def one(each: Problem) -> Record:
        outcome = prove(each, time=seconds, jobs=jobs, store=False)
        solved = outcome.status.proved and outcome.seconds <= seconds
        [[goal]] = each.goals("term")
        facts = {"solved": solved, "connectives": goal.count("("), "tptp": each.to_tptp()}
        return outcome.to_json() | facts

    results: Sized = {}
    for size in sizes:
        problems = [problem(systems[n % len(systems)], size, n, seed) for n in range(count)]
        keys = [digest([each.term, seconds, jobs]) for each in problems]
        for _, record in run_missing(journal, one, dict(zip(keys, problems, strict=True)), 1):
            report("{problem}: {status}, {seconds:.2f} s".format(**record))
        results[size] = [journal.records[key] for key in keys]
    return results


def growth(results: Sized) -> Figure:
    """Time and proof size against the connectives of the goal."""
    proved = [record for records in results.values() for record in records if record["solved"]]
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    time, size = figure.subplots(1, 2)
    for name in dict.fromkeys(record["problem"].partition("/")[0] for record in proved):
        own = [record for record in proved if record["problem"].startswith(f"{name}/")]
        connectives = [record["connectives"] for record in own]
        time.scatter(connectives, [record["seconds"] for record in own], s=8, label=name)
        size.scatter(connectives, [record["proof"]["compacted_size"] for record in own], s=8)
    time.set(xlabel="connectives", ylabel="wall seconds")
    size.set(xlabel="connectives", ylabel="compacted size of the proof")
    for axes in (time, size):
        axes.set_ylim(bottom=0)
        axes.grid(alpha=0.3)
    if proved:
        figure.legend(loc="outside right upper", fontsize="small")
    return figure
