"""The recursive network over derivations (Suda), with constant work for each clause.

A leaf's vector comes from its kind, its text if that was common in training, and its shape. Each
rule's network makes a vector of the parents' vectors and the new clause's shape.
"""

import os
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from time import perf_counter
from typing import Any, Self

import numpy as np

from ..journal import digest
from ..learn.arrays import Arrays, load_arrays, save_arrays
from ..learn.forest import Forest, Places, Plan
from ..learn.treenet import Array, Shape, TreeNet
from .history import Step, Steps, Trace, unfinished

KIND = "derivation"
UNKNOWN, INPUT, UNARY, BINARY = range(4)
COMMON = 3  # The runs in which a word must occur to get weights of its own.
WIDTH = 32


class Deepire:
    """`words` are the leaves and rules that it knows. `prover` made its training runs."""

    def __init__(self, prover: str, words: Sequence[str], net: TreeNet) -> None:
        self.prover, self.words, self.net = prover, list(words), net
        self._symbols = {word: symbol for symbol, word in enumerate(words, BINARY + 1)}

    @classmethod
    def fresh(cls, prover: str, traces: Sequence[Trace], seed: int = 0) -> Self:
        counts = Counter(
            word
            for each in traces
            for word in {word for row in each["steps"] for word in _words(Step(*row))}
        )
        words = sorted(word for word, count in counts.items() if count >= COMMON)
        return cls(prover, words, TreeNet.fresh(_shape(words), seed))

    def compose[Value](
        self, step: Step, parents: list[Value], node: Callable[[tuple[Any, ...]], Value]
    ) -> Value:
        """The value of a step. `node` makes one from a symbol and its children's values."""
        shape, *words = _words(step)
        own = node((self._symbols.get(shape, UNKNOWN),))
        if not parents:
            return node((INPUT, *(node((self._symbols.get(w, UNKNOWN),)) for w in words), own))
        if len(parents) == 1:
            return node((self._symbols.get(words[0], UNARY), parents[0], own))
        value = parents[0]
        for other in parents[1:]:
            value = node((self._symbols.get(words[0], BINARY), value, other, own))
        return value

    def forest(self, traces: Sequence[Trace]) -> tuple[Plan, Places]:
        """Reads each trace's useful clauses and then its useless ones."""
        forest, reads = Forest(), []
        for each in traces:
            nodes: list[int] = []
            for row in each["steps"]:
                nodes.append(self.compose(Step(*row), [nodes[p] for p in row[1]], forest.add))
            reads += [nodes[place] for place in (*each["useful"], *each["useless"])]
        return forest.plan(), np.array(reads, np.intp)[:, None]

    def logits(self, trace: Trace) -> Array:
        return self.net(*self.forest([trace]))[:, 0]

    def digest(self) -> str:
        return digest([self.words, self.net.weights.tobytes().hex()])

    def arrays(self) -> dict[str, Any]:
        return {"prover": self.prover, "words": self.words, "weights": self.net.weights}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        words = arrays["words"].tolist()
        return cls(str(arrays["prover"]), words, TreeNet.with_weights(_shape(words), arrays))

    def save(self, path: str | os.PathLike[str]) -> None:
        save_arrays(path, KIND, self.arrays())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        return load_arrays(path, {KIND: cls.from_arrays})


def _words(step: Step) -> list[str]:
    """A word starts with its arity, and a letter for its use."""
    if step.parents:
        return [f"0s{step.shape}", f"{min(len(step.parents), 2) + 1}r{step.rule}"]
    return [f"0s{step.shape}", f"0k{step.rule}", f"0t{step.key}"]


def _shape(words: Sequence[str]) -> Shape:
    return Shape((0, 3, 2, 3, *(int(word[0]) for word in words)), WIDTH, 2 * WIDTH, 1, 1)


class Judge:
    """Scores a running prover's clauses one by one. Each ancestor is worked out only once."""

    def __init__(self, model: Deepire, steps: Steps) -> None:
        self._model, self._steps = model, steps
        self._vectors: dict[Hashable, Array] = {}
        self.seconds = 0.0

    def __call__(self, clause: Hashable) -> float:
        start, vectors = perf_counter(), self._vectors
        for name, step in unfinished(self._steps, clause, vectors):
            parents = [vectors[parent] for parent in step.parents]
            vectors[name] = self._model.compose(step, parents, self._node)
        logit = float(self._model.net.read(vectors[clause][None])[0, 0])
        self.seconds += perf_counter() - start
        return logit

    def _node(self, node: tuple[Any, ...]) -> Array:
        net = self._model.net
        vector: Array = (
            net.combine(node[0], np.array([node[1:]]))[0] if node[1:] else net.leaves[node[0]]
        )
        return vector
