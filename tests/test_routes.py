"""The deduction and algebra routes, against naive oracles."""

import itertools
import os
import random

import oracle
import pytest
from lemmata import BadInput, Problem, catalogue, prove
from lemmata.experiments.tautologies import tautology
from support import SYLLOGISM, TRANSPOSITION, K, S, needs_e, run

B, C, W, IDENTITY = "CCqrCCpqCpr", "CCpCqrCqCpr", "CCpCpqCpq", "Cpp"
WAJSBERG = [K, SYLLOGISM, "CCCpqqCCqpp", TRANSPOSITION]
LINEARITY = "CCCpqCqpCqp"


def outcome_of(axioms, goal, route="deduction", **options):
    options = {"time": 60, "jobs": 1, "store": False} | options
    outcome = prove(Problem.from_formulas(axioms, goal), route=route, **options)
    if outcome.proof:
        assert oracle.proves(axioms, outcome.proof.steps, goal, outcome.proof.roots[0])
    return outcome


def basis(name):
    return list(catalogue.system(name).axioms.values())


def random_theorems(axioms, chance, count):
    """Instances of what random detachments give, with variables identified and replaced."""
    lines = [oracle.parse(axiom) for axiom in axioms]
    arrow = axioms[0][0]
    while len(lines) < 12 * count:
        found = oracle.detach(chance.choice(lines), chance.choice(lines), arrow)
        if found is not None and len(oracle.polish(found)) < 70:
            lines.append(found)
    for line in sorted(set(lines), key=lambda each: -len(oracle.polish(each)))[:count]:
        values = [chance.choice([k, k, k, 0, (arrow, 1, k)]) for k in range(40)]
        yield oracle.polish(oracle.substitute(line, values.__getitem__))


@pytest.mark.parametrize(
    "system", ["church", "lukasiewicz", "tarski-bernays", "church-falsehood", "wajsberg-falsehood"]
)
def test_from_a_complete_basis_the_tautologies_are_proved_and_the_rest_refuted(system):
    chance, axioms, seen = random.Random(system), basis(system), set()
    for _ in range(14):
        goal = oracle.polish(oracle.random_formula(chance, chance.randint(6, 14)))
        if "falsehood" in system:
            goal = goal.replace("N", "").replace("p3", "O")
        elif system == "tarski-bernays":
            goal = goal.replace("N", "")
        valid = oracle.is_tautology(oracle.parse(goal))
        seen.add(valid)
        assert outcome_of(axioms, goal).status == ("Theorem" if valid else "GaveUp")
        refutation = outcome_of(axioms, goal, "refutation", inferences=700_000)
        assert refutation.status.refuted != valid
    assert seen == {True, False}


@pytest.mark.parametrize("size", [25, 120])
def test_the_default_route_proves_long_tautologies(size):
    chance = random.Random(size)
    for _ in range(3):
        goal = tautology(size, True, chance)
        assert oracle.is_tautology(oracle.parse(goal))
        assert outcome_of([K, S, TRANSPOSITION], goal, "auto").proof


def test_contraposition_and_the_double_negations_are_a_basis_without_further_search():
    problem = Problem.from_formulas([K, S, "CCpqCNqNp", "CNNpp", "CpNNp"], "CCpqCCNpqq")
    assert prove(problem, route="deduction", inferences=1000).proof


def test_a_tautology_that_needs_many_cases():
    clauses = [
        "".join(f"C{sign}{atom}" for sign, atom in zip(signs, "pqrs", strict=True)) + "t"
        for signs in itertools.product(["", "N"], repeat=4)
    ]
    goal = "".join(f"C{clause}" for clause in clauses) + "t"
    assert outcome_of([K, S, TRANSPOSITION], goal).route == "deduction"


def test_a_conjunction_of_unrelated_tautologies_is_taken_apart():
    parts = [f"CCp{k}Cq{k}r{k}CNCp{k}Nq{k}r{k}" for k in range(1, 17)]
    while len(parts) > 1:
        parts = [*parts[2:], f"NC{parts[0]}N{parts[1]}"]
    assert outcome_of([K, S, TRANSPOSITION], parts[0], inferences=1_000_000).proof


@pytest.mark.parametrize(
    "axioms",
    [
        [B, C, IDENTITY],
        [B, C, K],
        [B, C, IDENTITY, W],
        [K, S],
        ["EEpqEqp", "EEEpqrEpEqr"],
        ["EEpqEErqErp"],
        ["EEpEqrErEqp"],
        ["EEEpqEEqprr", "EEEpqrEEsqEEpsr"],
        ["EpEpEEqrEEqsErs"],
    ],
    ids=" ".join,
)
def test_theorems_made_by_detachment_are_proved_by_deduction(axioms):
    for goal in random_theorems(axioms, random.Random(1), 5):
        outcome = outcome_of(axioms, goal)
        assert (outcome.status, outcome.route) == ("Theorem", "deduction"), goal


