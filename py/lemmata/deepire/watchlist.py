"""E takes no live advice, so the model writes it a watchlist.

A short run derives clauses. The best of them are the static watchlist of a second run, whose extra
queues prefer any clause that subsumes one.
"""

import re
from pathlib import Path
from time import monotonic

from .. import tstp
from ..clauses.eprover import DEFAULT, PROOF, QUEUES, E
from ..clauses.graph import Graph
from ..clauses.problem import ClauseProblem
from ..tstp import Line
from .history import Step, Steps, Trace, clause_key, clause_shape, proof_trace, trace
from .runs import Guidance, Run

SCOUTING = 0.2  # The first run's share of the budget.
WATCHED = 200
EVERY_STEP = ("--output-level=6",)


def run(
    file: Path,
    selections: int,
    guidance: Guidance | None = None,
    time: float = 60,
    traced: bool = True,
) -> Run:
    """Both runs count toward `selections`. E prints either a proof or what a trace needs."""
    start, problem = monotonic(), ClauseProblem.from_file(file)
    e, given, spent, network = E(time=time), list(problem.clauses), 0, 0.0
    scouting = int(SCOUTING * selections)
    if guidance and scouting:
        done = e.run(given, scouting, EVERY_STEP)
        e = E(time=max(time - (monotonic() - start), 0.001))
        if done.status == "ResourceOut":  # Otherwise the same search is run again, for its proof.
            steps, _, waiting, _ = _history(done.lines)
            asked, spent = monotonic(), done.processed or 0
            logits = guidance.model.logits(trace(steps, waiting, ())).tolist() if waiting else []
            best = sorted(zip(logits, waiting.values(), strict=True), reverse=True)[:WATCHED]
            network = monotonic() - asked
            good = (clause for logit, clause in best if logit > guidance.threshold)
            given += [Line(f"watched_{n}", "watchlist", clause) for n, clause in enumerate(good)]
            e = E(_watching(guidance.ratio), e.time)
    done = e.run(given, selections - spent, EVERY_STEP if traced else PROOF)
    proof = tstp.text(done.lines.values()) if done.proved and not traced else ""
    record = _trace(done.lines) if done.proved and traced else None
    count, seconds = spent + (done.processed or 0), monotonic() - start
    return Run("eprover", done.status, count, seconds, network, proof, record)


def _watching(ratio: tuple[int, int]) -> tuple[str, ...]:
    queues = []
    for queue in QUEUES:
        count, function = queue.split("*")
        preferring = re.sub(r"\(\w+", "(PreferWatchlist", function)
        pairs = zip(ratio, (preferring, function), strict=True)
        queues += [f"{int(count) * share}*{each}" for share, each in pairs if share]
    others = (flag for flag in DEFAULT if not flag.startswith("-H"))
    return *others, f"-H({','.join(queues)})", "--static-watchlist"


def _history(lines: dict[str, Line]) -> tuple[Steps, list[int], dict[int, str], Graph]:
    """The steps, the clauses that were selected, and those that were kept or are still waiting."""
    graph = Graph(line for line in lines.values() if line.role != "watchlist")

    def step(place: int) -> Step:
        row = graph.rows[place]
        shape = clause_shape(row["clause"])
        if row["parents"]:
            return Step(row["rules"][0], tuple(row["parents"]), shape)
        kind = "conjecture" if row["role"] == "negated_conjecture" else "axiom"
        return Step(kind, (), shape, clause_key(row["clause"]))

    def marked(mark: str) -> list[int]:
        names = (name for name, line in lines.items() if line.mark == mark)
        return [graph.places[name] for name in names if name in graph.places]

    waiting = {place: graph.rows[place]["clause"] for place in marked("eval")}
    return step, marked("new_given"), waiting, graph


def _trace(lines: dict[str, Line]) -> Trace | None:
    empty = tstp.refutation(lines)
    if not empty:
        return None
    steps, selected, _, graph = _history(lines)
    last = Step("", tuple(graph.places[name] for name in empty.parents if name in graph.places), "")
    return proof_trace(lambda place: last if place < 0 else steps(place), selected, -1)
