"""A file of results that only grows, one JSON object a line, so that a long job can resume."""

import fcntl
import hashlib
import json
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from .bridge.errors import BadInput
from .parallel import as_finished

FORMAT = 1
OPENING = f'{{"format": {FORMAT},'.encode()

Record = dict[str, Any]


def digest(value: object) -> str:
    """A key for anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:24]


class Journal:
    """Records by key. A last line that was cut short is dropped; nothing else ever is.

    `reports` names the files that the run will write beside it. Where there is no journal yet,
    files of those names are the user's own.
    """

    def __init__(self, path: Path, reports: Iterable[str] = ()) -> None:
        for report in () if path.exists() else map(path.with_name, reports):
            if report.exists():
                raise BadInput(f"{report} exists, and is not from this run: choose another folder")
        path.parent.mkdir(parents=True, exist_ok=True)
        self._path, self._file = path, path.open("a+b")
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            self.records = self._load(path)
        except BlockingIOError:
            self._file.close()
            raise BadInput(f"another run is writing to {path}") from None
        except BadInput:
            self._file.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # It would flush again what `add` has failed to write.
            self._file.close()

    def add(self, key: str, record: Record) -> None:
        self.records[key] = {"format": FORMAT, "key": key} | record
        try:
            self._file.write(json.dumps(self.records[key]).encode() + b"\n")
            self._file.flush()
        except OSError as error:
            raise OSError(f"cannot write {self._path}: {error.strerror}") from error

    def _load(self, path: Path) -> dict[str, Record]:
        self._file.seek(0)
        lines = self._file.readlines()
        records = {}
        for number, line in enumerate(lines, 1):
            if record := _parse(line):
                records[record["key"]] = record
            elif OPENING.startswith(line[: len(OPENING)]) and not line.endswith(b"\n"):
                self._file.truncate(self._file.tell() - len(line))
                return records
            elif line.strip():
                raise BadInput(f"{path}:{number}: not a result in format {FORMAT}")
        if lines and not lines[-1].endswith(b"\n"):
            self._file.write(b"\n")
        return records


def run_missing[Item](
    journal: Journal | None,
    function: Callable[[Item], Record],
    items: Mapping[str, Item],
    count: int,
    final: Callable[[Record], bool] = lambda _: True,
) -> Generator[tuple[str, Record]]:
    """Runs `function` on each item whose key is not in the journal, and keeps each as it finishes.

    A record that is not `final` is given but not kept, so the next run tries again.
    """
    keys = [key for key in items if not journal or key not in journal.records]
    for place, record in as_finished(function, [items[key] for key in keys], count):
        if journal and final(record):
            journal.add(keys[place], record)
        yield keys[place], record


def _parse(line: bytes) -> Record | None:
    try:
        record = json.loads(line)
    except ValueError:
        return None
    valid = isinstance(record, dict) and record.get("format") == FORMAT and "key" in record
    return record if valid else None
