"""Proofs that users bring: reading, checking, writing, rebasing and drawing them."""

import json
import os
import random
import re
import shutil
import subprocess
from xml.etree import ElementTree

import lemmata
import oracle
import pytest
from lemmata import BadInput, Problem, Proof
from lemmata.workbench import Collection, parse_proofs, proof_of, read_proofs, rebase
from support import IDENTITY, LUKASIEWICZ, SYLLOGISM, TRANSPOSITION, K, S, run, shared

CHURCH = [K, S, TRANSPOSITION]
AXIOMS = Problem.from_formulas(CHURCH)
SET_MM = "/usr/share/metamath/databases/set.mm"
PMPROOFS = """A header
------
((P v P) -> P); ! *1.2 Taut
((~ P -> P) -> P); ! Result of proof
DD2DD2D13D2DD2D1311; ! 19 steps
"""
SUMMARY = "% Two\n    CpCqp = 1\n    CCpCqrCCpqCpr = 2\n[0] CCpqCpp = D21\n\n% I\n[1] Cpp = D[0]1\n"
PROVER9 = """set(auto). assign(max_seconds, 5).  % formulas(goals).
formulas(usable). -P(i(x,y)) | -P(x) | P(y) # label("c.d."). end_of_list.
%BEGIN a block. END%
formulas(assumptions).
  P(i(x,i(y,x))).
  all a all b all c P(i(i(a,i(b,c)),i(i(a,b),i(a,c)))).
end_of_list.
formulas(hints). P(x). end_of_list.
formulas(goals). P(i(x,x)) # answer(one). end_of_list.
"""

needs_metamath = pytest.mark.skipif(not shutil.which("metamath"), reason="needs metamath on PATH")


@pytest.fixture(scope="module")
def proofs():
    """Of random lemmas, and one whose tree is far larger than its DAG."""
    lemmas = random.Random(0).sample(list(lemmata.generate(AXIOMS, 400)), 12)
    own = [Proof(each.as_problem(), each.proof.steps, each.proof.roots) for each in lemmas]
    return [*own, doubling(12), Proof(Problem.from_formulas(CHURCH, "CpCpp"), [], [1])]


def doubling(count):
    steps = [[2, 1], [4, 1], *([number, number] for number in range(5, 5 + count))]
    return Proof(Problem.from_formulas(CHURCH, "Cpp"), steps)


def verified(text, tmp_path):
    (tmp_path / "proof.mm").write_text(text)
    command = [
        "metamath",
        "read proof.mm",
        "verify proof *" if "$[" not in text else "verify proof lemmata*",
        "exit",
    ]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "Reading source file" in output
    return "?Error" not in output and "Warning" not in output


@pytest.mark.parametrize("format", ["meredith", "tstp", "dstring", "summary", "pmproofs", "json"])
def test_what_is_written_reads_back_as_the_same_proof(format, proofs):
    for proof in proofs:
        text = Collection.of(proof).json_lines() if format == "json" else proof.text(format)
        [[*_, back]] = parse_proofs(text, AXIOMS)
        assert back.theorems() == proof.theorems(), text
        assert back.tree_size <= proof.tree_size
        assert oracle.proves(back.problem.axioms(), back.steps, back.theorems()[0], back.roots[0])


ODD = {
    "premises": ("i(X,Y)", ["i(a,b1)", "i(b1,cat)", "a"], "cat"),
    "reversed": ("f(Y,X)", ["f(f(P,Q),P)"], "f(f(f(a,b),a),c)"),
    "i is not the arrow": ("f(X,Y)", ["f(P,f(Q,P))", "f(i(P,Q),P)"], "f(c,f(i(a,b),a))"),
}


@pytest.mark.parametrize("notation", ["polish", "infix", "term"])
@pytest.mark.parametrize("name", ODD)
def test_numbered_lines_are_read_back_in_the_symbols_of_their_problem(name, notation):
    major, axioms, goal = ODD[name]
    clauses = [f"~t({major}) | ~t(X) | t(Y)", *(f"t({each})" for each in axioms), f"~t({goal})"]
    problem = Problem.from_tptp("".join(f"cnf(c, axiom, {each})." for each in clauses))
    proof = lemmata.prove(problem, inferences=10**6).proof
    [collection] = parse_proofs(proof.text("meredith", notation), problem)
    assert proof_of(collection, problem) == proof


