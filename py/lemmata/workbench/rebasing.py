"""Moving proofs to another axiom system."""

from collections.abc import Sequence
from typing import Any

from ..bridge.errors import BadInput
from ..outcome import Outcome
from ..problem import Problem
from ..proof import Proof
from ..prover import prove
from .collection import Collection


def rebase(
    collection: Collection, axioms: Sequence[str], **options: Any
) -> tuple[Outcome, Collection | None]:
    """The search for the old axioms from the new, and the moved proofs if that succeeded.

    Only the old axioms that the proofs use are sought. `options` are those of `lemmata.prove`.
    """
    whole = collection.whole
    if whole.problem.rule_count():
        raise BadInput("only a proof by detachment alone can be rebased", "Inappropriate")
    old = whole.problem.axioms()
    cited = {number for numbers in (*whole.steps, whole.roots) for number in numbers}
    used = [number for number in range(1, len(old) + 1) if number in cited]
    name = whole.problem.name
    outcome = prove(Problem.from_formulas(axioms, [old[n - 1] for n in used], name=name), **options)
    if not outcome.proof:
        return outcome, None
    roots = dict(zip(used, outcome.proof.roots, strict=True))
    everyone = [roots.get(number, 1) for number in range(1, len(old) + 1)]
    problem = Problem.from_formulas(axioms, name=name)
    moved = collection.rebased(problem, Proof(problem, outcome.proof.steps, everyone, lemma=True))
    # The statements are in the old system's symbols, so they are read again from Polish text.
    goals = [proof.problem.schemas()[0] for proof in collection]
    stated = Proof(
        Problem.from_formulas(axioms, goals, name=name), moved.whole.steps, moved.whole.roots
    )
    entries = zip(collection.entries, Collection.of(stated).entries, strict=True)
    return outcome, Collection(stated, tuple((own[0], fresh[1]) for own, fresh in entries))
