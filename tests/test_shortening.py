"""Shortening proofs."""

import random
import signal
import subprocess

import lemmata
import oracle
import pytest
from lemmata import Problem, Proof
from lemmata.bridge.engine import call
from lemmata.workbench import parse_proofs, shorten_all
from support import LEMMATA, SYLLOGISM, TRANSPOSITION, K, S

CHURCH = [K, S, TRANSPOSITION]


def searched_again(proof, measure, width, seed=0):
    dags = call(
        "workbench",
        "economise",
        proof.problem.term,
        [proof.steps, proof.roots],
        measure,
        width,
        seed,
    )
    return Proof(proof.problem, *dags[0]) if dags else proof


@pytest.mark.parametrize("measure", ["tree", "dag"])
def test_a_search_never_gives_a_larger_proof(measure):
    lemmas = lemmata.generate(Problem.from_formulas(CHURCH), 600)
    gains = 0
    for seed, lemma in enumerate(random.Random(2).sample(list(lemmas), 25)):
        given = Proof(lemma.as_problem(), lemma.proof.steps, lemma.proof.roots)
        found = searched_again(given, measure, 2, seed)
        size = "tree_size" if measure == "tree" else "compacted_size"
        assert oracle.proves(CHURCH, found.steps, lemma.formula, found.roots[0])
        assert getattr(found, size) <= getattr(given, size)
        gains += getattr(found, size) < getattr(given, size)
    assert gains


def test_a_proof_by_deduction_comes_down_to_the_known_minimum():
    problem = Problem.from_formulas(CHURCH, [SYLLOGISM, "CNNpp"])
    proof = lemmata.prove(problem, route="deduction", inferences=10**8).proof
    assert searched_again(proof, "tree", 100).tree_size == 7 + 8 < proof.tree_size


def test_a_line_that_proves_more_than_its_place_needs_is_replaced():
    problem = Problem.from_formulas(CHURCH, "CpCpp")
    assert searched_again(Proof(problem, [[2, 1], [4, 1], [1, 5]]), "tree", 1).tree_size == 0


def test_the_proofs_of_a_collection_share_their_lines():
    [given] = parse_proofs("DDD211DD211\nDD211\n", Problem.from_formulas(CHURCH))
    assert [each.tree_size for each in shorten_all(given, time=1e-9)] == [2, 2]


def test_the_best_so_far_survives_ctrl_c(tmp_path):
    (tmp_path / "proofs").write_text("D1DD2D1DD211DD211\nDD211\nDD2D121\n")
    command = [*LEMMATA, "shorten", tmp_path / "proofs", "--format", "dstring", "--time", "3"]
    command += [f"--axiom={axiom}" for axiom in CHURCH]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as child:
        assert child.stderr.readline() == "proofs: 8 to 3\n"
        child.send_signal(signal.SIGINT)
        assert child.stdout.read().split() == ["D1DD211", "DD211", "DD2D121"]
    assert child.returncode == 130
