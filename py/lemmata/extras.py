"""Parts of the product that need packages from an extra."""

from importlib.util import find_spec

from .bridge.errors import BadInput

PACKAGES = {
    "dask": ("distributed",),
    "gnn": ("torch", "torch_geometric"),
    "ppo": ("torch", "sb3_contrib"),
}


def require(extra: str, purpose: str) -> None:
    """Raises, with the remedy, unless the extra is installed."""
    for package in PACKAGES[extra]:
        if not find_spec(package):
            raise BadInput(f'{purpose} needs {package}: pip install ".[{extra}]" in a clone')