@pytest.mark.parametrize(
    ("axioms", "goal"),
    [([B, C, IDENTITY], K), ([B, C, K], W), ([B, C, IDENTITY, W], K), ([K, S], "CCCpqpp")],
)
def test_a_weaker_logic_does_not_prove_a_stronger_law(axioms, goal):
    assert not outcome_of(axioms, goal, inferences=500_000).proof
    assert outcome_of(axioms, goal, "auto").matrix


def test_connectives_are_found_under_any_names_and_others_are_atoms():
    axioms = ["f(P,f(Q,P))", "f(f(P,f(Q,R)),f(f(P,Q),f(P,R)))", "f(f(z(P),z(Q)),f(Q,P))"]
    axioms.append("f(n(P),P)")  # This n is no negation.
    goal = "f(f(z(n(g(P,Q))),Q),f(z(Q),z(z(n(g(P,Q))))))"
    problem = Problem.from_formulas(axioms, goal)
    assert prove(problem, route="deduction", jobs=1).route == "deduction"
    false = Problem.from_formulas(axioms, "f(n(P),f(n(Q),z(P)))")
    assert not prove(false, route="deduction", inferences=500_000).proof


def test_ground_axioms_serve_as_premises_and_each_conjunct_is_proved():
    logic = ["i(P,i(Q,P))", "i(i(P,i(Q,R)),i(i(P,Q),i(P,R)))"]
    premises = [f"i(a{k},a{k + 1})" for k in range(30)]
    problem = Problem.from_formulas([*logic, *premises], ["i(a0,a30)", "i(i(a20,P),i(a3,P))"])
    outcome = prove(problem, route="deduction", jobs=1)
    assert outcome.proof.theorems("term") == ["i(a0,a30)", "i(i(a20,P),i(a3,P))"]


def test_names_and_order_do_not_change_the_proof():
    problem = Problem.from_formulas(basis("lukasiewicz"), tautology(25, True, random.Random(3)))
    twins = [problem, *(Problem.from_tptp(problem.scrambled(seed)) for seed in range(2))]
    outcomes = [prove(each, inferences=20_000_000) for each in twins]
    assert len({(each.route, each.inferences, each.proof.tree_size) for each in outcomes}) == 1


def test_a_subproof_gives_way_to_a_smaller_one():
    assert outcome_of([K, S, TRANSPOSITION, "CCCpqpp"], "CCCpqpp").proof.steps == []


@needs_e
@pytest.mark.parametrize("goal", [LINEARITY, "CCpqCNqNp", "CNCpqNq", "CCCpqqCNpq"])
def test_the_algebra_route_proves_many_valued_theses(goal):
    outcome = outcome_of(WAJSBERG, goal, "algebra")
    assert (outcome.status, outcome.route) == ("Theorem", "algebra")


@needs_e
def test_the_algebra_route_proves_theorems_made_by_detachment():
    for goal in random_theorems(WAJSBERG, random.Random(2), 8):
        assert outcome_of(WAJSBERG, goal, "algebra").proof, goal


@needs_e
def test_the_default_route_comes_to_algebra_from_a_packed_and_scrambled_axiom():
    packed = Problem.from_formulas(WAJSBERG, LINEARITY).packed()
    assert prove(Problem.from_tptp(packed.scrambled(1)), jobs=1, time=100).route == "algebra"


def test_without_e_the_other_routes_run_and_doctor_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not outcome_of(WAJSBERG, LINEARITY, "auto", inferences=8_000_000).proof
    with pytest.raises(BadInput, match="eprover"):
        outcome_of(WAJSBERG, LINEARITY, "algebra")
    assert "the route `algebra` needs it" in run("doctor").stdout


def test_a_false_word_from_e_is_no_proof(tmp_path, monkeypatch):
    liar = tmp_path / "eprover"
    liar.write_text(
        "#!/bin/sh\necho '# SZS status Unsatisfiable'\n"
        "echo 'cnf(c, plain, ($false), inference(sr,[status(thm)],[goal, e1])).'\n"
    )
    liar.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert not outcome_of(WAJSBERG, W, "algebra", inferences=20_000_000).proof


def test_the_tautology_experiment_resumes_and_plots(tmp_path):
    command = ["experiment", "tautologies", "church", "sk-peirce", "--count", 2, "--time", 60]
    first = run(*command, "--size", 10, "--size", 30, "--jobs", 1, "--out", tmp_path)
    assert "| 30           | 2 " in first.stdout
    again = run(*command, "--size", 10, "--size", 30, "--jobs", 1, "--out", tmp_path)
    assert (again.stdout, again.stderr) == (first.stdout, "")
    assert "<svg" in (tmp_path / "report.html").read_text()
    assert run(*command[:2], "bck", "--out", tmp_path).returncode == 2


@needs_e
def test_both_routes_run_at_the_toplevel():
    axioms = ",".join(f'"{axiom}"' for axiom in WAJSBERG)
    for route, goal in [("algebra", LINEARITY), ("deduction", "CCpCqCrsCrCpCqs")]:
        query = f'prove([{axioms}]-"{goal}", outcome(S,_,[By|_]), [route({route})]), print(S-By)'
        assert (
            run("swipl", "-q", "-g", query, "-t", "halt").stdout == f"'Theorem'-strategy({route})"
        )
