"""Finding, loading and saving the models of a theory. A model carries its theory's `key`."""

import functools
import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..bridge.errors import BadInput
from .theory import Theory
lazy from ..learn.arrays import load_arrays, save_arrays
lazy from .distance import NetDistance, TreesDistance
lazy from .rl.policy import Policy

SHIPPED = Path(__file__).with_name("shipped")

type ModelSource = Distance | Policy | str | os.PathLike[str]


class Distance(ABC):
    """A learned estimate of the steps that an equation needs."""

    key: str

    @abstractmethod
    def distances(self, observations: Sequence[bytes]) -> list[float]: ...


class _Shipped(Distance):
    """Loads at its first use, as most goals are proved before that."""

    def __init__(self, key: str) -> None:
        self.key = key

    def distances(self, observations: Sequence[bytes]) -> list[float]:
        estimates: list[float] = shipped(self.key, "net").distances(observations)
        return estimates


def _classes() -> dict[str, Any]:
    return {"distance-net": NetDistance, "distance-trees": TreesDistance, "policy": Policy}


def load_model(path: str | os.PathLike[str]) -> Any:
    """A distance or a policy."""
    return load_arrays(path, {kind: each.from_arrays for kind, each in _classes().items()})


def save_model(model: Any, path: str | os.PathLike[str]) -> None:
    kind = next(kind for kind, each in _classes().items() if isinstance(model, each))
    save_arrays(path, kind, model.arrays())


def _shipped_file(key: str, kind: str) -> Path:
    return SHIPPED / f"{key}-{kind}.npz"


@functools.cache
def shipped(key: str, kind: str) -> Any:
    """The `net`, `trees` or `policy` that comes with the package for the theory with `key`."""
    if not _shipped_file(key, kind).exists():
        raise BadInput(f"no {kind} is shipped for these equations: see `equation train`")
    return load_model(_shipped_file(key, kind))


def distance_for(
    theory: Theory, source: ModelSource | None, needed: bool = False
) -> Distance | None:
    """None without a source. So too for `shipped`, if none is for these equations or `needed`."""
    if source == "shipped" and not needed:
        return _Shipped(theory.key) if _shipped_file(theory.key, "net").exists() else None
    found = shipped(theory.key, "net") if source == "shipped" else source
    return None if found is None else _matching(theory.key, found, Distance)


def policy_for(theory: Theory, source: ModelSource | None) -> Policy:
    if source is None:
        raise BadInput("this route needs a model")
    found = shipped(theory.key, "policy") if source == "shipped" else source
    policy: Policy = _matching(theory.key, found, Policy)
    return policy


def _matching(key: str, source: ModelSource, wanted: type) -> Any:
    model = load_model(source) if isinstance(source, str | os.PathLike) else source
    if not isinstance(model, wanted):
        raise BadInput(f"this route needs a {wanted.__name__.lower()}, and the model is not one")
    if getattr(model, "key", None) != key:
        raise BadInput("the model was trained for other equations, or for these in another order")
    return model
