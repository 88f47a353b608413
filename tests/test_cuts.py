"""First-order lemmas against a real E: labelling, the classifiers, cuts and leapfrogging."""

import json
import random
import re
import subprocess

import numpy as np
import pytest
from lemmata import BadInput, clauses, tstp
from lemmata.clauses import Budget, ClauseModel, ClauseProblem, Plan
from lemmata.clauses.classifiers import Kernel
from lemmata.clauses.eprover import DEFAULT
from lemmata.clauses.features import features
from sets import inclusion, write_inclusions
from support import needs_e, run

pytestmark = needs_e

FATHERS = """fof(a, axiom, ![X]: (man(X) => ?[Y]: (father(X,Y) & man(Y)))).
fof('the first', axiom, man(s)).
fof(c, conjecture, ?[Y,Z]: (father(s,Y) & father(Y,Z))).
"""


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return write_inclusions(tmp_path_factory.mktemp("sets"), 30)


@pytest.fixture(scope="module")
def picker(files, tmp_path_factory):
    return clauses.train(files, tmp_path_factory.mktemp("work"), limit=1500)


def eprover(text, *flags):
    command = ["eprover", *flags, "--tstp-format", "--print-statistics", "-s", "--cpu-limit=20"]
    return subprocess.run(command, input=text, capture_output=True, text=True).stdout


def processed(text):
    return int(re.search(r"Processed clauses +: (\d+)", eprover(text, *DEFAULT, "-C2000"))[1])


def closed(line):
    names = sorted(set(re.findall(r"\b[A-Z]\w*", line.formula)))
    return f"![{','.join(names)}]: ({line.formula})" if names else line.formula


def assert_refutes(problem, derivation):
    """Each clause is the problem's or, as a fresh E confirms, follows from the lines it cites."""
    known, own = {}, {line.name: line for line in problem.origins}
    for line in derivation:
        if line.name in own:
            assert line == own[line.name]
        elif line.role != "definition" and "status(esa)" not in line.source:
            premises = [closed(known[name]) for name in line.parents]
            text = "".join(f"fof(p{k}, axiom, {each}).\n" for k, each in enumerate(premises))
            answer = eprover(f"{text}fof(goal, conjecture, {closed(line)}).", "--auto")
            assert re.search("SZS status (Theorem|Contradictory)", answer), line
        known[line.name] = line
    assert derivation[-1].is_empty


def test_labels_are_the_counts_that_e_gives(files):
    done = run("cuts", "label", files[2], "--json")
    cuts, text = [*map(json.loads, done.stdout.splitlines())], files[2].read_text()
    assert {cut["input"] for cut in cuts} == {True, False}
    for cut in cuts:
        ground = re.sub(r"\bX(\d+)", r"new\1", cut["clause"]).split("|")
        denial = "".join(
            f"cnf(d, negated_conjecture, {each[1:] if each[0] == '~' else '~' + each}).\n"
            for each in ground
        )
        assert cut["base"] == processed(text)
        assert cut["with_clause"] == processed(f"{text}cnf(c, {cut['role']}, {cut['clause']}).")
        assert cut["with_negation"] == processed(text + denial)
        assert cut["ratio"] == (cut["with_clause"] + cut["with_negation"]) / cut["base"]


def test_labelling_resumes_and_goes_past_a_bad_file(tmp_path):
    write_inclusions(tmp_path / "some", 2)
    (tmp_path / "some" / "bad").write_text("cnf(a, axiom, p(X).\n")
    args = ["cuts", "label", "some", "--out", "data.jsonl", "--limit", 300, "--factor", 1]
    first = run(*args, cwd=tmp_path)
    data = (tmp_path / "data.jsonl").read_text()
    assert (first.returncode, data.count("\n")) == (2, 2) and "bad:1:19" in first.stderr
    assert run(*args, cwd=tmp_path).stdout == first.stdout
    assert (tmp_path / "data.jsonl").read_text() == data


def test_a_subproblem_out_of_budget_is_marked(files):
    class Tight(Budget):
        def of_subproblem(self, base):
            return 12

    cuts = clauses.label(ClauseProblem.from_file(files[2]), budget=Tight())["cuts"]
    assert any(cut["out_of_budget"] and cut["with_negation"] == 12 for cut in cuts)


def test_a_bad_strategy_is_refused_in_es_words(files, tmp_path):
    (tmp_path / "flags").write_bytes(b"\xef\xbb\xbf# Mine\r\n--no-such-flag\r\n\r\n")
    done = run("cuts", "label", files[0], "--strategy", tmp_path / "flags")
    assert done.returncode == 2 and "no-such-flag" in done.stderr


def test_every_classifier_is_scored_on_unseen_problems(files, tmp_path):
    seen, unseen = clauses.split(files)
    [*clauses.label_files(seen[:8] + unseen[:4], tmp_path / "data", budget=Budget(400, 1), jobs=2)]
    records = clauses.read_data_set(tmp_path / "data")
    table = {each.model: each for each in clauses.compare(records, out=tmp_path)}
    assert {"xgboost-size-age", "svm-svd", "xgboost-hash-regressor", "attention"} < set(table)
    assert table["xgboost-hash"].auc > 0.6
    problem = ClauseProblem.from_file(files[2])
    for name in set(table) - {"attention"}:
        assert clauses.prove(problem, Plan((0.001,), 3), tmp_path / f"{name}.npz").status.proved


