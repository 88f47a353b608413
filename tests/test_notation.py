"""Formulas in Polish, infix and term notation."""

import random

import oracle
import pytest
from lemmata import BadInput, Problem


def axioms(*texts, **options):
    return Problem.from_formulas(texts, **options).axioms()


@pytest.mark.parametrize(
    "text",
    [
        "CCNpNqCqp",
        " C C Np1 Np2 C p2 p1 ",
        "(~a -> ~b) -> b -> a",
        "(¬p → ¬q) → (q → p)",
        "(~P => ~Q) => (Q => P)",
        "i(i(n(X),n(Y)),i(Y,X))",
        "implies(implies(not(X),not(Y)),implies(Y,X)).",
    ],
)
def test_each_notation_gives_the_same_formula(text):
    assert axioms(text) == ["CCNpNqCqp"]


@pytest.mark.parametrize("notation", ["polish", "infix", "term"])
def test_what_is_written_reads_back(notation):
    rng = random.Random(0)
    for _ in range(100):
        formula = oracle.normal(oracle.random_formula(rng, rng.randint(2, 12)))
        [text] = Problem.from_formulas(oracle.polish(formula)).axioms(notation)
        assert oracle.parse(*axioms(text)) == formula


@pytest.mark.parametrize(
    ("text", "column"), [("CpCq", 5), ("Cpqr", 4), ("CpZq", 3), ("p -> (q", 8), ("", 1)]
)
def test_a_bad_formula_has_its_position(text, column):
    with pytest.raises(BadInput, match="axiom 2") as caught:
        axioms("Cpp", text)
    assert (caught.value.status, caught.value.column) == ("SyntaxError", column)


def test_an_unclear_arrow_is_asked_for():
    with pytest.raises(BadInput, match="name the arrow"):
        axioms("f(X,X)", "g(X,X)")
    assert Problem.from_formulas(["f(X,X)", "g(X,X)"], arrow="g").axiom_count == 2


def test_deep_polish_is_refused():
    with pytest.raises(BadInput, match="nested"):
        axioms("N" * 5000 + "p")


def test_random_text_is_read_or_refused_and_never_crashes():
    rng = random.Random(2)
    pieces = [*"CCNEpqqX0(),.'~&|→ \0", "->", "i(", "$true", "\ud800"]
    read = 0
    for _ in range(3000):
        try:
            axioms("".join(rng.choices(pieces, k=rng.randint(1, 6))))
            read += 1
        except BadInput:
            pass
    assert 50 < read < 2000


def test_a_formula_with_no_sign_is_not_written_as_infix():
    assert Problem.from_formulas(["CpCqp", "f(P)"]).axioms("infix")[1] == "f(P)"
