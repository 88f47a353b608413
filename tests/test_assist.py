"""Lemmas for outside provers, their proofs as D-terms, and the experiments."""

import csv
import json
import os
import shutil

import oracle
import pytest
from lemmata import Problem, catalogue, generate
from lemmata.assist import assist
from lemmata.learn.selection import short_of_goal
from support import SYLLOGISM, K, S, run

PROBLEM = Problem.from_formulas([S, K], "Cpp")

RESOLUTION = """% SZS status Unsatisfiable
cnf(c_0_1, axiom, (t(X2)|~t(i(X1,X2))|~t(X1)), file('problem.p', detachment)).
cnf(c_0_2, axiom, (t(i(i(X1,i(X2,X3)),i(i(X1,X2),i(X1,X3))))), file('problem.p', axiom_2)).
cnf(c_0_3, plain, (t(i(i(X1,X2),i(X1,X3)))|~t(i(X1,i(X2,X3)))), inference(spm,[],[c_0_1, c_0_2])).
cnf(c_0_4, axiom, (t(i(X1,i(X2,X1)))), file('problem.p', axiom_1)).
cnf(c_0_5, plain, (t(i(X1,X3))|~t(i(X1,X2))|~t(i(X1,i(X2,X3)))), inference(spm,[],[c_0_1, c_0_3])).
cnf(c_0_6, negated_conjecture, (~t(i(f0,f0))), file('problem.p', goal_1)).
cnf(c_0_7, plain, (t(i(X1,X1))), inference(sr,[],[inference(spm,[],[c_0_5, c_0_4]), c_0_4])).
cnf(c_0_8, negated_conjecture, ($false), inference(sr,[],[c_0_6, c_0_7]), ['proof']).
"""


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    def install(output):
        (tmp_path / "output").write_text(output)
        (tmp_path / "vampire").write_text(f"#!/bin/sh\ncat '{tmp_path}/output'\n")
        (tmp_path / "vampire").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return install


def test_resolution_through_rules_becomes_a_dterm(stand_in):
    stand_in(RESOLUTION)
    assert assist("vampire", PROBLEM).proof.steps == [[1, 2], [3, 2]]


@pytest.mark.parametrize("cut", ["c_0_2", "c_0_5", "c_0_8"])
def test_a_proof_with_a_gap_stays_the_provers_word(stand_in, cut):
    stand_in(RESOLUTION.replace(f"cnf({cut}", f"% cnf({cut}"))
    answer = assist("vampire", PROBLEM)
    assert (answer.word, answer.proof) == ("Unsatisfiable", None)
    assert "not been checked" in answer.sentence()


@pytest.mark.parametrize("peer", ["eprover", "eprover-auto", "vampire", "prover9"])
def test_a_real_peers_proof_from_lemmas_is_checked_from_the_axioms(peer):
    if not shutil.which(peer.removesuffix("-auto")):
        pytest.skip(f"{peer} is not on PATH")
    problem = Problem.from_name("sk/syllogism")
    lemmas = short_of_goal(problem, generate(problem, 300))[:40]
    answer = assist(peer, problem, lemmas, time=60)
    assert oracle.proves(problem.axioms(), answer.proof.steps, SYLLOGISM)


def test_lemmas_that_subsume_the_goal_are_withheld():
    problem = Problem.from_formulas([K, S], "CCppCpp")
    lemmas = generate(problem, 200)
    goal = oracle.parse("CCppCpp")
    short = [text for text in lemmas.formulas() if not oracle.subsumes(oracle.parse(text), goal)]
    assert short_of_goal(problem, lemmas).formulas() == short
    assert len(short) < 200


def test_the_command_labels_a_peers_word(stand_in):
    stand_in("% SZS status Theorem")
    answer = json.loads(
        run("assist", "sk/identity", "--prover", "vampire", "--json", "--time", 20).stdout
    )
    assert (answer["prover_says"], answer["proof"], "status" in answer) == ("Theorem", None, False)


@pytest.fixture
def folder(tmp_path):
    pairings = catalogue.pairings([catalogue.system("sk")], sample=12)
    catalogue.write(pairings, tmp_path / "problems")
    (tmp_path / "problems/=<b>.p").write_text(PROBLEM.to_tptp())
    return tmp_path


def experiment(folder, *args):
    result = run("experiment", *args, "--out", "out", "--parallel", 2, cwd=folder)
    assert result.returncode == 0, result.stderr
    with (folder / "out/results.csv").open() as file:
        rows = list(csv.DictReader(file))
    return result, rows, list(dict.fromkeys(row["condition"] for row in rows))


@pytest.mark.parametrize("protocol", ["split", "paper"])
def test_iterating_reports_its_protocol_and_resumes(folder, protocol):
    args = (
        "iterate",
        "problems",
        "--rounds",
        1,
        "--kind",
        "linear",
        "--protocol",
        protocol,
        "--time",
        1,
    )
    _, rows, conditions = experiment(folder, *args)
    assert conditions == ["sgcd alone", "sgcd, iteration 1"]
    assert rows[0]["problem"] == "'=<b>"
    page = (folder / "out/report.html").read_text()
    assert "<svg" in page
    assert ("no split" in page) == (protocol == "paper")
    again, same, _ = experiment(folder, *args)
    assert (same, "solved" in again.stderr) == (rows, False)


def test_other_provers_get_learned_and_random_lemmas(folder, stand_in):
    stand_in("% SZS status Theorem")
    args = "others", "sk/identity", "--prover", "vampire", "--ranker", "shipped", "--time", 2
    _, rows, conditions = experiment(folder, *args)
    assert conditions == ["vampire alone", "vampire, 200 learned", "vampire, 200 random"]
    assert {row["checked"] for row in rows} == {"0"}


def test_counts_go_from_10_to_500(folder):
    args = "counts", "sk/syllogism", "--prover", "connection", "--ranker", "hand", "--time", 1
    _, _, conditions = experiment(folder, *args)
    assert [name.split()[1] for name in conditions] == [
        "alone",
        "10",
        "25",
        "50",
        "100",
        "200",
        "500",
    ]


def test_rankers_are_compared_on_unseen_systems(folder):
    _, rows, conditions = experiment(folder, "rankers", "smallest", "--count", 2, "--time", 0.2)
    assert (conditions, len(rows)) == (["plain search", "smallest"], 4)
