"""The experiment of Brown, Piotrowski and Urban: what aimleap proves with each advisor."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ..journal import Journal, digest
from ..parallel import as_finished
from .distance import Rote, distance_rows, pooled
from .models import distance_for
from .prover import Aimleap, prove
from .solutions import solve
from .theory import Goal, Theory

FOLDS = 10
BLOCK = 100  # Goals in each stored result.

Settings = Callable[[int], dict[str, Any]]  # The arguments of `prove`, by a goal's place.


def compare_advisors(
    theory: Theory,
    goals: Sequence[Goal],
    work: Path,
    models: Sequence[Path] = (),
    jobs: int = 1,
    report: Callable[[str], None] = lambda _: None,
) -> Iterator[tuple[str, int]]:
    """Each way of searching, and the goals that it proves. Results already in `work` are kept.

    With `models`, only those are tried. Otherwise exhaustive search, constants and rote learners.
    """
    with Journal(work / "advisors.jsonl") as journal:
        ways = _learned(theory, models) if models else _plain(theory, goals, work, jobs, report)
        for label, salt, settings in ways:

            def one(place: int, settings: Settings = settings) -> bool:
                return prove(theory, goals[place], time=600, **settings(place)).status.proved

            proved = 0
            for low in range(0, len(goals), BLOCK):
                places = range(len(goals))[low : low + BLOCK]
                key = digest([theory.key, label, salt, [goals[place].text for place in places]])
                if key not in journal.records:
                    count = sum(found for _, found in as_finished(one, places, jobs))
                    journal.add(key, {"advisor": label, "goals": len(places), "proved": count})
                proved += journal.records[key]["proved"]
            yield label, proved


def _learned(theory: Theory, files: Sequence[Path]) -> Iterator[tuple[str, str, Settings]]:
    models = [distance_for(theory, file) for file in files]
    for file, model in zip(files, models, strict=True):
        yield file.name, digest(file.read_bytes().hex()), _always(route=Aimleap(model))


def _plain(
    theory: Theory, goals: Sequence[Goal], work: Path, jobs: int, report: Callable[[str], None]
) -> Iterator[tuple[str, str, Settings]]:
    for depth in (1, 2):
        yield f"exhaustive, depth {depth}", "", _always(route="exhaustive", depth=depth)
    for constant in range(11):
        yield f"constant {constant}", "", _always(route=Aimleap(constant))
    found = solve(theory, goals, work, jobs=jobs, report=report)
    short = {place: each for place, each in enumerate(found) if each and len(each.moves) <= 10}
    rows = dict(zip(short, distance_rows(theory, [*short.values()], "chain"), strict=True))
    salt = digest([[place, each.moves] for place, each in short.items()])
    folds = [
        Aimleap(Rote(theory.key, pooled(rows[place] for place in rows if place % FOLDS != fold)))
        for fold in range(FOLDS)
    ]
    yield "rote, ten-fold", salt, lambda place: {"route": folds[place % FOLDS]}
    oracle = Aimleap(Rote(theory.key, pooled(rows.values())))
    yield "rote, knowing every proof", salt, _always(route=oracle)


def _always(**arguments: Any) -> Settings:
    return lambda _: arguments
