"""Fitting the network to successful runs. Needs the extra `gnn`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import torch

from ..bridge.errors import BadInput
from ..learn.descent import Descent, tapered
from ..learn.forest import Places, Plan
from ..learn.treenet import one_thread
from ..parallel import in_threads
from .history import Trace
from .model import BINARY, UNKNOWN, Deepire

RUNS = 16  # In a batch.
BIAS = 20.0  # In each run, the useful clauses together weigh so many times the useless.
FORGOTTEN = 0.5  # The share of axioms whose text is hidden in a batch, as that of new ones will be.

Loss = Callable[[torch.Tensor], torch.Tensor]
Batch = tuple[Plan, Places, Loss]


def fit(
    prover: str,
    traces: Sequence[Trace],
    epochs: int = 8,
    jobs: int = 1,
    seed: int = 0,
    report: Callable[[str], None] = lambda _: None,
) -> Deepire:
    """Each of `jobs` workers takes a batch, and one optimiser takes the mean of their gradients."""
    traces = [each for each in traces if each["useful"] and each["useless"]]
    if not traces:
        raise BadInput("no run both found a proof and selected a clause outside it")
    model, chance = Deepire.fresh(prover, traces, seed), np.random.default_rng(seed)
    descent = Descent(model.net, decay=0.05)
    mixed = [traces[place] for place in chance.permutation(len(traces))]
    batches = [_batch(model, mixed[low : low + RUNS]) for low in range(0, len(mixed), RUNS)]
    texts = np.array([False] * (BINARY + 1) + [word[1] == "t" for word in model.words])

    def forgetful(plan: Plan, reads: Places, loss: Loss) -> Batch:
        hidden = texts[plan.leaves] & (chance.random(len(plan.leaves)) < FORGOTTEN)
        return replace(plan, leaves=np.where(hidden, UNKNOWN, plan.leaves)), reads, loss

    with one_thread():
        for epoch in range(epochs):
            order, losses = [forgetful(*batches[n]) for n in chance.permutation(len(batches))], []
            for low in range(0, len(order), jobs):
                gradients = in_threads(
                    lambda b: descent.gradient(*b), order[low : low + jobs], jobs
                )
                rate = tapered(0.003, (epoch + low / len(order)) / epochs)
                losses.append(descent.step(gradients, rate))
            report(f"epoch {epoch + 1}: loss {np.mean(losses):.3f}")
    return model


def _batch(model: Deepire, traces: Sequence[Trace]) -> Batch:
    counts = [len(own) for each in traces for own in (each["useful"], each["useless"])]
    useful = np.repeat([1.0, 0.0] * len(traces), counts)
    weights = np.repeat(np.array([BIAS, 1] * len(traces)) / counts, counts)
    target, weight = (
        torch.tensor(each[:, None], dtype=torch.float32) for each in (useful, weights)
    )
    loss = partial(
        torch.nn.functional.binary_cross_entropy_with_logits,
        target=target,
        weight=weight / weight.mean(),
    )
    return *model.forest(traces), loss
