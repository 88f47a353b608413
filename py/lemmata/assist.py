"""Giving lemmas to an outside prover, and reading its proof back as a D-term."""

import re
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any

from . import tstp
from .arguments import seconds
from .bridge.engine import call
from .lemmas import Lemma, as_dag
from .peers import PROVED, peer_named
from .problem import Problem
from .proof import Proof

_PROVER9 = re.compile(r"^(\d+) (.*?)(?: #.*?)?\.  \[(.*)\]\.$", re.MULTILINE)


@dataclass(frozen=True)
class PeerAnswer:
    """`word` is the outside prover's own SZS word. Only a `proof` has passed our checker."""

    prover: str
    word: str
    seconds: float
    proof: Proof | None = None

    @property
    def claims_proof(self) -> bool:
        return self.word in PROVED

    def sentence(self) -> str:
        if self.proof:
            return f"{self.prover} found a proof, which was turned into detachments and checked."
        return f"{self.prover} says {self.word}. That is its word, and has not been checked."

    def to_json(self) -> dict[str, object]:
        proof = self.proof and self.proof.to_json()
        took = round(self.seconds, 3)
        return {"prover": self.prover, "prover_says": self.word, "seconds": took, "proof": proof}


def assist(
    prover: str,
    problem: Problem,
    lemmas: Iterable[Lemma] = (),
    *,
    time: float = 10,
) -> PeerAnswer:
    """Runs `eprover`, `eprover-auto`, `vampire` or `prover9` with `lemmas` as further axioms."""
    start = monotonic()
    peer = peer_named(prover)
    dag = list(as_dag(lemmas, problem))
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "problem.p")
        file.write_text(call("lemmas", "peer_text", problem.term, dag), encoding="utf-8")
        left = max(seconds(time) - (monotonic() - start), 0.001)
        word, finished = peer.run(file, left, proof=True)
    took = monotonic() - start
    steps = inferences(finished.output) if word in PROVED else []
    proofs = call("lemmas", "replay", problem.term, dag, steps)
    return PeerAnswer(prover, word, took, Proof(problem, *proofs[0]) if proofs else None)


def inferences(output: str) -> list[list[Any]]:
    """The name, the TPTP formula and the possible parents of each line of a proof."""
    _, prover9, proof = output.partition("= PROOF =")
    if prover9:
        return [
            [name, clause.replace("-", "~").replace("$F", "$false"), re.findall(r"\d+", reason)]
            for name, clause, reason in _PROVER9.findall(proof.partition("end of proof")[0])
        ]
    return [[line.name, line.formula, line.parents] for line in tstp.read(output)]
