"""Reading and writing whole files."""

import io
import os
import threading
from pathlib import Path

lazy from matplotlib.figure import Figure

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
    """Leaves either the old file or all of the new one, with the old one's permissions."""
    if path.is_char_device() or path.is_fifo():  # To rename onto one would destroy it.
        path.write_bytes(content)
        return
    target = path.resolve()
    draft = target.with_name(f".lemmata-{os.getpid()}-{threading.get_native_id()}")
    try:
        with draft.open("wb") as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(f"cannot write {path}: {error.strerror}") from error
    finally:
        draft.unlink(missing_ok=True)


def write_new(path: Path, content: bytes) -> None:
    """As `write_whole`, but a file that holds anything else is left alone."""
    if not path.exists():
        write_whole(path, content)
    elif read_whole(path) != content:
        raise BadInput(f"{path} exists, with other content")


def write_plot(path: Path, figure: Figure) -> None:
    image = io.BytesIO()
    figure.savefig(image, format="png", dpi=100)
    write_whole(path, image.getvalue())
