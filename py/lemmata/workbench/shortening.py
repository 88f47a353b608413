"""Shortening proofs, by searching again and again with each as a guide."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import count
from time import monotonic
from typing import Any

from ..arguments import choice, seconds, whole
from ..bridge.engine import POLL_SECONDS, Task, call, unwrap
from ..parallel import check_cancelled
from ..proof import Measure, Proof
from .collection import Collection

NARROWEST = 1
MEGABYTES = 2000


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during shortening. `best` is what the call would have returned at that moment."""

    def __init__(self, best: Any) -> None:
        self.best = best


def cost(proof: Proof, measure: Measure) -> int:
    return proof.tree_size if measure == "tree" else proof.compacted_size


@dataclass
class _Round:
    task: Task
    width: int
    start: float


def improvements(
    proof: Proof, measure: Measure = "tree", time: float = 10, jobs: int = 1
) -> Iterator[Proof]:
    """Each smaller proof of the same goal, as it is found. It ends when the time does.

    A search that gains nothing is followed by a wider one, for as long as that may fit in the time.
    """
    choice("measure", measure, Measure)
    deadline, seeds, guide, width = monotonic() + seconds(time), count(), proof, NARROWEST
    with ExitStack() as stack:

        def begin() -> _Round:
            dag = [guide.steps, guide.roots]
            request = ["economise", proof.problem.term, dag, measure, width, next(seeds)]
            return _Round(
                stack.enter_context(Task("workbench", request, MEGABYTES)), width, monotonic()
            )

        rounds = [begin() for _ in range(whole("jobs", jobs, 1, 256))]
        while monotonic() < deadline and cost(guide, measure) > 1:
            check_cancelled()
            for place, own in enumerate(rounds):
                for message in own.task.poll(POLL_SECONDS / len(rounds)):
                    found = [Proof(proof.problem, *dag) for dag in unwrap(message)]
                    gain = cost(guide, measure) - cost(found[0], measure) if found else -1
                    guide = found[0] if gain >= 0 else guide
                    if gain > 0:
                        yield guide
                    elif 4 * (monotonic() - own.start) < deadline - monotonic():
                        width = max(width, 2 * own.width)
                    else:
                        width = max(own.width // 2, NARROWEST)
                    own.task.close()
                    rounds[place] = begin()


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
    except KeyboardInterrupt:
        raise Interrupted(collection.with_proofs(proofs)) from None
    return collection.with_proofs(proofs)
