"""The census of theorems, smallest proofs, and further rules."""

import json

import lemmata
import oracle
import pytest
from lemmata import Problem
from lemmata.workbench import (
    Collection,
    enumerate_theorems,
    parse_proofs,
    proof_of,
    rebase,
    smallest_proof,
    theorem_counts,
)
from support import LUKASIEWICZ, RULE, TRANSPOSITION, K, S, run

MODAL = f"""{RULE}cnf(k, axiom, t(i(P,i(Q,P)))).
cnf(box, axiom, t(i(l(i(P,Q)),i(l(P),l(Q))))).
cnf(nec, axiom, ~t(P) | t(l(P))).
cnf(goal, negated_conjecture, ~t(i(l(a),l(i(b,a))))).
"""
DISJUNCTIVE = """cnf(mp, axiom, t(Q) | ~t(or(not(P),Q)) | ~t(P)).
cnf(add, axiom, t(or(not(P),or(Q,P)))).
cnf(perm, axiom, t(or(not(or(P,Q)),or(Q,P)))).
cnf(goal, negated_conjecture, ~t(or(or(b,a),not(a)))).
"""


def naive_census(axioms, last):
    """Over every D-term, with none pruned."""
    seen = []
    for size in range(last + 1):
        own = {pair.formula for pair in lemmata.enum_dterm_mgt_pairs(axioms, size)}
        yield {f for f in own if not any(subsumes(g, f) for g in [*seen, *own - {f}])}
        seen += own


def subsumes(general, special):
    return oracle.proves([general], [], special)


@pytest.mark.parametrize(
    ("axioms", "last"), [([K, S, TRANSPOSITION], 3), ([LUKASIEWICZ], 6), (["Cpp", "CCppCpp"], 4)]
)
def test_the_census_is_the_naive_one(axioms, last):
    levels = list(enumerate_theorems(Problem.from_formulas(axioms), last))
    assert [set(level.formulas) for level in levels] == list(naive_census(axioms, last))
    for level in levels:
        for lemma, formula in zip(level.lemmas, level.formulas, strict=True):
            assert (lemma.proof.tree_size, lemma.formula) == (level.size, formula)


def test_the_counts_are_pmgenerators():
    done = run("enumerate", "--axiom", "CCCCCpqCNrNsrtCCtpCsp", "--max-size", 12, "--counts")
    assert json.loads(done.stdout) == [1, 1, 1, 3, 7, 10, 13, 19, 37, 56, 87, 140, 227]
    assert [*theorem_counts(Problem.from_formulas([K, S, TRANSPOSITION]), 6)] == [
        3,
        6,
        12,
        38,
        89,
        229,
        672,
    ]


def test_a_census_resumes_and_its_listing_can_be_checked(tmp_path):
    args = ["enumerate", "--axiom", K, "--axiom", S, "--max-size"]
    run(*args, 3, "--work", tmp_path / "work")
    resumed = run(*args, 5, "--work", tmp_path / "work").stdout
    assert resumed == run(*args, 5).stdout
    assert (tmp_path / "work").read_text().count("\n") == 5
    assert len(parse_proofs(resumed)[0]) == resumed.count("=")


def test_a_smallest_proof_has_the_size_at_which_its_theorem_is_new():
    axioms = [K, S, TRANSPOSITION]
    *_, level = enumerate_theorems(Problem.from_formulas(axioms), 7)
    for formula in level.formulas[::300]:
        problem = Problem.from_formulas(axioms, formula)
        assert smallest_proof(problem, 8).tree_size == 7
        assert smallest_proof(problem, 6) is None


@pytest.mark.parametrize(("text", "rule"), [(MODAL, "nec("), (DISJUNCTIVE, "mp(")])
def test_further_rules_are_constructors_of_proofs(text, rule):
    problem = Problem.from_tptp(text)
    proof = lemmata.prove(problem, inferences=3_000_000).proof
    assert f"= {rule}" in str(proof) and "hyperresolution" in proof.text("tstp")
    assert Problem.from_tptp(problem.to_tptp()).fingerprint() == problem.fingerprint()


@pytest.mark.parametrize("goal", ["i(l(a),l(i(b,a)))", "i(a,i(b,i(c,b)))"])
@pytest.mark.parametrize("format", ["json", "tstp", "dstring"])
def test_a_proof_is_read_back_whether_or_not_it_uses_further_rules(goal, format):
    problem = Problem.from_tptp(MODAL.replace("i(l(a),l(i(b,a)))", goal))
    outcome = lemmata.prove(problem, inferences=3_000_000)
    text = json.dumps(outcome.to_json()) if format == "json" else outcome.proof.text(format)
    [collection] = parse_proofs(text, problem)
    [again] = parse_proofs(collection.json_lines())
    for each in (collection, again):
        assert proof_of(each, problem).theorems() == outcome.proof.theorems()


def test_rules_are_shown_as_rules_and_survive_scrambling():
    problem = Problem.from_tptp(MODAL.replace("l(", "necessary("))
    assert sorted(problem.axioms()[-problem.rule_count() :]) == ["Cpq, p |- q", "p |- Lp"]
    scrambled = Problem.from_tptp(problem.scrambled(1))
    assert scrambled.rule_count() == 2 and scrambled.without_further_rules()
    assert scrambled.fingerprint() == problem.fingerprint()


def test_a_rule_is_not_packed_rebased_or_called_independent():
    problem = Problem.from_tptp(MODAL)
    proof = lemmata.prove(problem, inferences=3_000_000).proof
    for refused in (problem.packed, lambda: rebase(Collection.of(proof), [K, S])):
        with pytest.raises(lemmata.BadInput, match="detachment"):
            refused()
    asked = [each.number for each in lemmata.independent(problem, time=0.05, jobs=1)]
    assert asked == list(range(1, problem.axiom_count - 1))


def test_a_rule_is_not_an_implication():
    """If necessitation were P -> l(P), this would follow."""
    goal = MODAL.replace("~t(i(l(a),l(i(b,a))))", "~t(i(a,l(a)))")
    assert not lemmata.prove(Problem.from_tptp(goal), inferences=2_000_000).status.proved


def test_a_proof_by_detachment_alone_is_a_plain_one():
    text = MODAL.replace("~t(i(l(a),l(i(b,a))))", "~t(i(a,i(b,i(c,b))))")
    assert lemmata.prove(Problem.from_tptp(text), time=60).proof.steps == [[1, 1]]
