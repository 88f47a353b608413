"""Layered clause selection (Tammet; Gleiss and Suda), with delayed evaluation.

The first layer takes turns between the oldest clause and the lightest. The second takes turns
between the clauses that a model approves and all clauses. A clause counts as approved until it
comes up for selection, and only then is the model asked, so most clauses are never evaluated.
"""

from collections.abc import Callable, Hashable
from heapq import heappop, heappush

AGE_TO_WEIGHT = (1, 5)


class _Turns:
    """Says True and False in a ratio, evenly spread, as Vampire does."""

    def __init__(self, false: int, true: int) -> None:
        self._false, self._true, self._balance = false, true, 0

    def __call__(self) -> bool:
        turn = self._balance > 0 or (self._balance == 0 and self._false <= self._true > 0)
        self._balance += -self._false if turn else self._true
        return turn


class _Queues:
    def __init__(self) -> None:
        self.by_age: list[tuple[int, int, bool, int]] = []
        self.by_weight: list[tuple[int, int, bool, int]] = []
        self._turns = _Turns(*AGE_TO_WEIGHT)

    def pop(self, wanted: Callable[[int], bool]) -> int | None:
        queue = self.by_weight if self._turns() else self.by_age
        while queue:
            if wanted(clause := heappop(queue)[-1]):
                return clause
        return None


class Passive:
    """`ratio` is approved picks to ordinary ones. Without `approves`, all are ordinary.

    A clause of the same `identity` as one that was picked before waits until no other is left.
    """

    def __init__(
        self,
        approves: Callable[[int], bool] | None = None,
        ratio: tuple[int, int] = (5, 1),
        identity: Callable[[int], Hashable] = int,
    ) -> None:
        self._approves, self._identity = approves, identity
        self._all, self._approved = _Queues(), _Queues()
        self._layers = (self._all, self._approved) if approves else (self._all,)
        self._turns = _Turns(ratio[1], ratio[0])
        self._waiting: dict[int, bool | None] = {}  # Each clause, with its verdict if it has one.
        self._picked: set[Hashable] = set()

    def add(self, clause: int, age: int, weight: int, from_goal: bool) -> None:
        self._waiting[clause] = None
        by_age, by_weight = (
            (age, weight, not from_goal, clause),
            (weight, age, not from_goal, clause),
        )
        for layer in self._layers:
            heappush(layer.by_age, by_age)
            heappush(layer.by_weight, by_weight)

    def pop(self) -> int:
        clause = self._approved.pop(self._is_good) if self._approves and self._turns() else None
        if clause is None:
            clause = self._all.pop(self._is_new)
        if clause is None:
            clause = next(iter(self._waiting))
        del self._waiting[clause]
        self._picked.add(self._identity(clause))
        return clause

    def _is_new(self, clause: int) -> bool:
        return clause in self._waiting and self._identity(clause) not in self._picked

    def _is_good(self, clause: int) -> bool:
        assert self._approves
        if not self._is_new(clause):
            return False
        if self._waiting[clause] is None:
            self._waiting[clause] = self._approves(clause)
        return bool(self._waiting[clause])
