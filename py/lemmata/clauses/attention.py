"""A graph attention network over the proof graph. Needs the extra `gnn`.

It sees what each clause led to, and what the proof cost. A failed run cannot know these, so it only
judges finished proofs.
"""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from ..journal import Record
from ..learn.geometric import Batch, Data, DataLoader, GATv2Conv
from .features import Array

RULES = ("spm", "pm", "rw", "sr", "csr", "cn", "er", "ef", "ar")
WIDTH = 32
LAYERS = 3


def proof_graph(cuts: Sequence[Record], table: Array) -> Data:
    """An edge each way between parent and child, with the child's rules and the direction."""
    edges = [(parent, child) for child, cut in enumerate(cuts) for parent in cut["parents"]]
    rules = [[rule in cuts[child]["rules"] for rule in RULES] for _, child in edges]
    index = torch.tensor(edges, dtype=torch.long).reshape(-1, 2).T
    marks = torch.tensor(rules, dtype=torch.float32).reshape(-1, len(RULES))
    whole = [[cut["base"], len(cuts), place] for place, cut in enumerate(cuts)]
    table = np.concatenate([table, whole], axis=1, dtype=np.float32)
    return Data(
        x=torch.from_numpy(np.sign(table) * np.log1p(np.abs(table))),
        edge_index=torch.cat([index, index.flip(0)], dim=1),
        edge_attr=torch.kron(torch.eye(2), marks),
        y=torch.tensor([cut["ratio"] <= 1 for cut in cuts], dtype=torch.float32),
        derived=torch.tensor([not cut["input"] for cut in cuts]),
    )


class Attention(nn.Module):
    def __init__(self, columns: int) -> None:
        super().__init__()
        self.start = nn.Sequential(
            nn.BatchNorm1d(columns), nn.Dropout(0.1), nn.Linear(columns, WIDTH)
        )
        self.layers = nn.ModuleList(
            GATv2Conv(WIDTH, WIDTH // 4, heads=4, edge_dim=2 * len(RULES)) for _ in range(LAYERS)
        )
        self.head = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, 1))

    def forward(self, batch: Data) -> Tensor:
        state = self.start(batch.x)
        for layer in self.layers:
            state = state + layer(state.relu(), batch.edge_index, batch.edge_attr)
        logits: Tensor = self.head(state).squeeze(1)[batch.derived]
        return logits


def attention_scores(
    seen: Sequence[Data], unseen: Sequence[Data], epochs: int = 8, seed: int = 0
) -> Array:
    """Trains on `seen`, on a GPU if there is one, and scores the derived clauses of `unseen`."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    good = torch.cat([graph.y[graph.derived] for graph in seen]).mean()
    loss = nn.BCEWithLogitsLoss(pos_weight=(1 - good) / good).to(device)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(seed)
        network = Attention(seen[0].x.shape[1]).to(device)
        optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
        for epoch in range(epochs):
            optimiser.param_groups[0]["lr"] = 0.005 * (1 - epoch / epochs)
            for batch in DataLoader(list(seen), batch_size=16, shuffle=True):
                optimiser.zero_grad()
                loss(network(batch.to(device)), batch.y[batch.derived]).backward()
                optimiser.step()
    with torch.inference_mode():
        return np.asarray(network.eval()(Batch.from_data_list(list(unseen)).to(device)).cpu())
