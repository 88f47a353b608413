"""Training a tree network with torch. Needs the extra `gnn`.

Autograd would copy every node's vector at each layer, so the network is one function to it, and the
way back through the layers is written out here.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .arrays import Arrays
from .forest import Places, Plan
from .treenet import Array, Dense, Shape, Tape, TreeNet, one_thread


class Outputs(torch.autograd.Function):
    """`Outputs.apply(weights, shape, plan, reads)` is a tree network's output, as a tensor."""

    @staticmethod
    def forward(context: Any, weights: Tensor, shape: Shape, plan: Plan, reads: Places) -> Tensor:
        net, tape = TreeNet(shape, weights.detach().numpy()), Tape()
        context.kept = net, plan, reads, tape
        return torch.from_numpy(net(plan, reads, tape))

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[Tensor, None, None, None]:
        net, plan, reads, tape = context.kept
        with one_thread():
            gradient = _gradient(net, plan, reads, list(tape), slopes[0].numpy())
        return torch.from_numpy(gradient), None, None, None


def outputs(weights: Tensor, shape: Shape, plan: Plan, reads: Places) -> Tensor:
    result: Tensor = Outputs.apply(weights, shape, plan, reads)
    return result


def _gradient(net: TreeNet, plan: Plan, reads: Places, tape: Tape, slope: Array) -> Array:
    total, width = TreeNet(net.shape, np.zeros_like(net.weights)), net.shape.width
    state = np.zeros((len(plan.places), width), net.weights.dtype)
    _scatter(state, plan.places[reads], _back(net.head, total.head, tape, slope))
    for layer in reversed(plan.layers):
        (vectors, scale), slope = tape.pop(), state[layer.nodes]
        slope -= vectors * (np.einsum("ij,ij->i", slope, vectors)[:, None] / width)
        slope *= scale
        below = _back(net.symbols[layer.symbol], total.symbols[layer.symbol], tape, slope)
        _scatter(state, layer.children, below.reshape(len(slope), -1, width) + slope[:, None])
    _scatter(total.leaves, plan.leaves, state[: len(plan.leaves)])
    return total.weights


def _back(dense: Dense, totals: Dense, tape: Tape, slope: Array) -> Array:
    for place in reversed(range(len(dense))):
        rows, (matrix, bias) = tape.pop(), totals[place]
        matrix += rows.T @ slope
        bias += slope.sum(axis=0)
        slope = slope @ dense[place][0].T
        if place:
            slope *= rows > 0
    return slope


def _scatter(target: Array, places: Places, rows: Array) -> None:
    source = torch.from_numpy(rows.reshape(-1, target.shape[1]))
    torch.from_numpy(target).index_add_(0, torch.from_numpy(places.reshape(-1)), source)


class Descent:
    """Adam on the weights of `net`, which change in place."""

    def __init__(self, net: TreeNet, decay: float = 0) -> None:
        self.net = net
        self._weights = torch.from_numpy(net.weights).requires_grad_()
        self._adam = torch.optim.AdamW([self._weights], weight_decay=decay, fused=True)

    def gradient(
        self, plan: Plan, reads: Places, loss: Callable[[Tensor], Tensor]
    ) -> tuple[float, Tensor]:
        """The loss of the outputs, and its gradient. Threads may ask at the same time."""
        value = loss(outputs(self._weights, self.net.shape, plan, reads))
        return value.item(), torch.autograd.grad(value, self._weights)[0]

    def step(self, gradients: Iterable[tuple[float, Tensor]], rate: float) -> float:
        """Goes down the mean of `gradients`, and gives the mean loss."""
        losses, parts = zip(*gradients, strict=True)
        self._weights.grad = sum(parts[1:], parts[0]) / len(parts)
        torch.nn.utils.clip_grad_norm_(self._weights, 1.0)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        return sum(losses) / len(losses)

    def arrays(self) -> dict[str, Any]:
        state = self._adam.state[self._weights]
        return self.net.arrays() | {f"adam_{name}": each.numpy() for name, each in state.items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays, decay: float = 0) -> Descent:
        descent = cls(TreeNet.from_arrays(arrays), decay)
        names = (name for name in ("step", "exp_avg", "exp_avg_sq") if f"adam_{name}" in arrays)
        state = {name: torch.tensor(arrays[f"adam_{name}"]) for name in names}
        descent._adam.state[descent._weights].update(state)
        return descent


def tapered(rate: float, done: float) -> float:
    """`rate` until the share `done` of the training is a half, and then down to a twentieth."""
    return rate * max(min(1.0, 2 * (1 - done)), 0.05)
