"""Equations: reading them, the search, aimleap, E, and the checker."""

import json
import random
import re
import shutil

import pytest
from lemmata import BadInput
from lemmata.bridge.engine import janus
from lemmata.equation import Aimleap, Goal, Theory, prove, read_goals
from support import needs_e, run, shared

GROUP = ["m(e,X) = X", "m(inv(X),X) = e", "m(m(X,Y),Z) = m(X,m(Y,Z))"]
LATTICE = [
    *(f"{op}(X,Y) = {op}(Y,X)" for op in "jm"),
    *(f"{op}({op}(X,Y),Z) = {op}(X,{op}(Y,Z))" for op in "jm"),
    "j(X,m(X,Y)) = X",
    "m(X,j(X,Y)) = X",
]
RING = [
    "a(z,X) = X",
    "a(n(X),X) = z",
    "a(X,Y) = a(Y,X)",
    "a(a(X,Y),Z) = a(X,a(Y,Z))",
    "m(m(X,Y),Z) = m(X,m(Y,Z))",
    "m(X,a(Y,Z)) = a(m(X,Y),m(X,Z))",
    "m(a(X,Y),Z) = a(m(X,Z),m(Y,Z))",
]
GROUP_FILE = "".join(f"cnf(g{k}, axiom, {each}).\n" for k, each in enumerate(GROUP, 1))
ARTICLE = r"""ARTICLE
(*** A loop ***)
Axiom b1 : x \ (x * y) = y.
Axiom rid : x * e = x.
Definition T(u,x) := x \ (u*x).
Theorem fixed: T(x, x) = x * 1.
Admitted.
"""


def parse(text):
    """A term is a tuple (name, *args)."""
    return eval(re.sub(r"(\w+)(\(?)", lambda m: f"('{m[1]}'," + ("" if m[2] else ")"), text))


def show(term):
    return term[0] + (f"({','.join(map(show, term[1:]))})" if term[1:] else "")


def match(pattern, term, found):
    if pattern[0][0].isupper():
        return found.setdefault(pattern[0], term) == term
    same = pattern[0] == term[0] and len(pattern) == len(term)
    return same and all(match(p, t, found) for p, t in zip(pattern[1:], term[1:], strict=True))


def is_rewrite(equation, direction, position, before, after):
    for place in position:
        if before[:place] + before[place + 1 :] != after[:place] + after[place + 1 :]:
            return False
        before, after = before[place], after[place]
    sides = [*map(parse, equation.split(" = "))][:: 1 if direction == "forward" else -1]
    return match(("pair", *sides), ("pair", before, after), {})


def proved(equations, goal, **options):
    outcome = prove(Theory.from_equations(equations), goal, **options)
    chain = outcome.chain
    assert outcome.status == "Theorem", goal
    assert f"{chain.terms[0]} = {chain.terms[-1]}" == goal
    terms = [*map(parse, chain.terms)]
    for step, before, after in zip(chain.rewrites, terms[:-1], terms[1:], strict=True):
        equation = equations[int(step.equation) - 1]
        assert is_rewrite(equation, step.direction, step.position, before, after)
    return outcome


def rewritten(term, equations, chance):
    """One random rewrite by matching, if the rule drawn applies at the place drawn."""
    if term[1:] and chance.random() < 0.6:
        place = chance.randrange(1, len(term))
        return (*term[:place], rewritten(term[place], equations, chance), *term[place + 1 :])
    left, right = chance.sample([*map(parse, chance.choice(equations).split(" = "))], 2)
    found = {}

    def instance(part):
        variable = part[0][0].isupper()
        return found.get(part[0], ("Y",)) if variable else (part[0], *map(instance, part[1:]))

    return instance(right) if match(left, term, found) else term


@pytest.mark.parametrize(
    "route", ["search", "exhaustive", Aimleap(depth=3, advisor=0.5, abstract_time=10**6)]
)
def test_what_a_few_random_rewrites_reach_is_proved(route):
    chance = random.Random(3)
    for _ in range(12):
        start = term = parse("m(m(X,inv(Y)),m(Y,e))")
        for _ in range(2):
            while (following := rewritten(term, GROUP, chance)) == term:
                pass
            term = following
        proved(GROUP, f"{show(start)} = {show(term)}", route=route)


@pytest.mark.parametrize(
    ("equations", "goal"),
    [(GROUP, "m(X,e) = X"), (LATTICE, "j(X,X) = X"), (LATTICE, "m(j(X,Y),m(Y,Z)) = m(Z,Y)")],
)
def test_the_search_alone_proves_textbook_identities(equations, goal):
    assert proved(equations, goal, route="search").route == "search"


