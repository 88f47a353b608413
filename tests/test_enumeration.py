"""The four modes of enum_dterm_mgt_pairs, through each interface, against the naive oracle."""

import ast
import itertools
import random
import subprocess
import sys

import oracle
import pytest
from lemmata import BadInput, Pair, enum_dterm_mgt_pairs
from support import K, S, run

LEVELS = [("size", 0), ("size", 3), ("height", 2), ("psp", 3), ("compacted", 3)]


def cases(kind, level, count=12):
    """Random axioms, their pairs, a sample of all D-terms, and goals that have proofs or none."""
    for seed in range(count):
        rng = random.Random(seed)
        axioms = oracle.random_axioms(rng)
        pairs = oracle.pairs(axioms, kind, level)
        every = sorted(oracle.dterms(len(axioms), kind, level), key=str)
        theorems = sorted(pairs.values(), key=str)
        goals = [*rng.sample(theorems, min(2, len(theorems))), oracle.random_formula(rng, 4)]
        goals = [oracle.substitute(goal, lambda variable: variable % 2) for goal in goals]
        yield axioms, pairs, rng.sample(every, min(6, len(every))), goals


def proofs(pairs, goal):
    return {dterm for dterm, formula in pairs.items() if oracle.subsumes(formula, goal)}


@pytest.mark.parametrize(("kind", "level"), LEVELS)
def test_python_agrees_with_the_oracle_in_all_four_modes(kind, level):
    for axioms, pairs, dterms, goals in cases(kind, level):

        def ask(dterm=None, goal=None, axioms=axioms):
            texts = map(oracle.polish, axioms)
            formula = None if goal is None else oracle.polish(goal)
            found = list(enum_dterm_mgt_pairs(texts, level, dterm, formula, levels=kind))
            assert len(found) == len({pair.dterm for pair in found})
            return {pair.dterm: oracle.parse(pair.formula) for pair in found}

        assert ask() == pairs
        for dterm in dterms:
            assert ask(dterm) == ({dterm: pairs[dterm]} if dterm in pairs else {})
        for goal in goals:
            wanted = proofs(pairs, goal)
            assert ask(goal=goal) == {dterm: pairs[dterm] for dterm in wanted}
            for dterm in [*dterms[:2], *itertools.islice(wanted, 1)]:
                assert bool(ask(dterm, goal)) == (dterm in wanted)


def as_prolog(dterm):
    return str(dterm).replace("(", "d(")


def as_ground(goal):
    return oracle.term(goal).replace("_V", "c")


def queries(kind, level):
    """Prolog goals that bind D and T, with the answers that the oracle expects."""
    for axioms, pairs, dterms, goals in cases(kind, level, 6):
        terms = ",".join(map(oracle.term, axioms))
        start = f"set_axioms([{terms}]), set_level_kind({kind})"
        shown = f"enum_dterm_mgt_pairs({level}, D, F), formula_text(polish, F, T)"
        yield f"{start}, {shown}", pairs
        for dterm in dterms:
            expected = {dterm: pairs[dterm]} if dterm in pairs else {}
            yield f"{start}, D = {as_prolog(dterm)}, {shown}", expected
        for goal in goals:
            asked = f"enum_dterm_mgt_pairs({level}, D, {as_ground(goal)}), T = p"
            wanted = proofs(pairs, goal)
            yield f"{start}, {asked}", dict.fromkeys(wanted, 0)
            for dterm in [*dterms[:2], *itertools.islice(wanted, 1)]:
                expected = {dterm: 0} if dterm in wanted else {}
                yield f"{start}, D = {as_prolog(dterm)}, {asked}", expected


def through_toplevel(goals):
    lines = (f"forall(({goal}), format('= ~w ~w;', [D, T])), format('|').\n" for goal in goals)
    return run("swipl", "-q", input="".join(lines)).stdout.replace("true.", "")


def through_pyswip(goals):
    program = """if True:
        import sys
        from lemmata.bridge.pyswip import prolog
        engine = prolog()
        for goal in sys.stdin:
            for answer in engine.query(f"{goal}, term_to_atom(D, A), atom_string(B, T)"):
                print("=", answer["A"], answer["B"], end=";")
            print(end="|")
    """
    command = [sys.executable, "-c", program]
    return subprocess.check_output(command, input="\n".join(goals), text=True)


@pytest.mark.parametrize("interface", [through_toplevel, through_pyswip])
def test_prolog_agrees_with_the_oracle_in_all_four_modes(interface):
    asked = [query for kind, level in LEVELS for query in queries(kind, level)]
    outputs = interface([goal for goal, _ in asked]).split("|")[:-1]
    for (goal, expected), output in zip(asked, outputs, strict=True):
        answers = [answer.split()[1:] for answer in output.split(";")[:-1]]
        found = {ast.literal_eval(d.replace("d", "")): oracle.parse(f) for d, f in answers}
        assert (len(answers), found) == (len(expected), expected), goal


def test_levels_count_up_when_none_is_given():
    assert next(enum_dterm_mgt_pairs([K, S], formula="Cpp")) == Pair(2, ((2, 1), 1), "Cpp")


def test_a_shared_dterm_is_never_unfolded():
    dterm = 1
    for _ in range(3000):
        dterm = (dterm, dterm)
    [pair] = enum_dterm_mgt_pairs(["Cpp"], dterm=dterm)
    assert (pair.level, pair.formula) == (2**3000 - 1, "Cpp")


def test_n_stands_only_for_an_irrelevant_minor():
    assert [pair.formula for pair in enum_dterm_mgt_pairs([K], dterm=((1, 1), "n"))] == [K]
    assert not list(enum_dterm_mgt_pairs([K], dterm=(1, "n")))


@pytest.mark.parametrize("dterm", [0, 3, "n", ("n", 1), (1, 1, 1), (1, 2.0), [1, 1]])
def test_a_malformed_dterm_is_refused(dterm):
    with pytest.raises(BadInput):
        enum_dterm_mgt_pairs([K, S], dterm=dterm)


def test_two_enumerations_keep_their_own_axioms():
    first, second = enum_dterm_mgt_pairs(["Cpp"]), enum_dterm_mgt_pairs(["CNpNp", "NCpp"])
    assert [next(each).formula for each in (first, second, first, second)] == [
        *("Cpp", "CNpNp", "Cpp", "NCpp")
    ]
