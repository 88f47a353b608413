"""Training in rounds, each on the proofs that the model before it found; and comparing models."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ..arguments import choice, seconds, whole
from ..bridge.errors import BadInput
from ..clauses.runs import each_problem
from ..extras import require
from ..journal import Record, digest
from ..peers import PROVED
from . import vampire, watchlist
from .history import Trace
from .model import Deepire
from .runs import Guidance, Run
lazy from .fitting import fit

Prover = Literal["vampire", "eprover"]
Report = Callable[[str], None]


def prove(
    file: Path,
    guidance: Guidance | Prover,
    selections: int = 10_000,
    time: float = 60,
) -> Run:
    """A run of the model's prover with its guidance, or of a prover alone."""
    limit, time = whole("selections", selections, 1, 10**9), seconds(time)
    if guidance == "eprover":
        return watchlist.run(file, limit, None, time, traced=False)
    if isinstance(guidance, str):
        choice("prover", guidance, Prover)
        return vampire.native(file, limit, time)
    if guidance.model.prover == "eprover":
        return watchlist.run(file, limit, guidance, time, traced=False)
    if guidance.model.prover != "vampire":
        raise BadInput("this model is a ranker for `lemmata prove`")
    return vampire.run(file, limit, guidance, time)


def train(
    files: Sequence[Path],
    work: Path,
    prover: Prover = "vampire",
    selections: int = 1000,
    rounds: int = 3,
    *,
    epochs: int = 8,
    time: float = 60,
    jobs: int = 1,
    seed: int = 0,
    report: Report = lambda _: None,
) -> Iterator[Deepire]:
    """Each round's model, also saved in `work`, from where the same call resumes.

    The first round's runs have no guidance. A model learns from each problem's first proof and from
    its latest, since a guided run no longer shows the clauses that are best avoided.
    """
    require("gnn", "training a network")
    runner = vampire.run if choice("prover", prover, Prover) == "vampire" else watchlist.run
    found: dict[Path, list[Trace]] = {}
    guidance = None
    for number in range(1, rounds + 1):

        def one(file: Path, guidance: Guidance | None = guidance) -> Record:
            done = runner(file, selections, guidance, time)
            return done.to_json() | {"trace": done.trace}

        salt = digest(["traces", prover, selections, time, _identity(guidance)])
        records = list(each_problem(files, one, salt, work / "traces.jsonl", jobs, report))
        for file, record in zip(files, records, strict=True):
            if record.get("trace"):
                found[file] = [*found.get(file, [])[:1], record["trace"]]
        proved = sum(record["status"] in PROVED for record in records)
        report(f"round {number}: proved {proved} of {len(files)}, and {len(found)} in all rounds")
        traces = [trace for own in found.values() for trace in own]
        saved = work / f"round-{number}-{digest([traces, epochs, jobs, seed])[:12]}.npz"
        if not saved.exists():
            fit(prover, traces, epochs, jobs, seed, report).save(saved)
        report(f"round {number}: the model is {saved}")
        guidance = Guidance(Deepire.load(saved))
        yield guidance.model


def _identity(guidance: Guidance | str | None) -> object:
    if not isinstance(guidance, Guidance):
        return guidance
    return [guidance.model.digest(), guidance.ratio, float(guidance.threshold)]


@dataclass(frozen=True)
class Score:
    """`network` is the part of `seconds` spent in the model."""

    proved: frozenset[Path]
    seconds: float
    network: float


def evaluate(
    files: Sequence[Path],
    guidance: Guidance | Prover,
    work: Path,
    selections: int = 1000,
    *,
    time: float = 60,
    jobs: int = 1,
    report: Report = lambda _: None,
) -> Score:
    """As `prove` on each file. Results already in `work` are kept."""
    salt = digest(["evaluate", selections, time, _identity(guidance)])

    def one(file: Path) -> Record:
        return prove(file, guidance, selections, time).to_json()

    records = list(each_problem(files, one, salt, work / "guided.jsonl", jobs, report))
    proved = (file for file, each in zip(files, records, strict=True) if each["status"] in PROVED)
    total, network = (sum(each.get(key, 0) for each in records) for key in ("seconds", "network"))
    return Score(frozenset(proved), total, network)


def greedy_cover(proved: Mapping[str, Set[Path]]) -> list[tuple[str, int]]:
    """The ways that together prove all that any does, each with what it adds to those before."""
    left, cover = set().union(*proved.values()), []
    while left:
        best = max(proved, key=lambda label: len(left.intersection(proved[label])))
        cover.append((best, len(left.intersection(proved[best]))))
        left -= proved[best]
    return cover
