"""Reading TPTP, and telling CD problems by their structure."""

import pytest
from lemmata import BadInput, Problem, prove
from support import AXIOMS, GOAL, IDENTITY, RULE, K, S, shared


def refusal(text):
    with pytest.raises(BadInput) as caught:
        Problem.from_tptp(text, "f.p")
    return caught.value


def outcome(text):
    return prove(Problem.from_tptp(text), inferences=300_000)


@pytest.mark.parametrize(
    "rule",
    [
        "cnf(1, hypothesis, (t(Y) | ~t(X) | ~ t(i(X,Y)))).",
        "cnf('a rule', negated_conjecture, t(B) | ~t(i(A,B)) | ~t(A), file('x.p', y), [a:b]).",
        "fof(mp, axiom, ![X,Y]: ((t(i(X,Y)) & t(X)) => t(Y))).",
        "fof(mp, axiom, ![X,Y]: (t(X) => (t(i(X,Y)) => t(Y)))).",
        "fof(mp, axiom, ![X]: (t(X) => ![Y]: (t(Y) <= t(i(X,Y))))).",
        "fof(mp, axiom, ![Y]: ((?[X]: (t(X) & t(i(X,Y)))) => t(Y))).",
        "/* a\ncomment. */ cnf(mp, % another\n axiom, ~'t'('i'(X,Y)) | ~t(X) | t(Y)).",
    ],
)
def test_detachment_is_recognised_however_it_is_put(rule):
    for text in (rule + AXIOMS + GOAL, GOAL + AXIOMS + rule):
        assert outcome(text).proof.steps == [[2, 1], [3, 1]]


@pytest.mark.parametrize(
    ("predicate", "arrow", "constant"),
    [
        ("cnf", "include", "fof"),
        ("is", "mod", "dynamic"),
        ("i", "d", "n"),
        ("'a b'", "'[|]'", "'[]'"),
        ("t", "'$VAR'", "42"),
        ("t", "'.'", '"an object"'),
        ("t", "'it\\'s'", "'$VAR'"),
        ("t", "'é'", "i"),
    ],
)
def test_any_symbols_will_do(predicate, arrow, constant):
    text = IDENTITY.replace("a,a", "#,#").replace("i(", "@(").replace("t(", f"{predicate}(")
    found = outcome(text.replace("@", arrow).replace("#", constant))
    assert found.proof.steps == [[2, 1], [3, 1]]
    again = Problem.from_tptp(found.proof.problem.to_tptp())
    assert again.axioms("term") == found.proof.problem.axioms("term")
    assert found.proof.text("tstp").endswith("[goal,4])).\n")


def test_the_arrow_may_point_backwards():
    text = """cnf(mp, axiom, ~t(if(Y,X)) | ~t(X) | t(Y)). cnf(a, axiom, t(if(b,a))).
              cnf(b, axiom, t(a)). cnf(g, negated_conjecture, ~t(b))."""
    assert outcome(text).proof.steps == [[1, 2]]


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + IDENTITY.encode(),
        IDENTITY.replace("\n", "\r\n").encode(),
        ("% note\n" + IDENTITY).replace("\n", "\r").encode(),
        IDENTITY.encode("utf-16"),
        "% Sobociñski\n".encode("latin-1") + IDENTITY.encode(),
        "% café\n".encode("latin-1") + IDENTITY.encode(),
        IDENTITY.replace(" ", "\xa0").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data, capfd):
    (tmp_path / "p.p").write_bytes(data)
    assert Problem.from_file(tmp_path / "p.p") == Problem.from_tptp(IDENTITY, "p")
    assert capfd.readouterr().err == ""


def test_a_name_that_is_not_utf8_is_refused(tmp_path):
    (tmp_path / "p.p").write_bytes(IDENTITY.replace("a,a", "'éa','èa'").encode("latin-1"))
    with pytest.raises(BadInput, match="UTF-8"):
        Problem.from_file(tmp_path / "p.p")


def test_includes_are_found_beside_the_file_and_under_tptp(tmp_path, monkeypatch):
    (tmp_path / "lib/Axioms").mkdir(parents=True)
    (tmp_path / "lib/Axioms/sk.ax").write_text(AXIOMS + "cnf(junk, axiom, t(junk)).")
    (tmp_path / "rule.ax").write_text(RULE)
    (tmp_path / "p.p").write_text("include('rule.ax'). include('Axioms/sk.ax', [s, k])." + GOAL)
    monkeypatch.setenv("TPTP", str(tmp_path / "lib"))
    assert Problem.from_file(tmp_path / "p.p").axioms() == [K, S]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("include('p.p').", "cycle"),
        ("include('gone.ax').", "gone.ax"),
        ("include('rule.ax', [other]).", "no formula other"),
    ],
)
def test_a_bad_include_is_named(tmp_path, line, message):
    (tmp_path / "rule.ax").write_text(RULE)
    (tmp_path / "p.p").write_text(line)
    with pytest.raises(BadInput, match=message):
        Problem.from_file(tmp_path / "p.p")