def test_merediths_dots_and_n():
    text = "1. CpCqp\n2. CCpCqrCCpqCpr\n7. CpCqCrq = D11\n13. CCpqCpp = D21\n*14. Cpp = D13.D7.n\n"
    [[proof]] = parse_proofs(text)
    assert (proof.theorems(), proof.tree_size) == (["Cpp"], 4)
    many = Problem.from_formulas([S] * 10 + [K])
    assert Proof(many, [[10, 11], [12, 11]], lemma=True).text("dstring") == "DD10.11.11\n"
    assert [each.theorems() for each in parse_proofs("DD10.11.11\n11\n", many)[0]] == [["Cpp"], [K]]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("DD211\nD1D32\n", "text:2:3: this step is wrong: CCNpNqCqp does not detach CCpCqrCCpqCpr"),
        ("D2n", "text:1:1: this step is wrong: the minor premise"),
        ("DD21\nDD211\n", "text:1:5: the D-string ends too soon"),
        ("DD2111", "text:1:6: the D-string is complete"),
        ("D24", "text:1:3: this is neither an axiom"),
        (SUMMARY.replace("Cpp = D[0]1", "Cpq = D[0]1"), "text:7:10: this proves Cpp, of which Cpq"),
        (SUMMARY.replace("D[0]", "D[1]"), "text:7:12: this is neither"),
        (PMPROOFS.replace("v P", "v Q"), "text:5:1: this proves CCNppp"),
        ('{"proof": {"steps": [[2, 1], [3, 2]]}}', "text:1: step 5 is not a detachment"),
        ('{"proof": 3}', "text:1: expected an object"),
    ],
)
def test_the_first_bad_step_is_named(text, words):
    with pytest.raises(BadInput, match=re.escape(words)):
        parse_proofs(text, AXIOMS)


@pytest.mark.parametrize("layout", [(",", ",\n  "), ("\n", " "), ("\n", " % It's so.\n  ")])
def test_tstp_may_have_any_layout(layout):
    proof = lemmata.prove(Problem.from_tptp(IDENTITY)).proof
    (collection,) = parse_proofs(proof.text("tstp").replace(*layout))
    assert collection.whole.steps == proof.steps


def test_a_wrong_line_of_tstp_is_named():
    text = lemmata.prove(Problem.from_tptp(IDENTITY)).proof.text("tstp")
    with pytest.raises(BadInput, match="step 4 does not follow"):
        parse_proofs(text.replace("t(i(P,P))", "t(i(P,Q))"))


@pytest.mark.parametrize(("text", "format"), [(SUMMARY, "summary"), (PMPROOFS, "pmproofs")])
def test_a_collection_keeps_its_comments_whatever_its_line_ends(text, format):
    for end in ("\n", "\r\n", "\r"):
        assert parse_proofs(text.replace("\n", end))[0].text(format) == text


@pytest.mark.parametrize(("name", "format"), [("meredith", "summary"), ("pmproofs", "pmproofs")])
def test_the_record_files_are_written_back(name, format):
    file = shared(f"data/shortest/{name}.txt")
    [collection] = read_proofs(file)
    assert len(collection) == {"meredith": 65, "pmproofs": 196}[name]
    assert "".join(collection.text(format).split()) == "".join(file.read_text().split())


def test_prover9s_input_is_the_same_problem():
    wanted = Problem.from_tptp(IDENTITY).fingerprint()
    assert Problem.from_tptp(PROVER9).fingerprint() == wanted
    capitals = re.sub(r"\b[xy]\b", lambda found: found[0].upper(), PROVER9)
    assert Problem.from_tptp(f"set(prolog_style_variables).\n{capitals}").fingerprint() == wanted


@needs_metamath
def test_metamath_accepts_the_export_and_rejects_a_changed_one(proofs, tmp_path):
    odd = "cnf(d,axiom,~p('$)'(Y,X))|~p(X)|p(Y)). cnf(a,axiom,p('$)'(f(X,c,i(X,Y)),X)))."
    strange = lemmata.prove(Problem.from_tptp(odd + "cnf(g,axiom,~p(f(_A,c,i(_B,b))))."), time=60)
    for proof in [*proofs, doubling(80), strange.proof]:
        assert verified(proof.text("metamath"), tmp_path)
    assert not verified(
        proofs[0].text("metamath").replace("ax-1 $a |- ( ph", "ax-1 $a |- ( ps"), tmp_path
    )


