"""Guidance from derivation history: the model, layered selection, Vampire, E and SGCD."""

import json
import random
import shutil
from pathlib import Path

import pytest
from lemmata import BadInput, deepire
from lemmata.deepire import Deepire, Guidance, vampire
from lemmata.deepire.arithmetic import write_problems
from lemmata.deepire.fitting import fit
from lemmata.deepire.history import Step, clause_key, trace
from lemmata.deepire.layered import Passive
from lemmata.deepire.model import Judge
from sets import write_inclusions
from support import needs_e, run

needs_vampire = pytest.mark.skipif(not shutil.which("vampire"), reason="needs vampire on PATH")


def history(seed):
    """Random steps. A clause is useful unless it comes from the axiom `noise`."""
    chance = random.Random(seed)
    steps = [Step("axiom", (), "", key) for key in ("noise", "a", "b", "c", "d")]
    useful = [False, True, True, True, True]
    for _ in range(40):
        parents = tuple(chance.sample(range(len(steps)), chance.choice([1, 2, 2, 3])))
        steps.append(Step(chance.choice(["cut", "join"]), parents, ""))
        useful.append(all(useful[parent] for parent in parents))
    places = range(len(steps))
    return steps, [p for p in places if useful[p]], [p for p in places if not useful[p]]


@pytest.fixture(scope="module")
def model():
    histories = map(history, range(64))
    return fit("vampire", [trace(s.__getitem__, *own) for s, *own in histories], 60, jobs=2)


def test_the_network_learns_from_history_and_scores_alike_live(model, tmp_path):
    model.save(tmp_path / "model.npz")
    steps, useful, useless = history(999)
    logits = Deepire.load(tmp_path / "model.npz").logits(trace(steps.__getitem__, useful, useless))
    assert (logits[: len(useful)] > 0).all() and (logits[len(useful) :] < 0).mean() > 0.8
    asked = []
    judge = Judge(model, lambda place: asked.append(place) or steps[place])
    assert [*map(judge, useful + useless)] == pytest.approx(logits, abs=1e-3)
    assert sorted(asked) == list(range(len(steps)))  # Constant work for each clause.


def test_a_deep_derivation_needs_no_deep_stack(model):
    def step(place):
        return Step("cut", (place - 1,), "") if place else Step("axiom", (), "", "a")

    assert Judge(model, step)(5000) == pytest.approx(
        model.logits(trace(step, [5000], []))[0], abs=0.01
    )


def test_an_axioms_key_ignores_names_and_order():
    assert clause_key("p(X1,esk1_0)|f(X2)=a") == clause_key("a = f(X0) | p(X3,sK7)")
    assert clause_key("p(X1)") != clause_key("~p(X1)")


def test_layers_take_turns_and_evaluate_late():
    asked = []
    passive = Passive(lambda clause: asked.append(clause) or clause % 2 == 1, (3, 1))
    for clause in range(1000):
        passive.add(clause, age=clause, weight=clause, from_goal=False)
    picks = [passive.pop() for _ in range(100)]
    assert len(set(picks)) == 100 and 24 <= sum(pick % 2 == 0 for pick in picks) <= 26
    assert len(asked) == len(set(asked)) < 170
    assert sorted(picks + [passive.pop() for _ in range(900)]) == list(range(1000))


def test_a_repeated_clause_waits_to_the_last():
    passive = Passive(lambda clause: True, identity=lambda clause: clause % 3)
    for clause in (0, 3, 4, 7, 8):
        passive.add(clause, age=clause, weight=clause, from_goal=False)
    assert [passive.pop() for _ in range(5)] == [0, 4, 8, 3, 7]


def test_the_cover_is_greedy():
    sets = {"a": {1, 2}, "b": {2, 3, 4}, "c": {1, 5}, "d": {3}}
    assert deepire.greedy_cover(sets) == [("b", 3), ("c", 2)]


@needs_vampire
def test_unguided_selection_is_vampires_own(tmp_path):
    for file in write_inclusions(tmp_path, 8) + write_problems(tmp_path, 8)[::2]:
        own, ours = vampire.native(file, 200), vampire.run(file, 200)
        assert (own.status, own.selections) == (ours.status, ours.selections)


@needs_vampire
def test_looping_on_arithmetic_beats_vampire_alone(tmp_path):
    files = write_problems(tmp_path / "order", 90)
    *_, model = deepire.train(files[:60], tmp_path, selections=200, rounds=2, epochs=20, jobs=2)
    assert any(word.startswith("0ktha ") for word in model.words)
    alone, guided = (
        deepire.evaluate(files[60:], way, tmp_path, 150) for way in ("vampire", Guidance(model))
    )
    assert len(guided.proved) > len(alone.proved) and 0 < guided.network < guided.seconds
    assert {file.suffix for file in guided.proved} == {".p", ".smt2"}


@needs_vampire
def test_vampire_reads_es_files_and_its_refusals_are_told(model, tmp_path):
    file = tmp_path / "problem"
    file.write_text("# E's\ncnf(1, axiom, p(2,'a # 3')).\ncnf(b, axiom, ~p(X,Y) | X != 2).\n")
    assert "$false" in deepire.prove(file, Guidance(model)).proof
    file.write_text("cnf(a, axiom, p(.\n")
    with pytest.raises(BadInput, match="Vampire refuses"):
        deepire.prove(file, Guidance(model))


@needs_e
def test_a_model_of_es_runs_writes_it_a_watchlist(tmp_path):
    files = write_inclusions(tmp_path / "sets", 25)
    args = ["--prover", "eprover", "--selections", 300, "--rounds", 2, "--out", "e.npz"]
    done = run("deepire", "train", "sets", *args, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    args = ["--model", "e.npz", "--selections", 150, "--json"]
    lines = run("deepire", "prove", *files, *args, cwd=tmp_path).stdout.splitlines()
    watched = [
        each for each in map(json.loads, lines) if each["derivation"] and each["selections"] > 30
    ]
    assert watched and all("watched" not in each["derivation"] for each in watched)
    table = run("deepire", "evaluate", "sets", *args[:-1], "--ratio", "1:1", cwd=tmp_path).stdout
    assert "eprover alone" in table and "e.npz at 1:1" in table
    with pytest.raises(BadInput, match="cannot read"):
        deepire.prove(Path("missing.p"), "eprover")
