"""Labels, rankers, training and the route `lemmas`."""

import bisect
import itertools
import subprocess
import sys

import lemmata
import numpy as np
import oracle
import pytest
from lemmata import BadInput, Problem, Strategy, catalogue, generate, prove
from lemmata.learn import curriculum, labels, training
from lemmata.learn.trees import Trees
from lemmata.search import Search
from support import SYLLOGISM, TRANSPOSITION, K, S, run

CHURCH = [K, S, TRANSPOSITION]
PROBLEM = Problem.from_formulas(CHURCH, "CCpqCNqNp")


def search(problem, inferences):
    return Search(problem, [Strategy.named("quick")], inferences=inferences)


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    systems = [catalogue.system(name) for name in ("church", "lukasiewicz", "tarski-bernays")]
    problems = list(itertools.islice(curriculum.problems(systems), 50))
    labelling = training.Labelling(inferences=300_000, effort=0)
    return training.collect(problems, labelling, tmp_path_factory.mktemp("work"), jobs=2)


def test_utility_is_the_inferences_saved_scaled_within_the_proof():
    problem = Problem.from_formulas(CHURCH, "CNNpp")
    outcome, [example] = labels.label(search(problem, 2_000_000), effort=100)
    count = len(outcome.proof.steps) - 1
    useful, negatives = example.lemmas[:count], example.lemmas[count:]
    quick = Strategy.named("quick")
    again = [
        prove(
            problem, route="sgcd", strategy=quick, lemmas=[lemma], inferences=outcome.inferences + 1
        )
        for lemma in useful
    ]
    saved = np.array([outcome.inferences - each.inferences for each in again])
    assert example.utilities[:count] == pytest.approx(
        np.maximum(saved / saved.max(), 0.05), abs=0.02
    )
    assert set(example.utilities[count:]) == {0}
    assert not set(useful.formulas()) & set(negatives.formulas())


def test_a_failed_search_gives_new_goals_with_their_proofs():
    outcome, found = labels.label(search(Problem.from_formulas([K, S], "CCCpqpp"), 300_000))
    assert outcome.status == "ResourceOut"
    assert len({example.problem for example in found}) == labels.FAILURE_GOALS
    for example in found:
        useful = [lemma for lemma, u in zip(example.lemmas, example.utilities, strict=True) if u]
        one_step = Strategy.parse("[max_level(0)]")
        assert example.from_failure
        assert prove(example.problem, lemmas=useful, strategy=one_step).proof


def test_the_curriculum_is_seeded_and_leaves_out_goals_and_their_generalisations():
    tests = [Problem.from_formulas("f(X,X)", "f(X,f(X,X))"), Problem.from_formulas(K, SYLLOGISM)]
    banned = curriculum.Banned(tests)
    assert banned.covers(Problem.from_formulas(S, K))
    assert not banned.covers(Problem.from_formulas(S, "CCppCpp"))
    first, second = (
        [each.name for each in curriculum.problems([catalogue.system("bck-assertion")], 3, banned)]
        for _ in range(2)
    )
    assert first == second
    assert not {name.split("/")[1] for name in first} & {K, SYLLOGISM, "CpCqq"}


def test_a_problem_and_its_packed_twin_are_on_one_side():
    twin = Problem.from_tptp(PROBLEM.packed().scrambled(0))
    assert curriculum.goal_group(twin) == curriculum.goal_group(PROBLEM)


@pytest.mark.parametrize("kind", ["linear", "trees", "gnn", "derivation"])
def test_each_model_learns_saves_and_serves_the_route(kind, examples, tmp_path):
    seen, unseen = examples[: 14 if kind == "gnn" else -40], examples[-40:]
    model = training.fit(kind, seen)
    assert training.quality(model, unseen).auc > 0.6
    lemmata.save_model(model, tmp_path / "model.npz")
    lemmas = generate(PROBLEM, 50)
    loaded = lemmata.load_ranker(tmp_path / "model.npz")
    assert np.array_equal(loaded.scores(PROBLEM, lemmas), model.scores(PROBLEM, lemmas))
    options = {"ranker": tmp_path / "model.npz", "inferences": 100_000_000}
    assert oracle.proves(CHURCH, prove(PROBLEM, **options).proof.steps, "CCpqCNqNp")


def test_a_gnn_resumes_as_if_never_stopped(examples, tmp_path):
    from lemmata.learn.gnn import GraphRanker

    lemmata.save_model(GraphRanker(1).fit(examples[:2], epochs=1), tmp_path / "half.npz")
    resumed = lemmata.load_ranker(tmp_path / "half.npz").fit(examples[:2], epochs=2)
    straight = GraphRanker(1).fit(examples[:2], epochs=2)
    given = examples[2].problem, examples[2].lemmas
    assert resumed.scores(*given) == pytest.approx(straight.scores(*given), abs=0.01)


def test_the_graph_has_lemma_dterm_axioms_and_goal():
    from lemmata.learn.graphs import Node, graphs

    problem = Problem.from_formulas([K, S], "CNpNp")
    [identity] = [lemma for lemma in generate(problem, 50) if lemma.formula == "Cpp"]
    [graph] = graphs(problem, [identity])
    counts = {kind.name: int((graph.x == kind).sum()) for kind in Node}
    assert graph.validate()
    assert counts == {
        **{"LEMMA": 1, "AXIOM": 2, "GOAL": 1, "STEP": 2},
        **{"ARROW": 2 + 6 + 1 + 1, "APPLICATION": 1, "SYMBOL": 1, "VARIABLE": 2 + 3 + 1 + 1},
    }


