"""The experiment on Robinson arithmetic: 3SIL against two controls, at equal episodes."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, get_args

from ...arguments import choice
from ...bridge.engine import call
from ...bridge.errors import BadInput
from ...extras import require
from ...files import read_text
from ...journal import Journal, Record, digest
from ..models import save_model
from ..theory import Goal
from .curriculum import ROBINSON, Curriculum, Training, plot
from .game import Game
from .policy import Logits, play
lazy from .imitation import imitate
lazy from .ppo import reinforce

Method = Literal["3sil", "unstratified", "ppo"]

METHODS = get_args(Method)
HARDEST = 89  # The greatest difficulty in the curriculum.
BANDS = ((1, HARDEST), (HARDEST + 1, 130), (131, 300))
MOST_STEPS = 400  # For a term harder than the curriculum's.


@dataclass(frozen=True)
class Row:
    """`difficulty` is the actions that a fixed strategy takes, if that is known."""

    term: Goal
    value: int
    difficulty: int | None


def read_terms(path: Path) -> list[Row]:
    """From lines of term, value and difficulty, with commas between them. Numerals are left out."""
    rows = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if cells := [cell.strip(' "') for cell in re.split("[,;\t]", line) if cell.strip()]:
            try:
                text, value, steps = cells
                difficulty = None if steps == "?" else int(steps)
                rows.append(Row(Goal(text, f"{path}:{number}"), int(value), difficulty))
            except ValueError:
                wanted = "a term, its value, and its difficulty or ?"
                raise BadInput(f"{path}:{number}: expected {wanted}, not {line[:80]!r}") from None
    if not rows:
        raise BadInput(f"{path} has no terms")
    return [row for row in rows if row.difficulty != 0]


def within(rows: Sequence[Row], low: int, high: int) -> list[Row]:
    return [row for row in rows if row.difficulty is not None and low <= row.difficulty <= high]


def solved(policy: Logits, rows: Sequence[Row], steps: int) -> int:
    """The rows whose value the greedy policy finds, by a chain that the checker accepts."""
    game = Game.robinson()
    episodes = play(game, policy, game.start(row.term for row in rows), steps)
    return sum(
        row.value == call("games", "value", row.term.texts(), [[r, [*p]] for r, p in moves])
        for row, episode in zip(rows, episodes, strict=True)
        if episode.solved and (moves := game.moves(episode.actions))
    )


def experiment(
    train: Sequence[Row],
    valid: Sequence[Row],
    test: Sequence[Row],
    out: Path,
    methods: Sequence[str] = METHODS,
    training: Training = ROBINSON,
    report: Callable[[str], None] = lambda _: None,
) -> dict[str, Record]:
    """Each method's curve on `valid`, and its score on `test` by difficulty.

    Terms of `train` are left out of both. `out` gets the plot and the imitation policies, and
    keeps the results so far. Imitation resumes from its last epoch, and PPO from its start.
    """
    methods = [choice("method", method, Method) for method in methods]
    require("ppo" if "ppo" in methods else "gnn", "this experiment")
    game, chance = Game.robinson(), random.Random(training.seed)
    lessons = sorted(within(train, 0, HARDEST), key=lambda row: row.difficulty or 0)
    if not lessons:
        raise BadInput(f"no training term has a difficulty from 1 to {HARDEST}")
    known = {row.term.text for row in train}
    valid, test = ([row for row in rows if row.term.text not in known] for rows in (valid, test))

    def some(rows: list[Row], count: int) -> list[Row]:
        return chance.sample(rows, min(count, len(rows)))

    problems = game.start(row.term for row in lessons)
    unseen = game.start(row.term for row in some(within(valid, 0, HARDEST), 200))
    bands = [some(within(test, *band), 300 if band[0] > HARDEST else len(test)) for band in BANDS]
    game.start(row.term for rows in bands for row in rows)  # A bad one is told before training.
    data = [[row.term.text for row in rows] for rows in (lessons, valid, test)]
    results = {}
    reports = ["curves.png", *(f"{method}.npz" for method in methods)]
    with Journal(out / "results.jsonl", reports) as journal:
        for method in methods:
            if (key := digest([method, asdict(training), data])) not in journal.records:
                report(f"training by {method}")
                curriculum = Curriculum(game, problems, unseen, training, report)
                policy = _train(method, curriculum, out)
                limits = [training.steps, MOST_STEPS, MOST_STEPS]
                scores = [
                    [*band, solved(policy, rows, steps), len(rows)]
                    for band, rows, steps in zip(BANDS, bands, limits, strict=True)
                ]
                journal.add(key, {"method": method, "curve": curriculum.curve, "scores": scores})
            results[method] = journal.records[key]
    plot({method: record["curve"] for method, record in results.items()}, out / "curves.png")
    return results


def _train(method: str, curriculum: Curriculum, out: Path) -> Logits:
    if method == "ppo":
        return reinforce(curriculum)
    policy = imitate(curriculum, out, stratified=method == "3sil")
    save_model(policy, out / f"{method}.npz")
    return policy
