"""A cut on a clause that no run has derived: one refutation with it, and one with its negation.

A new proposition is defined to stand for the clause. Each line that rests on the clause, or on its
negation, gets a literal of that proposition, so the two refutations end in opposite units.
"""

from collections.abc import Sequence
from dataclasses import replace

from .. import tstp
from ..tstp import Line, inference
from .campaign import Campaign
from .labels import cut


def prove_by_cases(campaign: Campaign, clause: str) -> str | None:
    """The name of the empty clause, if both sub-problems are refuted within the budget."""
    plain, closed, denials = cut(campaign.problem, clause, "lemma")
    flag = campaign.problem.fresh("holds")
    source = f"introduced(definition,[new_symbols(definition,[{flag}])],[])"
    campaign.learn([Line("cut", "definition", f"{flag} <=> ({closed})", source, "fof")])
    assumed = Line("assumed", "plain", plain, inference("clausify", ["cut"]))
    denied = [replace(line, source=inference("clausify", ["cut"], "esa")) for line in denials]
    units = []
    for case, literal in (([assumed], f"~{flag}"), (denied, flag)):
        campaign.learn(case)
        empty = campaign.run([line.name for line in case], campaign.left, last=True).refutation
        if not empty or not _guard(campaign, empty, case, literal):
            return empty
        units.append(empty)
    campaign.learn([Line("joined", "plain", "$false", inference("resolution", units))])
    return "joined"


def _guard(campaign: Campaign, empty: str, case: Sequence[Line], literal: str) -> bool:
    """Whether the refutation rests on `case`. If so, those lines now have `literal`."""
    resting = {line.name for line in case}
    for line in tstp.ancestry(campaign.known, [empty]):
        if line.name in resting or resting.intersection(line.parents):
            resting.add(line.name)
            formula = literal if line.is_empty else f"{line.clause}|{literal}"
            campaign.known[line.name] = replace(line, formula=formula)
    return empty in resting
