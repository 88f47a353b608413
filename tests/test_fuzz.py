"""Mutants of every format that we read. LEMMATA_FUZZ sets how many there are in all.

Each is refused, or what was read agrees with an oracle, or survives being written and read again.
"""

import faulthandler
import json
import os
import random

import lemmata
import oracle
import pytest
from lemmata import BadInput, Lemmas, Problem, Strategy, equation
from lemmata.clauses import ClauseProblem
from lemmata.equation.rl.robinson import read_terms
from lemmata.workbench import Collection, read_proofs
from support import IDENTITY, TRANSPOSITION, K, S, run
from test_equations import ARTICLE, GROUP_FILE
from test_formats import PMPROOFS, PROVER9, SUMMARY

AXIOMS = Problem.from_formulas([K, S, TRANSPOSITION])
PIECES = [*"()[]{},.:;~|&!?'\"%#$=*-\\\0\n\r\t 019CDNnpXé→", "/*", "*/", "=>", "->", "$true", ""]
PIECES += ["include(", "cnf(", "9" * 30, "'$VAR'(1)", "\ufeff", "null", "1e999", "-1"]


def problem(file):
    found = Problem.from_file(file)
    assert Problem.from_tptp(found.to_tptp()).fingerprint() == found.fingerprint()


def formula(file):
    found = Problem.from_formulas([K, file.read_text()])
    for notation in ("polish", "infix", "term"):
        assert Problem.from_formulas(found.axioms(notation)).fingerprint() == found.fingerprint()


def agrees(proof):
    axioms = proof.problem.axioms()
    if axioms[0][0] == "C" and all(set(each) <= set("CNpqrstuvw") for each in axioms):
        for root, theorem in zip(proof.roots, proof.theorems(), strict=True):
            assert oracle.proves(axioms, proof.steps, theorem, root)


def proofs(file):
    for collection in read_proofs(file, AXIOMS):
        for proof in collection:
            agrees(proof)


def lemmas(file):
    for lemma in Lemmas.load(file):
        agrees(lemma.proof)


def strategy(file):
    for found in Strategy.load(str(file)):
        assert Strategy.parse(str(found)) == found


def theory(file):
    found = equation.Theory.from_file(file)
    for goal in found.goals:
        equation.Theory.from_text(found.tptp(goal))


def goals(file):
    group = equation.Theory.from_text(GROUP_FILE)
    for goal in equation.read_goals(file):
        equation.Theory.from_text(group.tptp(goal))


def identity(format):
    proof = lemmata.Proof(Problem.from_tptp(IDENTITY), [[2, 1], [3, 1]])
    return Collection.of(proof).json_lines() if format == "json" else proof.text(format)


LEMMA_FILE = {"format": "lemmata-lemmas", "version": 1, "problem": AXIOMS.to_tptp()}
FOF = "fof(h, conjecture, ![A]: ?[B]: (t(i(A,B)) & ~(t(A) => ~t('b'))), x(1))."
FORMATS = {
    "cnf": (IDENTITY + "cnf(nec, axiom, ~t(X) | t(l(X))).\n", problem),
    "fof": (IDENTITY + FOF.replace("~(t(A) => ~t('b'))", "t('b')"), problem),
    "prover9": (PROVER9, problem),
    "polish": ("CCNp1NqCqAp1O", formula),
    "infix": ("(~p -> 'a b') → q & p", formula),
    "term": ("i(i(n(P),f(a,Q)),i(Q,P))", formula),
    "dstring": ("DD2.1.1\nDD2D121\n", proofs),
    "summary": (SUMMARY, proofs),
    "pmproofs": (PMPROOFS, proofs),
    **{format: (identity(format), proofs) for format in ("meredith", "tstp", "json")},
    "lemmas": (json.dumps(LEMMA_FILE | {"steps": [[2, 1], [4, 1]], "roots": [4, 5]}), lemmas),
    "strategy": ("[levels(psp), max_size(times(2.5)), weight([size(10), height(-2)])].", strategy),
    "equations": (GROUP_FILE + "cnf(g, negated_conjecture, m(a,e) != a).", theory),
    "article": (ARTICLE, theory),
    "goals": ("name\tlhs\trhs\none\tm(X,e)\tX\n", goals),
    "terms": ("S(0)+S(0),2,3\n", read_terms),
    "clauses": ("# E's\ncnf(a, axiom, ~p(X,1) | f(X) != 'b c').\n", ClauseProblem.from_file),
}


def mutant(text, chance):
    for _ in range(chance.choice([1, 1, 1, 2, 4])):
        low = chance.randrange(len(text) + 1)
        start = chance.randrange(len(text) + 1)
        piece = chance.choice([*PIECES, *[text[start : start + chance.randrange(12)]] * 15])
        text = text[:low] + piece + text[low + chance.choice([0, 0, 1, 1, 1, 5, 1000]) :]
    return text


@pytest.mark.parametrize("name", FORMATS)
def test_a_mutant_is_read_rightly_or_refused(name, tmp_path):
    (text, read), file, chance = FORMATS[name], tmp_path / "mutant.p", random.Random(name)
    count = -(-int(os.environ.get("LEMMATA_FUZZ", 4000)) // len(FORMATS))
    file.write_text(text)
    read(file)
    refused = 0
    try:
        for _ in range(count):
            file.write_text(changed := mutant(text, chance), newline="")
            faulthandler.dump_traceback_later(120, exit=True)
            try:
                read(file)
            except BadInput:
                refused += 1
            except Exception as error:
                raise AssertionError(repr(changed)) from error
    finally:
        faulthandler.cancel_dump_traceback_later()
    assert 0 < refused < count


def cap_memory():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (4 * 10**9, 4 * 10**9))


DEEP = "n(" * 3_000_000 + "a" + ")" * 3_000_000
HOSTILE = {
    "deep": f"cnf(a, axiom, t({DEEP}) = b).",
    "itself": "include('hostile.p').",
    "cut": IDENTITY[:-9],
}


@pytest.mark.parametrize("name", HOSTILE)
@pytest.mark.parametrize("command", ["prove", "equation prove", "cuts label", "check"])
def test_hostile_files_are_refused_within_4_gb(name, command, tmp_path):
    (tmp_path / "hostile.p").write_text(HOSTILE[name])
    result = run(*command.split(), tmp_path / "hostile.p", preexec_fn=cap_memory)
    assert result.returncode == 2
    assert "hostile" in result.stderr and "Traceback" not in result.stderr
