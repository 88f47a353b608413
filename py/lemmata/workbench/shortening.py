"""Shortening proofs, by searching again and again with each as a guide."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Any

from ..arguments import choice, seconds, whole
from ..bridge.engine import POLL_SECONDS, call
from ..bridge.signals import signals_held
from ..parallel import check_cancelled
from ..proof import Measure, Proof
from .collection import Collection
from .rounds import Rounds, cost


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during shortening. `best` is what the call would have returned at that moment."""

    def __init__(self, best: Any) -> None:
        self.best = best


def improvements(
    proof: Proof, measure: Measure = "tree", time: float = 10, jobs: int = 1
) -> Iterator[Proof]:
    """Each smaller proof of the same goal, as it is found. It ends when the time does."""
    choice("measure", measure, Measure)
    deadline = monotonic() + seconds(time)
    with Rounds(proof, measure, deadline, whole("jobs", jobs, 1, 256)) as rounds:
        while monotonic() < deadline and cost(proof, measure) > 1:
            check_cancelled()
            for found in rounds.poll(POLL_SECONDS):
                if cost(found, measure) < cost(proof, measure):
                    proof = found
                    yield proof


def shorten(proof: Proof, measure: Measure = "tree", time: float = 10, jobs: int = 1) -> Proof:
    """The smallest proof found in `time` seconds, which is `proof` itself if none is smaller."""
    try:
        for smaller in improvements(proof, measure, time, jobs):
            proof = smaller
    except KeyboardInterrupt:
        raise Interrupted(proof) from None
    return proof


def shorten_all(
    collection: Collection,
    measure: Measure = "tree",
    time: float = 10,
    jobs: int = 1,
    report: Callable[[Proof, Proof], None] = lambda *_: None,
) -> Collection:
    """Each proof gets `time` seconds, and may use the others' lines. None becomes larger.

    `report` is told of each proof, and of what took its place.
    """
    proofs = [*collection]

    def share() -> None:
        whole = collection.with_proofs(proofs).whole
        dag = call("workbench", "share", whole.problem.term, [whole.steps, whole.roots])
        shared = replace(collection, whole=Proof(whole.problem, *dag, lemma=True))
        pairs = zip(proofs, shared, strict=True)
        proofs[:] = [min(pair, key=lambda each: cost(each, measure)) for pair in pairs]

    try:
        share()
        for place, given in enumerate(collection):
            for smaller in improvements(proofs[place], measure, time, jobs):
                proofs[place] = smaller
            report(given, proofs[place])
        share()
        return collection.with_proofs(proofs)
    except KeyboardInterrupt:
        with suppress(KeyboardInterrupt), signals_held():  # A second Ctrl-C loses nothing.
            best = collection.with_proofs(proofs)
        raise Interrupted(best) from None
