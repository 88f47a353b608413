"""Running other programs under a hard limit."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import monotonic, sleep
from typing import IO, Any

from .parallel import check_cancelled


@dataclass(frozen=True)
class Finished:
    """`megabytes` is the peak resident size of the largest process."""

    output: str
    seconds: float
    megabytes: float
    errors: str = ""


def run_limited(
    command: Sequence[str],
    seconds: float,
    *,
    folder: Path | None = None,
    stdin: str = "",
    watch: Callable[[], None] = check_cancelled,
) -> Finished:
    """Runs `command` until it ends, the time is up or `watch` raises, and then kills its group."""
    scratch = tempfile.TemporaryFile
    with scratch() as source, scratch() as sink, scratch() as errors:
        source.write(stdin.encode())
        source.seek(0)
        with guarded(command, cwd=folder, stdin=source, stdout=sink, stderr=errors) as process:
            start = monotonic()
            while not _has_ended(process.pid) and monotonic() - start < seconds:
                watch()
                sleep(min(0.02, 0.001 + (monotonic() - start) / 100))
            took = monotonic() - start
        return Finished(_written(sink), took, process.megabytes, _written(errors))


class Guarded(subprocess.Popen[bytes]):
    megabytes = 0.0  # Its peak, once it has ended.


@contextmanager
def guarded(command: Sequence[str], **options: Any) -> Iterator[Guarded]:
    """A process that is killed, with its group, when the context or this process ends."""
    options = {"stderr": subprocess.DEVNULL} | options
    with _guard() as guard, Guarded(command, process_group=guard.pid, **options) as process:
        try:
            yield process
        finally:
            os.killpg(guard.pid, signal.SIGKILL)
            os.kill(process.pid, signal.SIGKILL)  # In case it has left the group.
            _, process.returncode, usage = os.wait4(process.pid, 0)
            process.megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def _written(file: IO[bytes]) -> str:
    file.seek(0)
    return file.read().decode(errors="replace")


def _guard() -> subprocess.Popen[bytes]:
    """Leads a new process group, and kills it when this process ends, even by SIGKILL."""
    script = "read _; kill -s KILL 0"
    return subprocess.Popen(["/bin/sh", "-c", script], stdin=subprocess.PIPE, process_group=0)


def _has_ended(pid: int) -> bool:
    # The process is left unreaped, so that its number stays its own.
    return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None
