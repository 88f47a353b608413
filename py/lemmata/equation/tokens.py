"""Observations as input to a tree network. `prolog/equation/observation.pl` lists the tokens."""

from collections.abc import Sequence

import numpy as np

from ..learn.forest import Forest, Places, Plan

CURSOR, FACING = 2, 3
NAMES = range(5, 15)
READS = 3


def forest(observations: Sequence[bytes], arities: Sequence[int]) -> tuple[Plan, Places]:
    """The head reads the root, the cursor, and the facing subterm or else the root again."""
    trees, reads = Forest(), []
    for tokens in observations:
        nodes = trees.add_prefix(tokens, arities)
        reads.append((nodes[0], nodes[tokens.find(CURSOR)], nodes[max(tokens.find(FACING), 0)]))
    return trees.plan(), np.array(reads, np.intp)


def renamed(observations: Sequence[bytes], chance: np.random.Generator) -> list[bytes]:
    """With the names of the goals' variables shuffled, so that a model learns none by heart."""
    names = bytes(NAMES[:6])
    tables = [bytes.maketrans(names, bytes(chance.permutation(NAMES[:6]).tolist())) for _ in "1234"]
    return [tokens.translate(tables[place % 4]) for place, tokens in enumerate(observations)]
