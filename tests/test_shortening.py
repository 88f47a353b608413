"""Shortening proofs."""

import itertools
import random
import signal
import subprocess

import lemmata
import oracle
import pytest
from lemmata import Lemma, Problem, Proof, Strategy
from lemmata.bridge.engine import Task
from lemmata.lemmas import Table
from lemmata.workbench import parse_proofs, shorten_all
from lemmata.workbench.rounds import cost
from support import LEMMATA, SYLLOGISM, TRANSPOSITION, K, S, hear_ctrl_c

CHURCH = [K, S, TRANSPOSITION]


def searched_again(proof, search, width, seed=0, most=1):
    """The first proofs that one round gives."""
    request = ["economise", proof.problem.term, [[proof.steps, proof.roots]], search, width, seed]
    with Task("workbench", request) as task:
        dags = itertools.chain.from_iterable(task.results())
        return [Proof(proof.problem, *dag) for dag in itertools.islice(dags, most)]


@pytest.mark.parametrize("measure", ["tree", "dag"])
def test_a_search_proves_the_same_and_often_in_fewer_steps(measure):
    lemmas = lemmata.generate(Problem.from_formulas(CHURCH), 600)
    gains = 0
    for seed, lemma in enumerate(random.Random(2).sample(list(lemmas), 25)):
        given = Proof(lemma.as_problem(), lemma.proof.steps, lemma.proof.roots)
        [found] = searched_again(given, measure, 5, seed)
        assert oracle.proves(CHURCH, found.steps, lemma.formula, found.roots[0])
        assert measure == "dag" or found.tree_size <= given.tree_size
        gains += cost(found, measure) < cost(given, measure)
    assert gains


def test_the_backward_search_gains_on_the_stock():
    goal = "CCNpCNqrCNCNpqr"
    proof = lemmata.prove(Problem.from_formulas(CHURCH, goal), inferences=10**8).proof
    stocked, better = searched_again(proof, "tree", 6, most=2)
    assert oracle.proves(CHURCH, better.steps, goal)
    assert better.tree_size < stocked.tree_size < proof.tree_size


def test_psp_levels_give_another_proof():
    proof = lemmata.prove(Problem.from_formulas(CHURCH, "CNNpp"), inferences=10**8).proof
    [found] = searched_again(proof, "psp", 6)
    assert oracle.proves(CHURCH, found.steps, "CNNpp")


@pytest.mark.parametrize("name", ["ccs", "macros"])
def test_selected_lemmas_take_compression_further(name):
    problem = Problem.from_formulas(CHURCH, "CCpqCNNpNNq")
    strategy = Strategy.named(name).replace(max_level=0, goal_share=10**6)
    options = {"strategy": strategy, "inferences": 1_000_000}
    assert lemmata.prove(problem, **options).proof is None
    wanted = Problem.from_formulas(CHURCH, ["CNNpp", "CpNNp", SYLLOGISM, "CCqrCCpqCpr"])
    known = lemmata.prove(wanted, inferences=10**8).proof
    table = Table(problem, [list(step) for step in known.steps])
    proof = lemmata.prove(problem, lemmas=[Lemma(table, n) for n in known.roots], **options).proof
    assert oracle.proves(CHURCH, proof.steps, "CCpqCNNpNNq")


def test_a_proof_by_deduction_comes_down_to_the_known_minimum():
    problem = Problem.from_formulas(CHURCH, [SYLLOGISM, "CNNpp"])
    proof = lemmata.prove(problem, route="deduction", inferences=10**8).proof
    assert searched_again(proof, "tree", 8)[0].tree_size == 7 + 8 < proof.tree_size


def test_a_line_that_proves_more_than_its_place_needs_is_replaced():
    problem = Problem.from_formulas(CHURCH, "CpCpp")
    [found] = searched_again(Proof(problem, [[2, 1], [4, 1], [1, 5]]), "tree", 5)
    assert found.tree_size == 0


def test_the_proofs_of_a_collection_share_their_lines():
    [given] = parse_proofs("DDD211DD211\nDD211\n", Problem.from_formulas(CHURCH))
    assert [each.tree_size for each in shorten_all(given, time=1e-9)] == [2, 2]


def test_the_best_so_far_survives_ctrl_c(tmp_path):
    (tmp_path / "proofs").write_text("D1DD2D1DD211DD211\nDD211\nDD2D121\n")
    command = [*LEMMATA, "shorten", tmp_path / "proofs", "--format", "dstring", "--time", "3"]
    command += [f"--axiom={axiom}" for axiom in CHURCH]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c
    ) as child:
        assert child.stderr.readline() == "proofs: 8 to 3\n"
        child.send_signal(signal.SIGINT)
        assert child.stdout.read().split() == ["D1DD211", "DD211", "DD2D121"]
    assert child.returncode == 130