@pytest.mark.parametrize(
    ("goal", "status", "roots"),
    [
        ("fof(g, conjecture, ![P]: t(i(P,P))).", "Theorem", 1),
        ("fof(g, conjecture, ?[P]: t(i(P,i(a,b)))).", "Theorem", 1),
        ("cnf(g, negated_conjecture, ~t(i(P,a))).", "Unsatisfiable", 1),
        ("fof(g, conjecture, ![P,Q]: (t(i(P,P)) & t(i(P,i(Q,Q))))).", "Theorem", 2),
        ("fof(g, conjecture, t(i(a,a))). fof(h, conjecture, t(i(a,i(b,a)))).", "Theorem", 2),
        ("cnf(g, negated_conjecture, ~t(i(P,a)) | ~t(i(a,P))).", "Unsatisfiable", 2),
        ("cnf(g, negated_conjecture, ~t(a)). cnf(h, axiom, ~t(i(a,a))).", "Unsatisfiable", 1),
        ("fof(g, conjecture, t(a) | t(i(a,a))).", "Theorem", 1),
    ],
)
def test_goals_may_have_variables_conjuncts_and_alternatives(goal, status, roots):
    found = outcome(RULE + AXIOMS + goal)
    assert (found.status, len(found.proof.roots)) == (status, roots)


@pytest.mark.parametrize(
    "goal",
    [
        "fof(g, conjecture, ![P,Q]: t(i(P,Q))).",
        "fof(g, conjecture, t(i(a,a)) & t(a)).",
        "cnf(g, negated_conjecture, ~t(i(P,a)) | ~t(P)).",
    ],
)
def test_what_does_not_follow_is_neither_proved_nor_refuted_by_a_budget(goal):
    assert outcome(RULE + AXIOMS + goal).status == "ResourceOut"


@pytest.mark.parametrize(
    "clause",
    ["t(a) | t(b)", "other(a)", "a = b", "~t(X) | t(X,X)"],
)
def test_a_clause_beyond_horn_rules_is_named(clause):
    error = refusal(IDENTITY + f"cnf(odd, axiom, {clause}).")
    assert error.status == "Inappropriate"
    assert "odd" in str(error)


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        (RULE + "cnf(k, axiom, t(i(P,))).", 2, 21),
        (RULE + "cnf(k, axiom, t(a))\ncnf(", 3, 1),
        ("\r\n\r\n  /* open", 3, 3),
        ("cnf(k, axoim, t(a)).", 1, 8),
        ("fof(k, axiom, a & b | c).", 1, 21),
    ],
)
def test_a_syntax_error_has_its_position(text, line, column):
    error = refusal(text)
    assert (error.status, error.line, error.column) == ("SyntaxError", line, column)
    assert str(error).startswith(f"f.p:{line}:{column}:")


def test_a_file_is_never_run(tmp_path):
    assert refusal(f":- open('{tmp_path}/made', write, _).\n" + IDENTITY).status == "SyntaxError"
    assert not list(tmp_path.iterdir())


def test_input_past_a_limit_is_refused():
    assert "nested" in str(refusal(f"cnf(a, axiom, t({'n(' * 3000}a{')' * 3000}))."))
    assert "characters" in str(refusal(" " * 10_000_001))
    cases = " | ".join(f"(t(a{n}) & t(b{n}))" for n in range(40))
    assert "clauses" in str(refusal(f"fof(a, axiom, {cases})."))


def test_deep_input_within_the_limit_is_proved():
    deep = f"{'n(' * 1900}a{')' * 1900}"
    found = outcome(RULE + AXIOMS + f"cnf(g, negated_conjecture, ~t(i({deep},{deep}))).")
    assert found.proof.steps == [[2, 1], [3, 1]]


def test_the_312_are_all_read():
    files = [*shared("data/cd/tptp").glob("*.p"), *shared("data/cd/single-axiom").glob("*.p")]
    assert [Problem.from_file(file).goal_count for file in files] == [1] * 312


def test_alternative_goals_from_the_tptp_are_read():
    assert Problem.from_file(shared("data/cd/near-cd/LCL168-1.p")).goal_count > 1
