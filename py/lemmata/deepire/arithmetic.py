"""Problems of integer arithmetic to try Deepire on, each true by its construction.

The goal is an inequality that grows from `a < b`, a step at a time, by the laws of order and by
axioms that a function is increasing or exceeds its argument.
"""

import random
from pathlib import Path

from ..bridge.errors import BadInput
from ..files import write_whole

Term = tuple["str | Term", ...]

TPTP = {"<": "$less", "+": "$sum"}
CONSTANTS, FUNCTIONS = "abcd", "fgh"


def write_problems(folder: Path, count: int, seed: int = 0) -> list[Path]:
    """Writes distinct problems, in TF0 and in SMT-LIB by turns."""
    chance = random.Random(seed)
    goals: dict[Term, None] = {}
    while len(goals) < count:
        goals[_goal(chance, 2 + len(goals).bit_length() // 4)] = None
    files = [folder / f"order-{n:04}{'.smt2' if n % 2 else '.p'}" for n in range(count)]
    if taken := next((file for file in files if file.exists()), None):
        raise BadInput(f"{taken} exists")
    folder.mkdir(parents=True, exist_ok=True)
    for file, goal in zip(files, goals, strict=True):
        write_whole(file, (_tf0(goal) if file.suffix == ".p" else _smt(goal)).encode())
    return files


def _goal(chance: random.Random, steps: int) -> Term:
    low: Term = ("a",)
    high: Term = ("b",)
    for _ in range(chance.randint(2, steps + 1)):
        other = (chance.choice("abd"),)
        low, high = chance.choice(
            [
                (low, ("f", high)),
                (low, ("h", high)),
                (("g", low), ("g", high)),
                (("h", low), ("h", high)),
                (low, ("+", high, ("c",))),
                (("+", low, other), ("+", high, other)),
                (("+", other, low), ("+", high, other)),
            ]
        )
    return "<", low, high


def _axioms() -> list[tuple[str, Term | None, Term]]:
    """Each is its variables, perhaps a condition, and a conclusion."""
    x, y = ("X",), ("Y",)
    return [
        ("", None, ("<", ("a",), ("b",))),
        ("", None, ("<", ("0",), ("c",))),
        *(("X", None, ("<", x, (name, x))) for name in "fh"),
        *(("XY", ("<", x, y), ("<", (name, x), (name, y))) for name in "gh"),
    ]


def _tf0(goal: Term) -> str:
    def text(term: str | Term) -> str:
        name = TPTP.get(str(term[0]), str(term[0]))
        return f"{name}({','.join(map(text, term[1:]))})" if term[1:] else name

    lines = [f"tff({name}, type, {name}: $int)." for name in CONSTANTS]
    lines += [f"tff({name}, type, {name}: $int > $int)." for name in FUNCTIONS]
    for number, (names, condition, fact) in enumerate(_axioms()):
        body = f"({text(condition)} => {text(fact)})" if condition else text(fact)
        prefix = f"![{', '.join(f'{name}: $int' for name in names)}]: " if names else ""
        lines.append(f"tff(law{number}, axiom, {prefix}{body}).")
    return "\n".join([*lines, f"tff(goal, conjecture, {text(goal)}).\n"])


def _smt(goal: Term) -> str:
    def text(term: str | Term) -> str:
        return f"({term[0]} {' '.join(map(text, term[1:]))})" if term[1:] else str(term[0])

    lines = ["(set-logic UFLIA)", *(f"(declare-const {name} Int)" for name in CONSTANTS)]
    lines += [f"(declare-fun {name} (Int) Int)" for name in FUNCTIONS]
    for names, condition, fact in _axioms():
        body = f"(=> {text(condition)} {text(fact)})" if condition else text(fact)
        bound = " ".join(f"({name} Int)" for name in names)
        lines.append(f"(assert (forall ({bound}) {body}))" if names else f"(assert {body})")
    return "\n".join([*lines, f"(assert (not {text(goal)}))", "(check-sat)\n"])
