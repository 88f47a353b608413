"""What a guided run is given, and what it gives."""

from dataclasses import dataclass, field

from .history import Trace
from .model import Deepire


@dataclass(frozen=True)
class Guidance:
    """`ratio` is approved picks to ordinary ones. A clause is approved above `threshold`."""

    model: Deepire
    ratio: tuple[int, int] = (5, 1)
    threshold: float = 0


@dataclass(frozen=True)
class Run:
    """`status` and `proof` are the outside prover's own word.

    `selections` are E's processed clauses, or Vampire's activations. `network` is the part of
    `seconds` spent in the model.
    """

    prover: str
    status: str
    selections: int
    seconds: float
    network: float = 0
    proof: str = field(default="", repr=False)
    trace: Trace | None = field(default=None, repr=False)

    def to_json(self) -> dict[str, object]:
        fields = {"prover": self.prover, "status": self.status, "selections": self.selections}
        return fields | {"seconds": round(self.seconds, 3), "network": round(self.network, 3)}
