"""Proving an equation."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Any, Literal

from ..arguments import choice, seconds, whole
from ..bridge.engine import janus
from ..bridge.errors import BadInput
from ..outcome import Status
from ..peers import peer_named
from ..race import Race
from ..services import run_prover
from .models import Distance, ModelSource, distance_for, policy_for
from .outcome import Chain, Outcome
from .theory import Goal, Theory
lazy from .rl.attempts import attempts

Route = Literal["auto", "search", "exhaustive", "aimleap", "greedy", "noisy"]
Prover = Literal["eprover", "prover9"]
Advisor = Callable[[str, str], float]

REWRITING = 1.0  # Seconds of a noisy policy before an outside prover takes over.


@dataclass(frozen=True)
class Aimleap:
    """The settings of that route. `advisor` estimates the steps between two terms.

    It is a constant, by default one less than `depth`; a learned `Distance`; or a function of the
    two texts, in which the open variables are `_1`, `_2`, ...
    """

    advisor: float | Distance | Advisor | None = None
    depth: int = 10
    abstract_time: int = 100


def prove(
    theory: Theory,
    goal: Goal | str,
    *,
    route: Route | Aimleap = "auto",
    model: ModelSource | None = "shipped",
    prover: Prover | None = None,
    depth: int = 10,
    time: float = 60,
    memory: int = 1000,
    start: float | None = None,
) -> Outcome:
    """Searches for a chain, and checks it. `time` and `start` are as for `lemmata.prove`.

    `model` is the search's distance, or the policy of the routes `greedy` and `noisy`. `prover`
    gets the lemmas of those routes or of `auto`. `depth` bounds `exhaustive` and `aimleap`.
    """
    janus()
    start = monotonic() if start is None else start
    deadline = start + seconds(time)
    goal = Goal(goal) if isinstance(goal, str) else goal
    name = "aimleap" if isinstance(route, Aimleap) else choice("route", route, Route)
    memory = whole("memory", memory, 100)
    options: dict[str, Any] = {"route": name, "memory": memory, "runner": "ask"}
    options["depth"] = whole("depth", route.depth if isinstance(route, Aimleap) else depth, 0)
    if prover:
        if name not in ("auto", "greedy", "noisy"):
            raise BadInput(f"the route {name} gives no lemmas to {prover}")
        options["prover"] = choice("prover", prover, Prover)
        peer_named(prover)
    advisor: Any = None
    if isinstance(route, Aimleap):
        advisor = route.advisor
        options |= _aimleap_options(theory, route)
    elif name in ("auto", "search") and (advisor := distance_for(theory, model)):
        options["distance"] = "observations"
    elif name in ("greedy", "noisy"):
        until = min((start + deadline) / 2, start + REWRITING) if prover else deadline
        episodes = attempts(theory, policy_for(theory, model), goal, name == "noisy", until)
        options |= {"route": "policy", "episodes": episodes}
        deadline = max(deadline, monotonic() + 0.1)  # To check what was found in time.

    def helper(role: str, question: Any) -> list[Any]:
        if role == "runner":
            return run_prover(race, *question)
        if isinstance(advisor, Distance):
            return advisor.distances([tokens.encode("latin-1") for tokens in question])
        return [_distance(advisor(left, right)) for left, right in question]

    request = ["prove", theory.term, *goal.texts(), [*map(list, options.items())]]
    with Race(deadline, memory) as race:
        word, proofs = race.run("equations", request, helper)
    if not proofs:
        late = name == "noisy" and not prover
        return Outcome(goal.name, Status.TIMEOUT if late else Status(word), monotonic() - start)
    [(by, *fields)] = proofs
    by = name if by == "policy" else by
    return Outcome(goal.name, Status(word), monotonic() - start, by, Chain.from_prolog(*fields))


def _aimleap_options(theory: Theory, route: Aimleap) -> dict[str, Any]:
    options: dict[str, Any] = {"abstract_time": whole("abstract time", route.abstract_time, 0)}
    if isinstance(route.advisor, Distance):
        distance_for(theory, route.advisor)
        options["advisor"] = "observations"
    elif route.advisor is not None:
        options["advisor"] = "texts" if callable(route.advisor) else _distance(route.advisor)
    return options


def _distance(value: float) -> float:
    if math.isnan(value):
        raise BadInput("the advisor's distance is not a number")
    return max(min(float(value), 1e9), -1e9)