@needs_e
@pytest.mark.parametrize(
    ("equations", "goal"),
    [(GROUP, "inv(m(X,m(Y,Z))) = m(m(inv(Z),inv(Y)),inv(X))"), (RING, "m(n(X),n(Y)) = m(X,Y)")],
)
def test_es_proof_comes_back_as_a_chain(equations, goal):
    assert proved(equations, goal).route == "eprover"


def test_a_false_goal_gets_no_chain():
    theory = Theory.from_equations(["f(X,Y) = f(Y,X)"])
    assert prove(theory, "f(X,Y) = f(X,X)", route="search").status == "GaveUp"
    assert prove(Theory.from_equations(GROUP), "m(X,Y) = m(Y,X)", time=0.3).status == "Timeout"


def test_the_occurs_check_holds():
    theory = Theory.from_equations(["a = f(X,g(X))", "b = f(X,X)"])
    assert not prove(theory, "a = b", route="search", time=0.5).chain


def test_the_checker_rejects_wrong_rewrites():
    janus().query_once("use_module(lemmata(equation/chain), [])")

    def accepts(goal, rewrite):
        return janus().query_once(
            f"lemmata_chain:check_chain([f(_X,_X) = _X], {goal}, [{rewrite}])"
        )["truth"]

    assert accepts("g(f(a,a),b) = g(a,b)", "rewrite(1,forward,[1],g(f(a,a),b),g(a,b))")
    assert not accepts("g(f(a,a),b) = g(a,c)", "rewrite(1,forward,[1],g(f(a,a),b),g(a,c))")
    assert not accepts("f(a,b) = a", "rewrite(1,forward,[],f(a,b),a)")
    assert not accepts("f(a,a) = a", "rewrite(1,backward,[],f(a,a),a)")
    assert not accepts("f(a,a) = b", "rewrite(1,forward,[],f(a,a),a)")


def test_aimleap_follows_its_advisor_within_depth_and_abstract_time():
    goal = "m(m(inv(X),X),m(e,Y)) = Y"
    theory = Theory.from_equations(GROUP)
    assert prove(theory, goal, route=Aimleap()).status == "GaveUp"  # The default finds two steps.
    assert prove(theory, goal, route=Aimleap(advisor=1)).status == "ResourceOut"

    def by_length(left, right):
        return 50 if "_" in left + right else len(left + right) / 10

    assert len(proved(GROUP, goal, route=Aimleap(by_length, abstract_time=3)).chain.rewrites) == 3
    assert not prove(theory, goal, route=Aimleap(by_length, abstract_time=2)).chain
    with pytest.raises(BadInput, match="not a number"):
        prove(theory, goal, route=Aimleap(lambda *_: float("nan")))


def test_an_article_is_read_like_its_tptp():
    theory = Theory.from_text(ARTICLE)
    assert theory.goals == (Goal("t(X,X) = mult(X,e)", "fixed"),)
    assert {step.equation for step in prove(theory, theory.goals[0]).chain.rewrites} == {
        "T",
        "b1",
        "rid",
    }
    assert Theory.from_text(ARTICLE.replace("\n", "\r\n")).goals == theory.goals


def test_the_shared_article_is_proved():
    theory = Theory.from_file(shared("data/aim/native-example.txt"))
    assert prove(theory, theory.goals[0], route="aimleap").chain


def test_goals_come_from_conjectures_and_denials():
    text = (
        GROUP_FILE
        + "fof(c, conjecture, ![A]: m(A,e) = A). cnf(d, negated_conjecture, m(e,a) != a)."
    )
    assert Theory.from_text(text).goals == (Goal("m(A,e) = A", "c"), Goal("m(e,a) = a", "d"))


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("cnf(a, axiom, p(X)).", "Inappropriate", "clause a"),
        ("cnf(a, axiom, a = b). fof(c, conjecture, ?[X]: X = a).", "Inappropriate", "conjecture c"),
        ("% nothing", "InputError", "no equations"),
        ("ARTICLE\nAxiom a: x * y * z = x.", "SyntaxError", "2:16"),
        ("ARTICLE\nAxiom a: " + "(" * 5000, "SyntaxError", "nesting"),
    ],
)
def test_bad_theories_are_refused(text, status, words):
    with pytest.raises(BadInput, match=words) as caught:
        Theory.from_text(text)
    assert caught.value.status == status


