"""Training the models of a theory on some of its goals, starting from the search's proofs."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from ..bridge.errors import BadInput
from ..extras import require
from ..journal import digest
from .distance import NetDistance, TreesDistance, distance_rows, pooled
from .rl.curriculum import EQUATIONS, Curriculum, Training, plot
from .rl.game import Game
from .rl.policy import Policy, replay
from .solutions import Solution
from .theory import Goal, Theory
lazy from .rl.imitation import imitate

Report = Callable[[str], None]

DISTANCE_EPOCHS = 24
HELD_OUT = 16  # One goal in so many is kept for scoring.


def is_held_out(goal: Goal) -> bool:
    """By the goal's length and variables, so a goal and its mirror image are on one side."""
    names = sorted(char for char in goal.text if char.isupper())
    return int(digest([goal.text.count(","), names]), 16) % HELD_OUT == 0


def train_distance(
    theory: Theory,
    solutions: Sequence[Solution],
    kind: str = "net",
    seed: int = 0,
    epochs: int = DISTANCE_EPOCHS,
    report: Report = lambda _: None,
) -> NetDistance | TreesDistance:
    """A `net` or `trees` that learns from the goals on the way of `solutions`, and beside it."""
    if kind == "net":
        require("gnn", "training a network")
    if not solutions:
        raise BadInput("the search proved none of these goals, so there is nothing to learn from")
    known = distance_rows(theory, solutions, "chain")
    rows = pooled([*known, *distance_rows(theory, solutions, "stray", seed)])
    report(f"fitting to {len(rows):,} goals from {len(solutions):,} proofs")
    arities = Game.of(theory).arities
    if kind == "net":
        return NetDistance.fit(theory.key, arities, rows, seed, epochs, report)
    return TreesDistance.fit(theory.key, arities, rows, seed)


def train_policy(
    theory: Theory,
    goals: Sequence[Goal],
    unseen: Sequence[Goal],
    work: Path,
    solutions: Sequence[Solution] = (),
    training: Training = EQUATIONS,
    report: Report = lambda _: None,
) -> Policy:
    """3SIL on `goals`, with a learning curve on `unseen` in `work`, from where it also resumes.

    `solutions` are its first. Their stretches of a few steps, and all of these with the sides
    exchanged, are further problems.
    """
    require("gnn", "training a policy")
    game = Game.of(theory)
    lessons = {each.goal.text: each for whole in solutions for each in _variations(whole)}
    taught = game.start(each.goal for each in lessons.values())
    known = {start.tokens for start in taught}
    others = [start for start in game.start(goals) if start.tokens not in known]
    plans = [_plans(game, each) for each in lessons.values()]
    first: dict[int, list[int]] = {}
    for rank in range(3):
        tried = [
            own[min(rank, len(own) - 1)] * (place not in first) for place, own in enumerate(plans)
        ]
        episodes = replay(game, taught, tried)
        first |= {place: each.actions for place, each in enumerate(episodes) if each.solved}
    if not taught + others:
        raise BadInput("there are no goals to train on")
    curriculum = Curriculum(game, taught + others, game.start(unseen), training, report)
    policy = imitate(curriculum, work, first)
    plot({"3SIL": curriculum.curve}, work / "curve.png")
    return policy


def _variations(whole: Solution) -> Iterable[Solution]:
    count = len(whole.moves)
    spans = [(low, low + size) for size in (2, 3) for low in range(count - size + 1)]
    for low, high in [*spans, (0, count)]:
        yield whole.part(low, high)
        yield whole.part(low, high).reversed()


def _plans(game: Game, solution: Solution) -> list[list[int]]:
    """Actions that make the first moves on the left side and the others on the right.

    Those that are easiest to learn come first: they seldom use a rule that applies to any term, and
    they meet at a small term.
    """
    ways = []
    for split, term in enumerate(solution.terms):
        left = [(rule, (1, *path)) for rule, path in solution.moves[:split]]
        right = [(-rule, (2, *path)) for rule, path in solution.moves[split:][::-1]]
        moves = [(abs(r) if game.kinds[r] == "symmetric" else r, path) for r, path in left + right]
        blind = sum(game.kinds[rule] == "expansion" for rule, _ in moves)
        ways.append((blind, term.count(","), game.actions_for(moves)))
    return [actions for *_, actions in sorted(ways)]
