"""Training a ranker: label problems, fit a model, and score it on problems that it did not see."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
lazy from sklearn.metrics import average_precision_score, roc_auc_score

from ..bridge.errors import BadInput
from ..extras import require
from ..journal import Journal, Record, digest, run_missing
from ..parallel import in_threads
from ..problem import Problem
from ..search import Search
from ..strategy import Strategy
from .curriculum import Banned, goal_group
from .features import features
from .labels import Example, label
from .models import Kind, load_model, model_class, save_model
from .rankers import Ranker, hand_ordering, smallest_first

Report = Callable[[str], None]

PLAIN = ("quick", "steady", "organic")
GUIDED = ("guided", "keen", "social")
HELD_OUT = 8  # One goal in so many is kept for scoring.
GNN_EXAMPLES = 400


@dataclass(frozen=True)
class Labelling:
    """How problems are labelled. After the first round, the model so far guides the search."""

    inferences: int = 5_000_000
    effort: float = 0.25
    rounds: int = 2
    seed: int = 0


def collect(
    problems: Sequence[Problem],
    labelling: Labelling,
    work: Path,
    jobs: int = 1,
    banned: Banned | None = None,
    report: Report = lambda _: None,
) -> list[Example]:
    """Examples from `problems`, which the rounds share out. Those already in `work` are kept.

    `banned` also applies to the goals that learning from failure makes up.
    """
    examples: list[Example] = []
    with Journal(work / "examples.jsonl") as journal:
        for number in range(labelling.rounds):
            share = problems[number :: labelling.rounds]
            seen = [each for each in examples if not is_held_out(each.problem)]
            history = [each.term for n in range(number) for each in problems[n :: labelling.rounds]]
            salt = digest([asdict(labelling), history])
            keys = {digest([salt, problem.term]): problem for problem in share}
            todo = {key: (key, each) for key, each in keys.items() if key not in journal.records}
            guide = fit("trees", seen, labelling.seed, jobs=jobs) if todo and seen else None
            one = functools.partial(_label, labelling=labelling, guide=guide)
            for done, (key, record) in enumerate(run_missing(journal, one, todo, jobs), 1):
                state = "proved" if record["proved"] else "not proved"
                report(f"round {number + 1} [{done}/{len(todo)}] {keys[key].name}: {state}")
            records = (journal.records[key]["examples"] for key in keys)
            found = (Example.from_json(each) for record in records for each in record)
            examples += [each for each in found if not (banned and banned.covers(each.problem))]
    return examples


def _label(task: tuple[str, Problem], labelling: Labelling, guide: Ranker | None) -> Record:
    key, problem = task
    seed, names = int(key, 16), GUIDED if guide else PLAIN
    strategy = Strategy.named(names[seed % len(names)])
    search = Search(problem, [strategy], inferences=labelling.inferences, ranker=guide)
    outcome, examples = label(search, effort=labelling.effort, seed=seed)
    return {"proved": bool(outcome.proof), "examples": [each.to_json() for each in examples]}


def is_held_out(problem: Problem) -> bool:
    """By the goal alone, so a problem and its packed twin are on one side."""
    return goal_group(problem) % HELD_OUT == 0


def fit(
    kind: Kind,
    examples: Sequence[Example],
    seed: int = 0,
    *,
    jobs: int = 1,
    work: Path | None = None,
    report: Report = lambda _: None,
) -> Ranker:
    """A model of that kind. A GNN sees a sample, and resumes from its last epoch in `work`."""
    utilities = [utility for example in examples for utility in example.utilities]
    if not any(utilities) or all(utilities):
        raise BadInput("these problems gave too few lemmas to learn from")
    report(f"fitting a {kind} model to {len(utilities):,} lemmas")
    if kind == "gnn":
        return _fit_gnn(examples, seed, work, report)
    if kind == "derivation":
        ranker: Ranker = model_class(kind).fit(examples, seed, jobs, report)
        return ranker
    tables = list(in_threads(lambda each: features(each.problem, each.lemmas), examples, jobs))
    weights = [weight for example in examples for weight in example.weights()]
    model: Ranker = model_class(kind).fit(
        np.concatenate(tables), np.array(utilities) > 0, np.array(weights), seed
    )
    return model


def _fit_gnn(examples: Sequence[Example], seed: int, work: Path | None, report: Report) -> Ranker:
    order = np.random.default_rng(seed).permutation(len(examples))[:GNN_EXAMPLES]
    sample = [examples[place] for place in order.tolist()]
    checkpoint = work and work / f"gnn-{digest([seed, [each.to_json() for each in sample]])}.npz"

    def after_epoch(model: Any, loss: float) -> None:
        report(f"epoch {model.epochs}: loss {loss:.4f}")
        if checkpoint:
            save_model(model, checkpoint)

    start: Any
    start = (
        load_model(checkpoint) if checkpoint and checkpoint.exists() else model_class("gnn")(seed)
    )
    model: Ranker = start.fit(sample, after_epoch=after_epoch)
    return model


@dataclass(frozen=True)
class Quality:
    """Means over problems. `auc` is the chance that a useful lemma is ranked above a negative."""

    auc: float
    average_precision: float
    problems: int

    def __str__(self) -> str:
        figures = f"AUC {self.auc:.3f}, average precision {self.average_precision:.3f}"
        return f"{figures}, over {self.problems} problems"


def quality(ranker: Ranker, examples: Sequence[Example]) -> Quality | None:
    """Over the examples from real proofs that have lemmas of both kinds, if there are any."""
    rows = []
    for example in examples:
        useful = np.array(example.utilities) > 0
        if not example.from_failure and useful.any() and not useful.all():
            scores = ranker.scores(example.problem, example.lemmas)
            rows.append((roc_auc_score(useful, scores), average_precision_score(useful, scores)))
    if not rows:
        return None
    auc, precision = np.mean(rows, axis=0).tolist()
    return Quality(auc, precision, len(rows))


def train(
    problems: Sequence[Problem],
    work: Path,
    kind: Kind = "trees",
    labelling: Labelling | None = None,
    *,
    from_failure: bool = True,
    jobs: int = 1,
    banned: Banned | None = None,
    report: Report = lambda _: None,
) -> tuple[Ranker, dict[str, Quality | None]]:
    """The model, and its quality beside two plain orderings on the problems held out."""
    labelling = labelling or Labelling()
    if kind in ("gnn", "derivation"):
        require("gnn", "training a network")  # Before the long part.
    seen: list[Example] = []
    unseen: list[Example] = []
    for example in collect(problems, labelling, work, jobs, banned, report):
        if from_failure or not example.from_failure:
            (unseen if is_held_out(example.problem) else seen).append(example)
    model = fit(kind, seen, labelling.seed, jobs=jobs, work=work, report=report)
    rankers = {kind: model, "hand": hand_ordering(), "smallest": smallest_first()}
    return model, {name: quality(ranker, unseen) for name, ranker in rankers.items()}
