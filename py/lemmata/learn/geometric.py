"""What we use of torch-geometric. This is the only module that imports it."""

from unittest.mock import patch

import torch

# On import it passes two pooling classes to `torch.jit.script`, which torch 2.16 has removed. They
# work as they are, and torch is left as it was.
with patch.object(torch.jit, "script", lambda plain: plain, create=True):
    from torch_geometric.data import Batch, Data
    from torch_geometric.loader import DataLoader
    from torch_geometric.nn import GATv2Conv, GINEConv, global_mean_pool

__all__ = ["Batch", "Data", "DataLoader", "GATv2Conv", "GINEConv", "global_mean_pool"]
