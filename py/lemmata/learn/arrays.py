"""Model files. Each is numpy's `.npz`: plain arrays, never pickles."""

import io
import os
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..bridge.errors import BadInput
from ..files import MOST_BYTES, read_whole, write_whole

VERSION = 1

Arrays = Mapping[str, NDArray[Any]]


def save_arrays(path: str | os.PathLike[str], kind: str, arrays: Mapping[str, Any]) -> None:
    content = io.BytesIO()
    np.savez_compressed(content, allow_pickle=False, version=VERSION, kind=kind, **arrays)
    write_whole(Path(path), content.getvalue())


def load_arrays[Model](
    path: str | os.PathLike[str], builders: Mapping[str, Callable[[Arrays], Model]]
) -> Model:
    """What the builder for the file's kind makes of it. It may raise anything if that is wrong."""
    content = io.BytesIO(read_whole(Path(path)))
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(content).infolist()) > MOST_BYTES:
            raise ValueError(f"it unpacks to more than {MOST_BYTES:,} bytes")
        content.seek(0)
        arrays = np.load(content, allow_pickle=False)
        if arrays["version"] != VERSION:
            raise ValueError("it is for another version of the format")
        if (kind := str(arrays["kind"])) not in builders:
            raise ValueError(f"its kind is {kind}, and here it must be {' or '.join(builders)}")
        return builders[kind](arrays)
    except Exception as error:  # zipfile, zlib, numpy and torch each have their own for damage.
        raise BadInput(f"cannot load a model from {path}: {error}") from error