def test_trees_score_as_xgboost_does():
    import xgboost

    rng = np.random.default_rng(0)
    table = rng.integers(-5, 9, (1500, 7)).astype(np.float32)
    data = xgboost.DMatrix(table, table[:, 0] * table[:, 3] > rng.normal(size=1500))
    booster = xgboost.train(
        {"objective": "binary:logistic", "max_depth": 4, "base_score": 0.5}, data
    )
    expected = booster.predict(data, output_margin=True)
    assert Trees.from_booster(booster, 4).score_table(table) == pytest.approx(expected, abs=1e-4)


def test_the_hand_ordering_sorts_by_its_five_features():
    names = ["foreign_symbols", "height", "goal_parts_missing", "size", "variables"]
    problem = Problem.from_formulas(CHURCH, SYLLOGISM)
    table = lemmata.features(problem, lemmata.rank(problem, generate(problem, 300), "hand"))
    keys = table[:, [lemmata.feature_names().index(name) for name in names]].tolist()
    assert keys == sorted(keys)


class Prefers:
    """A user's ranker, which knows the one lemma that helps."""

    def __init__(self, wanted):
        self.wanted = wanted

    def scores(self, problem, lemmas):
        return [formula == self.wanted for formula in lemmas.formulas()]


def test_what_a_failed_attempt_found_feeds_the_next_selection():
    problem = Problem.from_formulas([S, K], "CCCCpqCprsCCqrs")
    attempts = Strategy.parse_all("[max_level(4)]. [select(1), max_level(0), pre_add(3)]")
    options = {"route": "lemmas", "strategy": attempts, "jobs": 1}
    assert prove(problem, ranker=Prefers("CpCqq"), **options).status == "GaveUp"
    outcome = prove(problem, ranker=Prefers("CCpqCCrpCrq"), **options)
    assert outcome.route == "lemmas"
    assert oracle.proves([S, K], outcome.proof.steps, "CCCCpqCprsCCqrs")


def test_a_feature_ranker_decides_what_each_level_admits():
    class Likes(lemmata.FeatureRanker):
        def __init__(self, sign):
            self.sign = sign

        def score_table(self, table):
            return self.sign * table[:, lemmata.feature_names().index("size")]

    options = {"strategy": Strategy.named("keen"), "inferences": 1_000_000}
    problem = Problem.from_formulas([K, S], SYLLOGISM)
    small, large = (prove(problem, ranker=Likes(sign), **options) for sign in (-1, 1))
    assert small.route == "lemmas"
    assert small.inferences < large.inferences


@pytest.mark.parametrize("scores", [[1.0], "nan"])
def test_bad_scores_are_refused(scores):
    class Broken:
        def scores(self, problem, lemmas):
            return [np.nan] * len(lemmas) if scores == "nan" else scores

    with pytest.raises(BadInput, match="finite score for each"):
        lemmata.rank(PROBLEM, generate(PROBLEM, 5), Broken())


def test_the_shipped_model_works_without_torch_under_any_names():
    program = """if True:
        import sys, lemmata
        problem = lemmata.Problem.from_name("LCL038-1")
        for each in (problem, lemmata.Problem.from_tptp(problem.scrambled(1))):
            outcome = lemmata.prove(each, inferences=100_000_000)
            print(outcome.route, outcome.proof.steps)
        assert not {"torch", "xgboost", "sklearn"} & set(sys.modules)
    """
    first, second = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    assert first == second
    assert first.startswith("lemmas [[1, 1]")


def test_a_worker_uses_the_ranker_too():
    strategies = [Strategy.parse("[max_level(1)]"), Strategy.named("guided")]
    alone = prove(PROBLEM, strategy=strategies[1], inferences=50_000_000)
    assert prove(PROBLEM, strategy=strategies, jobs=2, inferences=50_000_000).proof == alone.proof


def test_train_is_seeded_resumes_and_reports_on_unseen_problems(tmp_path):
    (tmp_path / "problems").mkdir()
    catalogue.write(
        catalogue.pairings([catalogue.system("hilbert")], sample=40), tmp_path / "problems"
    )
    options = "train", "problems", "--inferences", 200_000, "--out"
    first = run(*options, "a.npz", cwd=tmp_path)
    assert "AUC" in first.stdout, first.stderr
    journal = tmp_path / "lemmata-train/examples.jsonl"
    lines = journal.read_text().splitlines(keepends=True)
    journal.write_text("".join(lines[:-3]))
    second = run(*options, "b.npz", cwd=tmp_path)
    assert second.stderr.count("round 2") == 3
    assert sorted(journal.read_text().splitlines(keepends=True)) == sorted(lines)  # As they finish.
    models = [np.load(tmp_path / name) for name in ("a.npz", "b.npz")]
    assert np.array_equal(models[0]["leaves"], models[1]["leaves"])


def test_a_budget_that_ends_between_a_question_and_its_reply_spoils_no_later_attempt():
    problem = Problem.from_formulas([K, S, TRANSPOSITION], "CCCpqpp")
    asked = []

    class Counting(lemmata.FeatureRanker):
        def score_table(self, table):
            asked.append(len(table))
            return np.zeros(len(table))

    def run_with(*budgets):
        asked.clear()
        strategies = [Strategy.named("guided").replace(inferences=each) for each in budgets]
        outcome = prove(problem, strategy=strategies, ranker=Counting(), inferences=10**9)
        return outcome.status, list(asked)

    first = bisect.bisect_left(range(1, 20_000), True, key=lambda each: bool(run_with(each)[1])) + 1
    status, alone = run_with(100_000)
    for budget in range(first, first + 4):
        assert run_with(budget, 100_000) == (status, [alone[0], *alone])