def test_the_svm_scores_as_its_library_does():
    from sklearn.kernel_approximation import Nystroem
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    table = np.random.default_rng(0).normal(size=(500, 4))
    good = table[:, 0] * table[:, 1] > 0
    ours = Kernel.fit(table, good, np.ones(500), 0)
    rows = (np.sign(table) * np.log1p(abs(table)) - ours.centre) / ours.scale
    theirs = make_pipeline(Nystroem(n_components=400, random_state=0), LinearSVC(dual=False))
    assert ours.predict(table) == pytest.approx(
        theirs.fit(rows, good).decision_function(rows), abs=1e-3
    )


def test_features_do_not_look_at_what_a_clause_led_to(files):
    record = clauses.label(ClauseProblem.from_file(files[2]), budget=Budget(400, 1))
    rows = record["cuts"]
    place = max(k for k, row in enumerate(rows) if row["input"]) + 1
    whole, early = (
        features(own, [place], record["conjecture"]) for own in (rows, rows[: place + 1])
    )
    assert (whole.counts == early.counts).all() and place + 1 < len(rows)


@pytest.mark.parametrize(
    "plan", [Plan((0.01,), 5), Plan((0.01,) * 3, 10), Plan((0.01, 0.03), 4, 2)]
)
def test_several_runs_give_one_derivation_from_the_original_clauses(plan, files, picker, tmp_path):
    picker.save(tmp_path / "picker.npz")
    model = ClauseModel.load(tmp_path / "picker.npz")
    for file in files:
        problem = ClauseProblem.from_file(file)
        outcome = clauses.prove(problem, plan, model, limit=2500)
        assert sum(outcome.runs) <= 2500
        runs = {line.name[:2] for line in outcome.derivation if line.rules}
        if len(runs) > 1 and len(outcome.runs) > len(plan.shares):
            return assert_refutes(problem, outcome.derivation)
    pytest.fail("no proof used a lemma")


def test_a_users_cut_on_formulas_gives_one_derivation(tmp_path):
    (tmp_path / "fathers.p").write_text(FATHERS)
    problem = ClauseProblem.from_file(tmp_path / "fathers.p")
    outcome = clauses.prove(problem, lemma="~man(X) | ~father(s,X)")
    assert (outcome.status, len(outcome.runs)) == ("Theorem", 2)
    assert_refutes(problem, outcome.derivation)
    shown = run("cuts", "prove", tmp_path / "fathers.p").stdout
    assert "SZS status Theorem" in shown and "not checked" in shown and "'the first'" in shown
    assert run("cuts", "prove", tmp_path / "fathers.p", "--lemma", "p & q").returncode == 2


def test_a_satisfiable_problem_gets_no_derivation(tmp_path):
    (tmp_path / "open.p").write_text(FATHERS.replace("man(s)", "woman(s)"))
    outcome = clauses.prove(ClauseProblem.from_file(tmp_path / "open.p"))
    assert (outcome.status, outcome.derivation) == ("CounterSatisfiable", ())


def test_training_and_evaluation_from_the_command_line(files, tmp_path):
    folder = files[0].parent
    assert (
        run("cuts", "train", folder, "--limit", 400, "--out", "m.npz", cwd=tmp_path).returncode == 0
    )
    args = ["--model", "m.npz", "--model", "random", "--method", "leapfrog", "--limit", 40]
    table = run("cuts", "evaluate", folder, *args, cwd=tmp_path).stdout
    [(proved, count), *others] = re.findall(r"\| (\d+) +\| (\d+) ", table)
    assert int(count) == len(clauses.split(files)[1])
    assert [int(tried) for _, tried in others] == [int(count) - int(proved)] * 2


def test_a_group_stays_on_one_side(tmp_path):
    names = [tmp_path / f"t{n}_article{n % 20}" for n in range(200)]
    seen, unseen = (
        {file.name.split("_")[1] for file in part} for part in clauses.split(names, "_.*")
    )
    assert seen and unseen and not seen & unseen


def test_fuzzed_clauses_and_derivations_are_read_or_refused(files):
    chance, problem = random.Random(4), ClauseProblem.from_file(files[0])
    output, refused = eprover(inclusion(0), "--auto", "-p"), 0
    for _ in range(300):
        text = chance.choice(["~in(X,cup(a,'b c')) | X != f(1)", output])
        place = chance.randrange(len(text))
        text = text[:place] + chance.choice(["", *"()|&.'~é\0"]) + text[place + 1 :]
        assert all(line.renamed(str).parents == line.parents for line in tstp.parse(text).values())
        try:
            assert clauses.labels.cut(problem, text)[2]
        except BadInput:
            refused += 1
    assert 150 < refused < 300
