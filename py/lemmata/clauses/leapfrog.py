"""Proving a problem in several short runs of E, each with lemmas from the failed ones before."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from time import monotonic
from typing import Literal

import numpy as np
lazy from sklearn.cluster import AgglomerativeClustering
lazy from sklearn.preprocessing import normalize

from .. import tstp
from ..arguments import choice, whole
from ..outcome import Ending, Status
from ..tstp import Line
from .assumption import prove_by_cases
from .campaign import Campaign
from .classifiers import ClauseModel, shipped
from .eprover import E
from .features import SIZE, Array, Features
from .problem import ClauseProblem

Method = Literal["plain", "cuts", "leapfrog", "components"]
Selector = Callable[[Features], Array]
SelectorSource = ClauseModel | str | os.PathLike[str]


@dataclass(frozen=True)
class Plan:
    """The share of the budget for each run but the last, and the lemmas that each passes on."""

    shares: tuple[float, ...]
    keep: int
    components: int = 0


PLANS = {
    "plain": Plan((), 0),
    "cuts": Plan((0.2,), 60),
    "leapfrog": Plan((0.2, 0.2, 0.2), 60),
    "components": Plan((0.2, 0.36), 60, 3),
}


@dataclass(frozen=True)
class CutOutcome(Ending):
    """`derivation` joins E's own derivations, and is E's word: Lemmata does not check it.

    `runs` has the processed clauses of each run.
    """

    runs: tuple[int, ...] = ()
    derivation: tuple[Line, ...] = field(default=(), repr=False)

    def to_json(self) -> dict[str, object]:
        return super().to_json() | {
            "prover": "eprover",
            "processed": sum(self.runs),
            "runs": self.runs,
            "derivation": tstp.text(self.derivation) or None,
        }


def selector(source: SelectorSource, seed: int = 0) -> Selector:
    """A model, its file, `shipped`, or a control: `random` or `smallest`."""
    if source == "random":
        chance = np.random.default_rng(seed)
        return lambda features: chance.random(len(features.counts), np.float32)
    if source == "smallest":
        return lambda features: -features.counts[:, SIZE]
    if source == "shipped":
        return lambda features: shipped().scores(features)
    return (source if isinstance(source, ClauseModel) else ClauseModel.load(source)).scores


def prove(
    problem: ClauseProblem,
    method: Method | Plan = "leapfrog",
    model: SelectorSource = "shipped",
    *,
    limit: int = 5000,
    lemma: str | None = None,
    keep: int | None = None,
    e: E | None = None,
    seed: int = 0,
) -> CutOutcome:
    """Proves within `limit` processed clauses over all runs.

    With a `lemma`, that clause is the cut, and there is no failed run to choose from.
    """
    start, campaign = monotonic(), Campaign(problem, e or E(), whole("limit", limit, 1, 10**9))
    plan = method if isinstance(method, Plan) else PLANS[choice("method", method, Method)]
    plan = plan if keep is None else replace(plan, keep=whole("keep", keep, 0))
    if lemma is None:
        empty = _leap(campaign, plan, selector(model, seed))
    else:
        empty = prove_by_cases(campaign, lemma)
    formulas = any(line.role == "conjecture" for line in problem.origins)
    status = Status("Unsatisfiable" if empty else campaign.status)
    if formulas:
        words = {
            Status.UNSATISFIABLE: Status.THEOREM,
            Status.SATISFIABLE: Status.COUNTER_SATISFIABLE,
        }
        status = words.get(status, status)
    derivation = campaign.derivation(empty) if empty else ()
    return CutOutcome(problem.name, status, monotonic() - start, tuple(campaign.runs), derivation)


def _leap(campaign: Campaign, plan: Plan, score: Selector) -> str | None:
    total = campaign.left
    lemmas: list[str] = []
    for place, share in enumerate(plan.shares):
        parts = _components(campaign, lemmas, plan.components) if place else [lemmas]
        kept: list[str] = []
        for part in parts:
            result = campaign.run(part, max(int(share * total / len(parts)), 1))
            if result.refutation or not campaign.left:
                return result.refutation
            kept += result.kept
        kept = campaign.distinct(kept)
        order = np.argsort(-score(campaign.features(kept)), kind="stable")
        count = plan.keep * (1 if place else max(plan.components, 1))
        lemmas = [kept[each] for each in order[:count]]
    return campaign.run(lemmas, campaign.left).refutation


def _components(campaign: Campaign, lemmas: Sequence[str], count: int) -> list[list[str]]:
    """The lemmas in clusters of like symbols."""
    if not count or len(lemmas) <= count:
        return [list(lemmas)]
    walks = normalize(campaign.features(lemmas).walks).toarray()
    labels = AgglomerativeClustering(count).fit_predict(walks)
    return [
        [name for name, own in zip(lemmas, labels, strict=True) if own == each]
        for each in range(count)
    ]
