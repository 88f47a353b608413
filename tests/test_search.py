"""SGCD and its schedule, through the Python API."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import oracle
import pytest
from lemmata import BadInput, Problem, Strategy, generate, pack, prove
from support import ENDLESS, LUKASIEWICZ, SYLLOGISM, TRANSPOSITION, K, S

CHURCH = [K, S, TRANSPOSITION]
PEIRCE_FROM_SK = Problem.from_formulas([K, S], "CCCpqpp")


def test_lukasiewiczs_axiom_proves_the_syllogism():
    outcome = prove(Problem.from_name("LCL038-1"), route="sgcd", inferences=30_000_000)
    assert (outcome.status, outcome.route) == ("Unsatisfiable", "sgcd")
    assert oracle.proves([LUKASIEWICZ], outcome.proof.steps, SYLLOGISM)


@pytest.mark.parametrize("name", Strategy.built_in())
def test_each_strategy_proves_random_theorems(name):
    strategy = Strategy.named(name).replace(max_size=200)
    for seed in range(15):
        rng = random.Random(seed)
        axioms = oracle.random_axioms(rng)
        theorems = sorted(oracle.pairs(axioms, "size", 2).values(), key=str) or axioms
        texts, goal = [*map(oracle.polish, axioms)], oracle.polish(rng.choice(theorems))
        problem = Problem.from_formulas(texts, goal)
        proof = prove(problem, strategy=strategy, inferences=1_000_000).proof
        assert oracle.proves(texts, proof.steps, goal, *proof.roots)


def test_an_axiom_that_subsumes_the_goal_needs_no_steps():
    proof = prove(Problem.from_formulas([S, K], "CpCpp")).proof
    assert (proof.steps, proof.roots) == ([], [2])


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_budget_in_inferences_repeats_exactly(jobs):
    problem = Problem.from_formulas(CHURCH, "CCpqCNqNp")
    first, second = (prove(problem, inferences=20_000_000, jobs=jobs) for _ in range(2))
    assert first.proof
    assert (first.proof, first.inferences) == (second.proof, second.inferences)


def test_a_budget_repeats_whatever_the_process_did_before():
    program = """if True:
        import sys
        from lemmata import Problem, Strategy, prove
        from lemmata.bridge.engine import janus
        # The number of functors so far decides the order of a trie's branches.
        janus().query_once("forall(between(1, N, _K), functor(_, p, _K))", {"N": int(sys.argv[1])})
        for name in sys.argv[2:]:
            for goal in "weak-peirce", "contraposition-left", "antecedent-dropping":
                problem = Problem.from_name(f"hilbert/{goal}")
                strategy = [Strategy.named(name)]
                outcome = prove(problem, strategy=strategy, ranker="hand", inferences=300_000)
                print(name, goal, outcome.inferences)
    """
    histories = [0, "social", "quick"], [1, "quick", "social"], [6, "social", "quick"]
    runs = [
        sorted(
            subprocess.check_output([sys.executable, "-c", program, *map(str, each)]).splitlines()
        )
        for each in histories
    ]
    assert len(runs[0]) == 6
    assert runs[0] == runs[1] == runs[2]


def test_a_budget_may_run_out_at_any_inference():
    problem = Problem.from_formulas([K, S], ["Cpp", "CpCqq", "CCpCpqCpq"])
    for share in range(1, 120):
        strategy = Strategy.named("quick").replace(goal_share=share, inferences=30_000 + 7 * share)
        outcome = prove(problem, route="sgcd", strategy=[strategy] * 2, jobs=1)
        assert outcome.proof or outcome.status == "ResourceOut"
    assert outcome.proof


def test_names_and_order_change_nothing():
    problem = Problem.from_name("hilbert/peirce")
    disguises = [Problem.from_tptp(problem.scrambled(seed)) for seed in range(4)]
    assert len({tuple(each.axioms("term")) for each in disguises}) == 4
    assert {each.fingerprint() for each in disguises} == {problem.fingerprint()}
    proofs = [prove(each, inferences=20_000_000).proof for each in [problem, *disguises]]
    assert len({(proof.tree_size, proof.compacted_size) for proof in proofs}) == 1


def test_a_worker_can_find_the_proof():
    hopeless = Strategy.parse("[max_level(1)]")
    problem = Problem.from_formulas([K, S], SYLLOGISM)
    outcome = prove(problem, strategy=[hopeless, Strategy.named("organic")], jobs=2)
    assert outcome.strategy == Strategy.named("organic")
    assert oracle.proves([K, S], outcome.proof.steps, SYLLOGISM)


@pytest.mark.parametrize("settings", ["[max_level(3)]", "[max_size(5)]", "[cache(2)]"])
def test_a_search_cut_short_by_caps_refutes_nothing(settings):
    problem = Problem.from_formulas([K, S], SYLLOGISM)
    assert prove(problem, strategy=Strategy.parse(settings)).status == "GaveUp"


def test_a_closed_set_of_theorems_refutes():
    assert prove(Problem.from_formulas(["Cpp", "CNpNp"], K)).status == "CounterSatisfiable"


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_time_runs_out_with_progress_shown(jobs):
    seen = []
    endless = Problem.from_formulas(*ENDLESS[1::2])
    assert prove(endless, time=2, jobs=jobs, progress=seen.append).status == "Timeout"
    assert max(progress.lemmas for progress in seen) > 2


def test_the_memory_runs_out():
    greedy = Strategy.parse("[cache(inf), goal_levels(ranked), max_size(inf)]")
    assert prove(PEIRCE_FROM_SK, strategy=greedy, memory=100).status == "ResourceOut"


def test_threads_do_not_see_each_others_axioms(capfd):
    problems = [Problem.from_formulas(axioms, "Cpp") for axioms in ([K, S], [S, K], ["CNpNp"])] * 3
    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(lambda problem: prove(problem, jobs=1), problems))
    steps = [outcome.proof and outcome.proof.steps for outcome in outcomes]
    assert steps == [[[2, 1], [3, 1]], [[1, 2], [3, 2]], None] * 3
    assert capfd.readouterr() == ("", "")


def test_a_strategy_is_data_that_reads_back():
    edited = Strategy.named("organic").replace(cache=400, weight={"size": 1}, max_size="times(2)")
    assert "cache(400)" in str(edited)
    assert Strategy.parse(str(edited)) == edited
    assert Strategy.parse_all("".join(f"{each}.\n" for each in Strategy.schedule())) == (
        Strategy.schedule()
    )


@pytest.mark.parametrize(
    "text", ["", "halt", "[cahce(3)]", "[cache(-1)]", "[cache(X)]", "[weight([x(1)])]", "[cache(3"]
)
def test_a_bad_strategy_is_refused(text):
    with pytest.raises(BadInput):
        Strategy.parse(text)


@pytest.mark.parametrize(
    "options", [{"time": 0}, {"time": float("nan")}, {"jobs": 0}, {"route": "x"}, {"memory": 1}]
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(BadInput):
        prove(PEIRCE_FROM_SK, **options)


def test_uncapped_levels_by_size_lose_no_theorem():
    exhaustive = Strategy.parse("[cache(inf), max_size(inf), max_level(5)]")
    problem = Problem.from_formulas(CHURCH)
    naive = [oracle.parse(axiom) for axiom in CHURCH]
    lemmas = generate(problem, 10_000, strategy=exhaustive)
    found = [oracle.parse(formula) for formula in lemmas.formulas()] + naive
    for theorem in oracle.pairs(naive, "size", 3).values():
        assert any(oracle.subsumes(lemma, theorem) for lemma in found)


def test_each_generated_lemma_has_its_proof():
    lemmas = generate(Problem.from_formulas(CHURCH), count=300)
    assert len(set(lemmas.formulas())) == 300
    for lemma in lemmas[::20]:
        assert oracle.proves(CHURCH, lemma.proof.steps, lemma.formula)


def test_abandoned_lemmas_outnumber_the_cache():
    narrow = Strategy.parse("[cache(10), max_level(8)]")
    assert len(generate(Problem.from_formulas(CHURCH), 1000, strategy=narrow)) > 30


def test_generation_gives_what_it_has_when_the_time_is_up():
    assert 0 < len(generate(PEIRCE_FROM_SK, 10**9, time=1)) < 10**9


@pytest.mark.parametrize("use", ["add", "replace"])
def test_input_lemmas_reach_further_and_the_proof_is_from_the_axioms(use):
    problem = Problem.from_formulas([S, K], SYLLOGISM)
    shallow = Strategy.parse("[max_level(0), pre_add(2)]")
    assert prove(problem, strategy=shallow).status == "GaveUp"
    lemmas = [each for each in generate(problem, 300) if each.formula != SYLLOGISM]
    proof = prove(problem, strategy=shallow, lemmas=lemmas[:100], use=use).proof
    assert oracle.proves([S, K], proof.steps, SYLLOGISM)


def test_lemmas_from_other_axioms_are_refused():
    with pytest.raises(BadInput, match="other axioms"):
        prove(PEIRCE_FROM_SK, lemmas=generate(Problem.from_formulas([S, K]), 5))


@pytest.mark.parametrize("axioms", [[K], CHURCH, [SYLLOGISM, "CCNppp", "CpCNpq"]])
def test_a_packed_axiom_gives_back_each_axiom(axioms):
    packing = pack(Problem.from_formulas(axioms), time=10, jobs=1)
    proof = packing.recovery.proof
    for axiom, root in zip(axioms, proof.roots, strict=True):
        assert oracle.proves(packing.problem.axioms(), proof.steps, axiom, root)
