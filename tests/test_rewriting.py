"""Learning to rewrite: the environments, 3SIL and its controls, and the learned distances."""

import json
import random
from dataclasses import replace

import gymnasium
import lemmata.equation.rl.envs  # noqa: F401
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from lemmata import BadInput
from lemmata.equation import Aimleap, Goal, Theory, load_model, prove, read_goals, save_model
from lemmata.equation.advisors import compare_advisors
from lemmata.equation.rl import robinson
from lemmata.equation.rl.curriculum import Curriculum, Training
from lemmata.equation.rl.game import Game
from lemmata.equation.rl.imitation import Solutions, imitate
from lemmata.equation.rl.policy import play, replay
from lemmata.equation.solutions import solve
from lemmata.equation.training import train_distance, train_policy
from support import needs_e, run, shared
from test_equations import GROUP, GROUP_FILE, parse, proved, rewritten, show

SMALL = Training(epochs=3, episodes=60, batches=40, batch_size=64, rate=0.005)


def arithmetic(chance, depth):
    """A term's text and its value."""
    if not depth or chance.random() < 0.2:
        return "0", 0
    sign = chance.choice(["SUC", "SUC", "+", "*"])
    (left, a), (right, b) = arithmetic(chance, depth - 1), arithmetic(chance, depth - 1)
    if sign == "SUC":
        return f"(SUC {left})", a + 1
    return f"({sign} {left} {right})", a + b if sign == "+" else a * b


