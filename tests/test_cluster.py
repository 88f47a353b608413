"""Runs on a Dask cluster of two local workers, beside the same runs here."""

import json
import os
import pickle
import shutil
import signal
import subprocess

import lemmata
import pytest
from lemmata import Problem, catalogue
from lemmata.learn import training
from lemmata.parcel import Parcel
from support import (
    AXIOMS,
    ENDLESS,
    GOAL,
    LEMMATA,
    RULE,
    TRANSPOSITION,
    K,
    S,
    eventually,
    needs_e,
    run,
)

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": None}
    with (
        distributed.LocalCluster(host="127.0.0.1", **options) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        yield client


@pytest.fixture
def address(client):
    return client.scheduler.address


def results(folder):
    records = map(json.loads, (folder / "results.jsonl").read_text().splitlines())
    facts = "status", "proof", "inferences", "route"
    return {each["key"]: [each.get(fact) for fact in facts] for each in records}


def busy(client):
    return any(client.run(lambda dask_worker: dask_worker.state.executing_count).values())


def test_a_benchmark_gives_the_local_results_though_a_worker_is_killed(client, address, tmp_path):
    catalogue.write(catalogue.pairings([catalogue.system("church")])[:8], tmp_path / "problems")
    args = ["bench", "problems", "--prover", "lemmata@100", "--inferences", "300000"]
    assert run(*args, "--out", "here", "--parallel", 2, cwd=tmp_path).returncode == 0
    command = [*LEMMATA, *args, "--out", "there", "--scheduler", address]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as child:
        while "[4/8]" not in (line := child.stderr.readline()):
            assert line
        os.kill(min(client.run(os.getpid).values()), signal.SIGKILL)
        child.stderr.read()
    assert child.returncode == 0
    assert len(results(tmp_path / "here")) == 8
    assert results(tmp_path / "there") == results(tmp_path / "here")


def test_labels_are_the_local_ones(address, tmp_path):
    problems = catalogue.pairings([catalogue.system("frege")])[:6]

    def labels(folder):
        examples = training.collect(problems, training.Labelling(100_000), tmp_path / folder)
        return [each.to_json() for each in examples]

    here = labels("here")
    with lemmata.cluster(address):
        assert labels("there") == here != []


def test_a_portfolio_gives_the_local_proof(address):
    problem = Problem.from_formulas([K, S, TRANSPOSITION], "CCpqCNqNp")
    strategies = [lemmata.Strategy.named(name) for name in ("connection", "steady")]
    options = {"strategy": strategies, "jobs": 2, "inferences": 1_000_000}
    here = lemmata.prove(problem, **options)
    with lemmata.cluster(address):
        assert lemmata.prove(problem, **options).proof.steps == here.proof.steps


def test_an_experiment_runs_there(address, tmp_path):
    args = ["experiment", "others", "sk/identity", "--prover", "quick", "--ranker", "shipped"]
    result = run(*args, "--select", 5, "--out", tmp_path, "--scheduler", address)
    assert result.returncode == 0, result.stderr
    assert len((tmp_path / "trials.jsonl").read_text().splitlines()) == 3


@needs_e
def test_cuts_are_the_local_ones_and_a_missing_file_is_named(address, tmp_path):
    (tmp_path / "a.p").write_text(RULE + AXIOMS + GOAL)
    args = ["cuts", "label", "a.p", "absent.p", "--json"]
    here, there = (run(*args, *more, cwd=tmp_path) for more in ([], ["--scheduler", address]))
    assert (there.returncode, there.stdout) == (2, here.stdout)


def test_equations_get_the_local_answers(address, tmp_path):
    (tmp_path / "a.p").write_text("cnf(unit, axiom, m(e,X) = X).")
    args = ["equation", "prove", "a.p", "--goal", "m(e,m(e,X)) = X", "--goal", "m(X", "--json"]
    for more in ([], ["--scheduler", address]):
        lines = run(*args, *more, cwd=tmp_path).stdout.splitlines()
        assert [json.loads(line)["status"] for line in lines] == ["Theorem", "SyntaxError"]


def test_tasks_stop_when_the_client_is_killed(client, address):
    command = [*LEMMATA, "prove", *ENDLESS, "--jobs", "3", "--time", "600", "--scheduler", address]
    with subprocess.Popen(command) as child:
        eventually(lambda: busy(client))
        child.kill()
    eventually(lambda: not busy(client))


def test_a_parcel_needs_no_disk_of_its_sender(tmp_path, monkeypatch):
    (tmp_path / "tptp/Axioms").mkdir(parents=True)
    (tmp_path / "tptp/Axioms/outer.ax").write_text(f"include('Axioms/inner.ax').\n{RULE}")
    (tmp_path / "tptp/Axioms/inner.ax").write_text(AXIOMS)
    (tmp_path / "p.p").write_text(f"include('Axioms/outer.ax').\n{GOAL}")
    monkeypatch.setenv("TPTP", str(tmp_path / "tptp"))
    original, sent = Problem.from_file(tmp_path / "p.p"), pickle.dumps(Parcel(tmp_path / "p.p"))
    shutil.rmtree(tmp_path)
    with pickle.loads(sent).opened() as copy:
        assert Problem.from_file(copy) == original


def test_an_address_that_is_not_one_is_refused():
    result = run("prove", "sk/identity", "--scheduler", "nonsense://x")
    assert (result.returncode, "cannot reach" in result.stderr) == (2, True)
