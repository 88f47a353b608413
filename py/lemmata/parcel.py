"""A problem file that can travel to a machine with another disk."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

from .bridge.engine import call
from .bridge.errors import BadInput
from .files import read_whole


@dataclass(frozen=True)
class Parcel:
    """Only a pickled one has `contents`: the file and its includes, by their relative paths."""

    path: Path
    contents: dict[PurePath, bytes] | BadInput | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        try:
            return Parcel, (self.path, self.contents or _gathered(self.path))
        except BadInput as error:
            return Parcel, (self.path, error)

    @contextmanager
    def opened(self) -> Iterator[Path]:
        """The file itself, or a copy under the same name."""
        if self.contents is None:
            yield self.path
        elif isinstance(self.contents, BadInput):
            raise self.contents
        else:
            with tempfile.TemporaryDirectory() as folder:
                for name, content in self.contents.items():
                    Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                    Path(folder, name).write_bytes(content)
                yield Path(folder, self.path.name)


def texts(path: Path) -> list[str]:
    """The file and its includes, for a key that changes when any of them does."""
    files = [path, *(Path(file) for _, _, file in _includes(path))]
    return [read_whole(file).hex() for file in files]


def _includes(path: Path) -> list[tuple[str, str, str]]:
    """For each include of a TPTP file, in order: the file that has it, its text, and its file."""
    if b"include" not in read_whole(path).replace(b"\0", b""):
        return []
    return [tuple(row) for row in call("includes", os.fspath(path))]


def _gathered(path: Path) -> dict[PurePath, bytes]:
    places = {os.fspath(path): PurePath(path.name)}
    contents = {PurePath(path.name): read_whole(path)}
    for source, named, file in _includes(path):
        if PurePath(named).is_absolute() or ".." in PurePath(named).parts:
            raise BadInput(
                f"{source}: for a cluster, put {named} under $TPTP and name it from there"
            )
        places[file] = places[source].parent / named
        # We look beside the file that includes; some provers look where they were started.
        contents[places[file]] = read_whole(Path(file))
        contents.setdefault(PurePath(named), contents[places[file]])
    return contents
