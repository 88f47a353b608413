"""Condensed detachment done naively, sharing nothing with the product.

A formula is an int for a variable, or a tuple (symbol, *args). A D-term is an axiom number or a
pair (major, minor).
"""

import itertools
import re

ARITY = {"C": 2, "E": 2, "N": 1, "O": 0}


def parse(polish):
    names = {}

    def formula(letters):
        letter = next(letters)
        if letter in ARITY:
            return (letter, *(formula(letters) for _ in range(ARITY[letter])))
        return names.setdefault(letter, len(names))

    return formula(iter(re.findall(r"[A-Z]|[a-z](?:[1-9]\d*)?", polish)))


def polish(formula):
    if isinstance(formula, int):
        return f"p{formula + 1}"
    return formula[0] + "".join(map(polish, formula[1:]))


def substitute(formula, value):
    if isinstance(formula, int):
        return value(formula)
    return (formula[0], *(substitute(arg, value) for arg in formula[1:]))


def normal(formula):
    names = {}
    return substitute(formula, lambda variable: names.setdefault(variable, len(names)))


def variables(formula):
    return {formula} if isinstance(formula, int) else set().union(*map(variables, formula[1:]))


def solve(equations, term):
    """`term` under the most general unifier of `equations`, or None."""
    while equations:
        (a, b), *equations = equations
        if isinstance(b, int):
            a, b = b, a
        if a == b:
            continue
        if isinstance(a, int):
            if a in variables(b):
                return None

            def bind(formula, a=a, b=b):
                return substitute(formula, lambda variable: b if variable == a else variable)

            equations, term = [(bind(x), bind(y)) for x, y in equations], bind(term)
        elif a[0] != b[0]:
            return None
        else:
            equations += zip(a[1:], b[1:], strict=True)
    return normal(term)


def detach(major, minor, arrow="C"):
    if major is None or minor is None:
        return None
    return solve([(major, (arrow, substitute(minor, lambda variable: -2 - variable), -1))], -1)


def subsumes(general, special):
    ground = substitute(special, lambda variable: (f"c{variable}",))
    return solve([(general, ground)], 0) is not None


def mgt(axioms, dterm):
    if isinstance(dterm, int):
        return axioms[dterm - 1]
    return detach(mgt(axioms, dterm[0]), mgt(axioms, dterm[1]))


def proves(axioms, steps, goal, root=-1):
    """Whether the steps, over Polish axioms, are sound and the root subsumes the goal."""
    lines = [parse(axiom) for axiom in axioms]
    for major, minor in steps:
        lines.append(detach(lines[major - 1], lines[minor - 1], axioms[0][0]))
    return None not in lines and subsumes(lines[root - 1 if root > 0 else -1], parse(goal))


def subterms(dterm):
    return {dterm} if isinstance(dterm, int) else {dterm} | subterms(dterm[0]) | subterms(dterm[1])


def size(dterm):
    return 0 if isinstance(dterm, int) else 1 + size(dterm[0]) + size(dterm[1])


def height(dterm):
    return 0 if isinstance(dterm, int) else 1 + max(map(height, dterm))


def compacted_size(dterm):
    return sum(not isinstance(each, int) for each in subterms(dterm))


def dterms(count, kind, level):
    """Every D-term over `count` axioms at a level, whether or not it proves anything."""
    if level == 0:
        return set(range(1, count + 1))
    if kind == "psp":
        pairs = {
            (main, other)
            for main in dterms(count, kind, level - 1)
            for other in subterms(main) | dterms(count, kind, 0)
        }
        return pairs | {(b, a) for a, b in pairs}
    lower = set().union(*(dterms(count, kind, below) for below in range(level)))
    measure = {"size": size, "height": height, "compacted": compacted_size}[kind]
    return {pair for pair in itertools.product(lower, lower) if measure(pair) == level}


def pairs(axioms, kind, level):
    found = {dterm: mgt(axioms, dterm) for dterm in dterms(len(axioms), kind, level)}
    return {dterm: formula for dterm, formula in found.items() if formula is not None}


def random_formula(random, leaves):
    if leaves == 1:
        leaf = random.randrange(3)
        return ("N", leaf) if random.random() < 0.1 else leaf
    left = random.randrange(1, leaves)
    return ("C", random_formula(random, left), random_formula(random, leaves - left))


def random_axioms(random):
    count = random.randint(1, 3)
    return [normal(random_formula(random, random.randint(2, 6))) for _ in range(count)]


def term(formula):
    """In Prolog syntax."""
    if isinstance(formula, int):
        return f"_V{formula}"
    return f"{ {'C': 'i', 'N': 'n'}[formula[0]] }({','.join(map(term, formula[1:]))})"


def value(formula, tables, assignment):
    """`tables` maps each symbol to a function of values."""
    if isinstance(formula, int):
        return assignment[formula]
    return tables[formula[0]](*(value(arg, tables, assignment) for arg in formula[1:]))


def values(formula, tables, size):
    count = len(variables(formula))
    rows = itertools.product(range(size), repeat=count)
    return {value(normal(formula), tables, row) for row in rows}


def is_tautology(formula):
    tables = {"C": lambda x, y: int(x <= y), "N": lambda x: 1 - x, "O": lambda: 0}
    return values(formula, tables, 2) == {1}