def test_goal_files_are_lines_or_a_table(tmp_path):
    file = tmp_path / "goals.txt"
    file.write_bytes(b"\xef\xbb\xbf% Two goals\r\na = b\r\n\r\nc = d\r\n")
    assert read_goals(file) == [Goal("a = b", "goals-2"), Goal("c = d", "goals-4")]
    file.write_text('name\tsplit\tlhs\trhs\none\ttrain\ta\tb\ntwo\ttest\t"c"\td\n')
    assert read_goals(file, "test") == [Goal("c = d", "two")]
    file.write_text("lhs\trhs\na\n")
    with pytest.raises(BadInput, match=":2: expected the columns"):
        read_goals(file)


def test_the_command_gives_a_line_for_each_goal(tmp_path):
    file = tmp_path / "group.p"
    file.write_text(GROUP_FILE)
    done = run("equation", "prove", file, "--goal", "m(e,X) = X", "--goal", "m(X", "--json")
    good, bad = map(json.loads, done.stdout.splitlines())
    assert (good["chain"], bad["status"], done.returncode) == (["m(e,X)", "X"], "SyntaxError", 2)
    shown = run("equation", "prove", file, "--goal", "inv(X) = inv(m(e,X))").stdout
    assert shown.endswith("  inv(X)\n= inv(m(e,X))   % g1 backward at 1\n")
    assert run("equation", "prove", file).returncode == 2


def test_exhaustive_search_finds_a_shortest_chain():
    chance = random.Random(3)
    for _ in range(40):
        start = term = parse("j(m(A,j(A,B)),m(B,A))")
        steps = 0
        while steps < 3:
            term, before = rewritten(term, LATTICE, chance), term
            steps += term != before
        goal = f"{show(start)} = {show(term)}"
        length = len(proved(LATTICE, goal, route="exhaustive", depth=3).chain.rewrites)
        if length:  # aimleap, with room to try everything, is the oracle.
            leap = Aimleap(0, length - 1, 10**6)
            assert prove(Theory.from_equations(LATTICE), goal, route=leap).status == "GaveUp"


def test_a_constant_advisor_does_what_a_constant_function_does():
    theory, chance = Theory.from_equations(GROUP), random.Random(5)
    statuses = set()
    for _ in range(30):
        start = term = parse("m(m(inv(A),A),m(e,B))")
        for _ in range(12):
            term = rewritten(term, GROUP, chance)
        goal, constant = f"{show(start)} = {show(term)}", chance.randrange(4)
        one, other = (
            prove(theory, goal, route=Aimleap(advisor, 3, 20))
            for advisor in (constant, lambda *_, constant=constant: constant)
        )
        assert one.status == other.status, goal
        statuses.add(one.status)
    assert len(statuses) > 1


@pytest.mark.skipif(not shutil.which("prover9"), reason="needs prover9 on PATH")
@pytest.mark.parametrize(
    ("equations", "goal"),
    [
        ([*GROUP, "m(X,m(X,X)) = e"], "m(m(X,Y),m(m(X,Y),m(Z,m(inv(Z),X)))) = inv(Y)"),
        ([*RING, "m(X,X) = X"], "m(X,Y) = m(Y,X)"),
    ],
)
def test_prover9s_proof_comes_back_as_a_chain(equations, goal):
    assert proved(equations, goal, prover="prover9").route == "prover9"


def test_bench_gives_every_prover_the_same_problem(tmp_path):
    (tmp_path / "group.p").write_text(GROUP_FILE)
    (tmp_path / "goals.txt").write_text("m(X,e) = X\nm(a,inv(a)) = e\n")
    provers = ["lemmata", *["eprover"] * bool(shutil.which("eprover"))]
    args = ["equation", "bench", "group.p", "--goals", "goals.txt", "--time", 60]
    table = run(*args, *(f"--prover={name}" for name in provers), cwd=tmp_path).stdout
    assert all(re.search(rf"\| {name}@60 +\| 2 ", table) for name in provers)


def test_goals_saved_by_a_spreadsheet_are_the_same(tmp_path):
    file = tmp_path / "goals.csv"
    for text in ("lhs\trhs\nm(X,e)\tX\n", "lhs;rhs\nm(X,e);X\n", 'lhs,rhs\n"m(X,e)",X\n'):
        file.write_text(text)
        assert [goal.text for goal in read_goals(file)] == ["m(X,e) = X"]
    file.write_text("lhs,rhs\nm(X,e),X\n")
    with pytest.raises(BadInput, match="csv:2"):
        read_goals(file)
