"""The rounds of a shortening: which proof guides each search, how wide it is, and when it ends."""

from dataclasses import dataclass
from itertools import count
from time import monotonic
from typing import Literal, Self

from ..bridge.engine import Task, unwrap
from ..bridge.signals import signals_held
from ..proof import Measure, Proof

MEGABYTES = 2000
NARROWEST, WIDEST = 5, 13
GROWTH = 2.4  # How many times longer the stock takes for each rise in the width.
ROUND = 2.5  # The time of a round for tree size, in times that of its stock.
DETOUR = 2  # How much dearer than its best a walk's guide may be.


def cost(proof: Proof, measure: Measure) -> int:
    return proof.tree_size if measure == "tree" else proof.compacted_size


@dataclass(eq=False)
class Walk:
    """A sequence of searches of one kind, each guided by what the last one found."""

    search: Literal["tree", "dag", "psp"]
    guide: Proof
    share: float = 1
    best: int = 0
    spent: float = 0
    rounds: int = 0
    width: int = NARROWEST

    def __post_init__(self) -> None:
        self.restart(self.guide)

    @property
    def measure(self) -> Measure:
        return "tree" if self.search == "tree" else "dag"

    def restart(self, guide: Proof) -> None:
        self.guide, self.best = guide, cost(guide, self.measure)

    def take(self, proof: Proof) -> None:
        own = cost(proof, self.measure)
        if own <= self.best + (DETOUR if self.measure == "dag" else 0):
            self.guide, self.best = proof, min(own, self.best)


@dataclass(eq=False)
class Round:
    walk: Walk
    task: Task
    width: int
    before: int
    start: float
    stocking: float | None = None


class Rounds:
    """Keeps `jobs` searches going. Use it in a `with`, which ends them.

    For compacted size, four walks take turns. One sets out from the given proof. Two find other
    proofs, by tree size and by PSP levels, and the fourth starts again from each of theirs.
    """

    def __init__(self, proof: Proof, measure: Measure, deadline: float, jobs: int) -> None:
        self._deadline, self._seeds = deadline, count()
        self._main, self._again = Walk(measure, proof), Walk("dag", proof)
        self._walks = [self._main]
        if measure == "dag":
            self._walks += [Walk("tree", proof, 0.5), self._again, Walk("psp", proof, 2)]
        self._jobs = jobs
        self._running: list[Round] = []

    def __enter__(self) -> Self:
        return self

    @signals_held()
    def __exit__(self, *_: object) -> None:
        for own in self._running:
            own.task.close()

    def poll(self, seconds: float) -> list[Proof]:
        """The proofs found, after waiting about `seconds`."""
        while len(self._running) < self._jobs:
            with signals_held():
                self._running.append(self._begin())
        found = []
        for own in [*self._running]:
            messages = own.task.poll(seconds / self._jobs)
            done = ["done"] in messages
            for message in messages[: -1 if done else None]:
                own.stocking = own.stocking or monotonic() - own.start
                for dag in unwrap(message):
                    found.append(Proof(own.walk.guide.problem, *dag))
                    self._take(own.walk, found[-1])
            if self._is_over(own, done):
                self._end(own)
        return found

    def _take(self, walk: Walk, proof: Proof) -> None:
        if walk.search == "psp" or (walk.search == "tree" and proof.tree_size < walk.best):
            self._again.restart(proof)
            self._again.rounds = 0
        for each in self._walks:
            if each is walk or (cost(proof, each.measure) < each.best and each is not self._again):
                each.take(proof)

    def _begin(self) -> Round:
        busy = [own.walk for own in self._running]
        walk = min(self._walks, key=lambda each: (busy.count(each), each.spent / each.share))
        walk.rounds += 1
        guides, width = [walk.guide], walk.width
        if walk.measure == "dag":
            # Each width gets about the same time: 1, 2, 1, 3, 1, 2, 1, 4, ... above the narrowest.
            width += (walk.rounds & -walk.rounds).bit_length()
        if walk.search == "dag" and walk.rounds % 3 == 0:
            guides.append((self._again if walk is self._main else self._main).guide)
        width = min(width, WIDEST)
        dags = [[guide.steps, guide.roots] for guide in guides]
        request = ["economise", walk.guide.problem.term, dags, walk.search, width]
        task = Task("workbench", [*request, next(self._seeds)], MEGABYTES)
        task.grant(10**9)
        return Round(walk, task, width, walk.best, monotonic())

    def _is_over(self, own: Round, done: bool) -> bool:
        """For tree size it also sets the next width. The last round goes on to the deadline."""
        walk, now = own.walk, monotonic()
        if walk.measure == "dag" or own.stocking is None:
            return done
        if not done and now < own.start + ROUND * own.stocking:
            return False
        left = (self._deadline - now) * walk.share / sum(each.share for each in self._walks)
        rises = [0] if walk.best < 0.5 * own.before else [2, 1, 0]
        for rise in rises:
            if ROUND * own.stocking * GROWTH**rise < left:
                walk.width = own.width + rise
                return True
        walk.width = max(own.width - 2, NARROWEST)
        return done or len(self._walks) > 1

    def _end(self, own: Round) -> None:
        own.task.close()
        self._running.remove(own)
        own.walk.spent += monotonic() - own.start
