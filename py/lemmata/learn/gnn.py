"""A graph neural network that ranks lemmas. Needs the extra `gnn`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor, nn

from ..lemmas import Lemmas
from ..problem import Problem
from .geometric import DataLoader, GINEConv, global_mean_pool
from .graphs import EDGE_TYPES, Node, graphs
from .labels import Example

WIDTH = 32
LAYERS = 5


class Network(nn.Module):
    """Message passing with typed edges, read at the lemma's node and over the whole graph."""

    def __init__(self) -> None:
        super().__init__()
        self.nodes = nn.Embedding(len(Node), WIDTH)
        self.edges = nn.ModuleList(nn.Embedding(EDGE_TYPES, WIDTH) for _ in range(LAYERS))
        self.layers = nn.ModuleList(
            GINEConv(nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.LayerNorm(WIDTH), nn.ReLU()))
            for _ in range(LAYERS)
        )
        self.head = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))

    def forward(self, batch: Any) -> Tensor:
        state = self.nodes(batch.x)
        for edges, layer in zip(self.edges, self.layers, strict=True):
            state = state + layer(state, batch.edge_index, edges(batch.edge_attr))
        both = torch.cat([state[batch.ptr[:-1]], global_mean_pool(state, batch.batch)], dim=1)
        logits: Tensor = self.head(both).squeeze(1)
        return logits


class GraphRanker:
    """Trains on a GPU if there is one, and ranks on the CPU."""

    def __init__(self, seed: int = 0) -> None:
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            self.network = Network()
        self.seed = seed
        self.epochs = 0

    def scores(self, problem: Problem, lemmas: Lemmas) -> ArrayLike:
        with torch.inference_mode():
            batches = DataLoader(list(graphs(problem, lemmas)), batch_size=256)
            return torch.cat([torch.empty(0), *map(self.network, batches)]).numpy()

    def fit(
        self,
        examples: Sequence[Example],
        epochs: int = 4,
        after_epoch: Callable[[Self, float], None] = lambda *_: None,
    ) -> Self:
        """Trains until `self.epochs` is `epochs`, so a saved model resumes as if never stopped."""
        data = []
        for example in examples if self.epochs < epochs else ():
            made = graphs(example.problem, example.lemmas)
            for graph, utility, weight in zip(
                made, example.utilities, example.weights(), strict=True
            ):
                graph.y, graph.weight = torch.tensor([float(utility > 0)]), torch.tensor([weight])
                data.append(graph)
        while self.epochs < epochs:
            loss = self._epoch(data)
            self.epochs += 1
            after_epoch(self, loss)
        return self

    def _epoch(self, data: list[Any]) -> float:
        device = "cuda" if torch.cuda.is_available() else "cpu"
        self.network.to(device)
        optimiser = torch.optim.Adam(self.network.parameters(), lr=0.003 * 0.7**self.epochs)
        order = torch.Generator().manual_seed(1000 * self.seed + self.epochs)
        losses = []
        for batch in DataLoader(data, batch_size=128, shuffle=True, generator=order):
            logits = self.network(batch.to(device))
            loss = nn.functional.binary_cross_entropy_with_logits(logits, batch.y, batch.weight)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            losses.append(loss.item())
        self.network.cpu()
        return float(np.mean(losses))

    def arrays(self) -> dict[str, NDArray[Any]]:
        weights = {name: tensor.numpy() for name, tensor in self.network.state_dict().items()}
        return weights | {"progress": np.array([self.seed, self.epochs])}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]]) -> Self:
        ranker = cls()
        ranker.seed, ranker.epochs = arrays["progress"].tolist()
        weights = {name: torch.tensor(arrays[name]) for name in ranker.network.state_dict()}
        ranker.network.load_state_dict(weights)
        return ranker
