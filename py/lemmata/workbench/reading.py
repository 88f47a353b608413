"""Reading proofs, in whichever format a file has. All that is read is checked."""

import json
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..arguments import text as plain
from ..assist import inferences
from ..bridge.engine import call
from ..bridge.errors import BadInput
from ..files import read_text
from ..problem import Problem
from ..proof import Proof
from .collection import Collection

_TSTP = re.compile(r"^\s*(cnf|fof)\(", re.MULTILINE)
_RECORD = re.compile(r"^[^%\n]*;", re.MULTILINE)


def read_proofs(path: str | os.PathLike[str], problem: Problem | None = None) -> list[Collection]:
    """One collection for most formats, and one for each line of JSON or refutation of TSTP.

    `problem` has the axioms for a file that states none. Raises `BadInput` at the first bad step.
    """
    return parse_proofs(read_text(Path(path)), problem, os.fspath(path))


def parse_proofs(
    text: str, problem: Problem | None = None, source: str = "text"
) -> list[Collection]:
    name, source, text = Path(source).stem, plain(source), plain(text)
    text = re.sub(r"\r\n?", "\n", text)
    if not text.strip():
        raise BadInput(f"{source} has no proof")
    if text.lstrip().startswith("{"):
        lines = enumerate(text.split("\n"), 1)
        records = [(f"{source}:{number}", line) for number, line in lines if line.strip()]
        proofs = [_from_json(*record, problem) for record in records]
        if not any(proofs):
            raise BadInput(f"{source} has no proof")
        return [Collection.of(proof) for proof in proofs if proof]
    if _TSTP.search(text):
        parts = re.split(r"(?<=\n)(?:\s*\n)(?=cnf\(detachment,)|[%#] SZS output end.*", text)
        return [
            Collection.of(_from_tstp(source, part, name)) for part in parts if _TSTP.search(part)
        ]
    format = "pmproofs" if _RECORD.search(text) else "lines"

    def read(*given: Problem) -> Any:
        return call("workbench", "read", format, source, text, [each.term for each in given])

    fields, dag, entries, header = _by_either_rules(read, problem) if problem else read()
    whole = Proof(Problem(name, *fields), *dag, lemma=True)
    return [Collection(whole, tuple(map(tuple, entries)), header)]


def _by_either_rules[Read](read: Callable[[Problem], Read], problem: Problem) -> Read:
    """Further rules take numbers, but not in a proof by detachment alone. No step fits both."""
    if part := problem.without_further_rules():
        try:
            return read(part)
        except BadInput as plain:
            try:
                return read(problem)
            except BadInput as error:
                both = f"by detachment alone, {plain}; with all rules, {error}"
                raise (error if str(plain) == str(error) else BadInput(both)) from None
    return read(problem)


def _from_json(place: str, line: str, problem: Problem | None) -> Proof | None:
    try:
        record: dict[str, Any] = json.loads(line)
        if not record["proof"]:
            return None
        if "tptp" in record:
            problem = Problem.from_tptp(record["tptp"], record["problem"])
        if problem is None:
            raise BadInput("this line states no axioms: give the problem")
        steps, roots = record["proof"]["steps"], record["proof"].get("roots")
        lemma = not problem.goal_count
        return _by_either_rules(lambda own: Proof(own, steps, roots, lemma=lemma), problem)
    except BadInput as error:
        raise BadInput(f"{place}: {error}", error.status) from None
    except ValueError, KeyError, TypeError, AttributeError, RecursionError:
        raise BadInput(f"{place}: expected an object with proof.steps", "SyntaxError") from None


def _from_tstp(source: str, text: str, name: str) -> Proof:
    steps = inferences(text)
    known = {step[0] for step in steps}
    inputs = (step for step in steps if not known.intersection(step[2]))
    stated = (f"fof(c{number}, axiom, {step[1]}).\n" for number, step in enumerate(inputs, 1))
    problem = Problem.from_tptp("".join(stated), name)
    dags, failed = call("workbench", "replay", problem.term, steps)
    if not dags:
        why = (
            f"step {failed[0]} does not follow from its parents"
            if failed
            else "it has no refutation"
        )
        raise BadInput(f"{source}: {why}")
    return Proof(problem, *dags[0])


def proof_of(collection: Collection, problem: Problem) -> Proof:
    """The collection's proof of the goal of `problem`, whose axioms may have another order."""
    if not collection.whole.problem.rule_count():
        problem = problem.without_further_rules() or problem
    # Infix has one sign for the arrow, whatever its name.
    own, wanted = collection.whole.problem.axioms("infix"), problem.axioms("infix")
    if foreign := next((axiom for axiom in own if axiom not in wanted), None):
        raise BadInput(f"{foreign} is not an axiom of {problem.name}")
    axioms = Proof(problem, [], [wanted.index(axiom) + 1 for axiom in own], lemma=True)
    whole = collection.rebased(problem, axioms).whole
    for roots in (whole.roots, *([root] for root in reversed(whole.roots))):
        try:
            return Proof(problem, whole.steps, roots)
        except BadInput:
            continue
    raise BadInput(f"no line proves the goal of {problem.name}")
