"""What we use of torch-geometric. This is the only module that imports it.

Version 2.8 predates torch 2.16 and Python 3.15, and needs one repair for each.
"""

from types import SimpleNamespace
from typing import Any, get_type_hints
from unittest.mock import patch

import torch

# On import it passes two pooling classes to `torch.jit.script`, which torch has removed. They work
# as they are, and torch is left as it was.
with patch.object(torch.jit, "script", lambda plain: plain, create=True):
    from torch_geometric import inspector
    from torch_geometric.data import Batch, Data
    from torch_geometric.loader import DataLoader
    from torch_geometric.nn import GATv2Conv, GINEConv, global_mean_pool

__all__ = ["Batch", "Data", "DataLoader", "GATv2Conv", "GINEConv", "global_mean_pool"]


def _eval_type(hint: object, names: dict[str, Any]) -> Any:
    return get_type_hints(SimpleNamespace(__annotations__={"hint": hint}), names)["hint"]


# Its own calls a private function of `typing`, whose signature has changed.
inspector.eval_type = _eval_type
