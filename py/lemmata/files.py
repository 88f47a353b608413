"""Reading and writing whole files."""

import os
from pathlib import Path

from .bridge.errors import BadInput

MOST_BYTES = 500_000_000


def read_whole(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise BadInput(f"{path} has more than {MOST_BYTES:,} bytes")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from error


def read_text(path: Path) -> str:
    return read_whole(path).decode("utf-8-sig", errors="replace")


def write_whole(path: Path, content: bytes) -> None:
    """Leaves either the old file or all of the new one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