def terms(count, seed):
    chance = random.Random(seed)
    made = dict(arithmetic(chance, 3) for _ in range(count))
    rows = [robinson.Row(Goal(text), value, len(text) // 2) for text, value in made.items()]
    return [row for row in rows if {*"+*"} & {*row.term.text}]


@pytest.fixture(scope="module")
def groups():
    """Goals a few rewrites long, and the search's proofs of the first 120."""
    chance, goals = random.Random(0), {}
    while len(goals) < 150:
        start = term = parse(chance.choice(["m(A,m(B,C))", "m(inv(A),m(A,B))", "inv(m(A,B))"]))
        for _ in range(5):
            term = rewritten(term, GROUP, chance)
        if term != start:
            goals[Goal(f"{show(term)} = {show(start)}")] = None
    return Theory.from_equations(GROUP), [*goals]


@pytest.fixture(scope="module")
def solutions(groups, tmp_path_factory):
    theory, goals = groups
    return solve(theory, goals[:120], tmp_path_factory.mktemp("work"), time=30)


@pytest.fixture(scope="module")
def policy(groups, solutions, tmp_path_factory):
    theory, goals = groups
    work = tmp_path_factory.mktemp("work")
    return train_policy(theory, goals[:120], goals[120:], work, solutions, SMALL)


def settings(name):
    if name == "Robinson":
        return {"terms": [row.term for row in terms(30, 0)], "steps": 12}
    return {"theory": Theory.from_equations(GROUP), "goals": ["m(e,X) = X", "m(X,e) = X"]}


@pytest.mark.parametrize("name", ["Robinson", "Equations"])
def test_environments_pass_gymnasiums_checker(name):
    env = gymnasium.make(f"lemmata/{name}-v0", **settings(name)).unwrapped
    check_env(env)
    assert env.action_space.n == {"Robinson": 9, "Equations": 2 + 2 * len(GROUP)}[name]


@pytest.mark.parametrize("name", ["Robinson", "Equations"])
def test_a_batch_steps_as_single_environments_do(name):
    own = settings(name)
    own |= {key: own[key][:1] for key in ("terms", "goals") if key in own}
    native, looped = (
        gymnasium.make_vec(f"lemmata/{name}-v0", 5, mode, **own)
        for mode in ("vector_entry_point", "sync")
    )
    assert (native.reset(seed=0)[0] == looped.reset(seed=0)[0]).all()
    native.action_space.seed(0)
    rewards = 0
    for _ in range(150):
        actions = native.action_space.sample()
        (*one, info), (*other, other_info) = native.step(actions), looped.step(actions)
        assert all((a == b).all() for a, b in zip(one, other, strict=True))
        assert (info["action_mask"] == other_info["action_mask"]).all()
        rewards += one[1].sum()
    assert rewards or name == "Robinson"


def test_random_play_keeps_the_value_of_a_term():
    game, rows = Game.robinson(), terms(300, 1)
    chance = np.random.default_rng(0)

    def anything(observations):
        return chance.normal(size=(len(observations), 9)) + np.array([0, 0, 2, -9, 2, -9, 2, 2, -9])

    episodes = play(game, anything, game.start(row.term for row in rows), 60, chance)
    won = [(row, each) for row, each in zip(rows, episodes, strict=True) if each.solved]
    assert len(won) > 30
    assert all(len(each.position.tokens) == row.value + 2 for row, each in won)
    shorter = replay(game, game.start(r.term for r, _ in won), [e.without_loops() for _, e in won])
    assert all(each.solved and not each.looped for each in shorter)


def test_3sil_keeps_the_shortest_solution_and_samples_by_problem():
    game = Game.robinson()
    starts = game.start([Goal("(+ 0 0)"), Goal("(SUC (SUC (SUC (* 0 0))))")])
    plans = [(0, [3, 2, 2]), (0, [2]), (0, [3, 2, 2]), (1, [0, 0, 0, 6]), (1, [2])]
    shares = []
    for stratified in (True, False):
        kept = Solutions(Curriculum(game, starts, [], SMALL), stratified)
        kept.add(plans)
        assert kept.plans() == ([plans[1], plans[3]] if stratified else plans[:4])
        sample = kept.sample(4000, np.random.default_rng(0))
        shares.append(np.mean([step.action in (0, 6) for step in sample]))
    assert shares == pytest.approx([1 / 2, 4 / 11], abs=0.03)


def test_training_resumes_as_if_never_stopped(tmp_path):
    game = Game.robinson()
    starts, training = game.start(r.term for r in terms(60, 2)), replace(SMALL, batches=5, level=9)

    def stop(line):
        if line.startswith("epoch 2"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        imitate(Curriculum(game, starts, [], training, stop), tmp_path / "a")
    lines = []
    resumed = imitate(Curriculum(game, starts, [], training, lines.append), tmp_path / "a")
    straight = imitate(Curriculum(game, starts, [], training), tmp_path / "b")
    assert [line[:7] for line in lines] == ["epoch 2", "epoch 3"]
    assert resumed.net.weights == pytest.approx(straight.net.weights, abs=1e-5)


def test_each_method_learns_arithmetic_at_equal_episodes(tmp_path):
    training = replace(SMALL, episodes=200, steps=40)
    results = robinson.experiment(
        terms(150, 3), terms(99, 4), terms(300, 5), tmp_path, training=training
    )
    assert {tuple(r["episodes"] for r in each["curve"]) for each in results.values()} == {
        (200, 400, 600)
    }
    *_, solved, count = results["3sil"]["scores"][0]
    assert solved > 0.7 * count > 10
    assert (tmp_path / "curves.png").exists()


def test_bad_terms_are_refused_with_their_line(tmp_path):
    file = tmp_path / "terms.csv"
    file.write_bytes(b"\xef\xbb\xbf(SUC 0),1,0\r\n\r\n(+ 0 0), 0 ,?\r\n(+ 0),0,1\r\n")
    good, bad = robinson.read_terms(file)
    assert (good.term.text, good.value, good.difficulty) == ("(+ 0 0)", 0, None)
    with pytest.raises(BadInput, match=r"terms.csv:4:1:5: expected 0 or"):
        Game.robinson().start([bad.term])
    file.write_text("0,0,0\n(SUC 0),one,0\n")
    with pytest.raises(BadInput, match=":2: expected a term"):
        robinson.read_terms(file)


def test_a_policy_proves_unseen_goals_by_checked_chains(groups, policy, tmp_path):
    theory, goals = groups
    save_model(policy, tmp_path / "policy.npz")
    model = load_model(tmp_path / "policy.npz")
    greedy = [
        prove(theory, goal, route="greedy", model=model).status.proved for goal in goals[120:]
    ]
    assert sum(greedy) > 15
    for goal in goals[120:128]:
        assert proved(GROUP, goal.text, route="noisy", model=model).route == "noisy"
    with pytest.raises(BadInput, match="other equations"):
        prove(Theory.from_equations(GROUP[::-1]), goals[0], route="greedy", model=model)
    with pytest.raises(BadInput, match="needs a distance"):
        prove(theory, goals[0], model=model)


@needs_e
def test_a_policys_lemmas_go_to_a_prover(policy):
    goal = "inv(m(m(e,X),Y)) = m(inv(Y),inv(X))"
    assert proved(GROUP, goal, route="greedy", model=policy, prover="eprover").route == "eprover"


@pytest.mark.parametrize("kind", ["trees", "net"])
def test_a_learned_distance_guides_aimleap_and_the_search(kind, groups, solutions, tmp_path):
    theory, goals = groups
    save_model(train_distance(theory, solutions, kind, epochs=1), tmp_path / "model.npz")
    model = load_model(tmp_path / "model.npz")

    def count(advisor):
        route = Aimleap(advisor, abstract_time=5)
        return sum(prove(theory, goal, route=route).status.proved for goal in goals[120:])

    assert count(model) > count(9)
    proved(GROUP, "inv(inv(X)) = X", route="search", model=model)


def test_a_rote_learner_knows_only_what_it_has_seen(groups, tmp_path):
    theory, goals = groups
    table = dict(compare_advisors(theory, goals[:20], tmp_path))
    assert table["rote, knowing every proof"] == 20 > table["rote, ten-fold"]
    assert table["constant 10"] == table["exhaustive, depth 1"] < table["exhaustive, depth 2"]
    assert table == dict(compare_advisors(theory, goals[:20], tmp_path))


def test_the_command_trains_a_model_that_it_then_uses(groups, tmp_path):
    (tmp_path / "group.p").write_text(GROUP_FILE)
    (tmp_path / "goals.txt").write_text("\n".join(goal.text for goal in groups[1][:30]))
    given = ["group.p", "--goals", "goals.txt"]
    done = run("equation", "train", *given, "--kind", "trees", "--out", "m.npz", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    args = ["--route", "aimleap", "--model", "m.npz", "--json", "--parallel", 2]
    lines = run("equation", "prove", *given, *args, cwd=tmp_path).stdout.splitlines()
    assert sum(json.loads(line)["status"] == "Theorem" for line in lines) > 25


def test_the_shipped_models_match_the_loop_equations():
    theory = Theory.from_file(shared("data/aim/axioms.ax"))
    goals = read_goals(shared("data/aim/goals.tsv"), "test")[:40]
    assert Game.of(theory).actions == 177
    assert sum(prove(theory, goal, route="greedy").status.proved for goal in goals) > 30