@needs_metamath
@pytest.mark.skipif(not os.path.exists(SET_MM), reason="needs set.mm")
def test_proofs_fit_set_mm(proofs, tmp_path):
    wide = "".join(f"Cp{k}" for k in range(1, 15)) + "p14"
    text = "".join(each.text("dstring") for each in proofs) + "D1" * 13 + "DD211\n"
    [collection] = parse_proofs(text, AXIOMS)
    assert [*collection][-1].problem.schemas() == Problem.from_formulas(K, wide).schemas()
    shutil.copy(SET_MM, tmp_path)
    assert verified(f"$[ set.mm $]\n{collection.text('set.mm')}", tmp_path)


def test_rebasing_gives_proofs_from_the_new_axioms():
    _, moved = rebase(parse_proofs(SUMMARY)[0], [LUKASIEWICZ], time=120, store=False)
    for proof, goal in zip(moved, ["CCpqCpp", "Cpp"], strict=True):
        assert oracle.proves([LUKASIEWICZ], proof.steps, goal)
    outcome, nothing = rebase(parse_proofs(SUMMARY)[0], [K], time=120)
    assert (outcome.status, nothing) == ("CounterSatisfiable", None)


def test_the_commands_work_in_a_pipe(tmp_path):
    own = ["--axiom", S, "--axiom", K, "--goal", SYLLOGISM]
    summary = run("prove", *own, "--format", "summary").stdout
    assert "CCpqCCqrCpr is proved" in run("check", "-", input=summary).stdout
    (tmp_path / "id.p").write_text(IDENTITY)
    assert run("check", "-", "--problem", tmp_path / "id.p", input=summary).returncode == 2
    turned = f"1. {S}\n2. {K}\n3. Cpp = DD122\n"
    assert (
        run("check", "-", "--problem", tmp_path / "id.p", "--minimal", input=turned).returncode == 0
    )
    longer = run("check", "-", "--minimal", "--json", input=doubling(1).text())
    assert (longer.returncode, json.loads(longer.stdout)["minimal"]) == (1, False)
    moved = run("rebase", "-", "--to", K, "--to", S, "--format", "dstring", input=turned)
    assert moved.stdout == "DD211\n"


def test_pictures_keep_names_as_text(tmp_path):
    problem = Problem.from_formulas(
        ["i('</script>\"&\\\\'(X),i(Y,Y))", "'</script>\"&\\\\'(X)"], "Cpp"
    )
    proof = Proof(problem, [[1, 2]])
    labels = [each.text for each in ElementTree.fromstring(proof.text("svg")).findall(".//{*}text")]
    assert len(labels) == 3 and "</script>" in labels[0]
    assert proof.text("html").count("</script>") == 2
    if shutil.which("dot"):
        drawn = subprocess.run(
            ["dot", "-Tsvg"], input=proof.text("dot").encode(), capture_output=True
        )
        texts = ElementTree.fromstring(drawn.stdout).findall(".//{*}text")
        assert sorted(each.text for each in texts) == labels


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on PATH")
def test_the_viewer_folds_5000_steps_in_a_browser(tmp_path):
    clicks = """<script>
    const click = query => document.querySelector(query).click(), log = [];
    const note = () => log.push(document.querySelectorAll(".line").length);
    note(); click("#unfold"); note(); click("#lemmas"); note();
    log.push(document.querySelector(".marked").dataset.number);
    click(".arrow"); note();
    notation.selectedIndex = 1; notation.onchange();
    log.push(document.querySelector(".formula").textContent);
    document.body.textContent = JSON.stringify(log);
    </script>"""
    page = Collection.of(doubling(4998)).text("html", marked=[4993])
    (tmp_path / "proof.html").write_text(page + clicks)
    command = ["chromium", "--headless", "--no-sandbox", "--disable-background-networking"]
    command += [
        f"--user-data-dir={tmp_path}/profile",
        "--dump-dom",
        (tmp_path / "proof.html").as_uri(),
    ]
    body = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
    log = json.loads(re.search(r"<body>(\[.*\])", body)[1])
    assert log == [3, 10001, 21, "4993", 1, "p -&gt; p"]
