"""The clock and the jobs of one run. Job 0 is in this process, and the others are workers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any, Protocol, Self

from .board import Board
from .bridge.engine import POLL_SECONDS, Message, Task, unwrap
from .bridge.errors import PrologError
from .parallel import check_cancelled

HEAD_START = 0.05  # Seconds that job 0 has alone, so that easy problems start no process.
GRACE = 2.0  # Seconds after the deadline for a worker to hand over a proof that it found in time.


@dataclass(frozen=True)
class Progress:
    """How far the search of job 0 has come."""

    seconds: float
    level: int
    lemmas: int


Watcher = Callable[[Progress], None]
Helper = Callable[[str, Any], list[Any]]


class Job(Protocol):
    """A search in another process."""

    def tell(self, note: object) -> None: ...
    def poll(self, seconds: float) -> list[Message]: ...
    def close(self) -> None: ...


class Overtaken(Exception):
    """A worker has the answer."""


class _Late(Exception):
    """The deadline has passed while a question was being answered."""


class Race:
    """Use it in a `with`, which ends every job.

    Each of `searches` starts a worker. With `in_order`, a job wins
    only once those before it have not, and none hears of another's finds, so the winner does not
    depend on timing.
    """

    def __init__(
        self,
        deadline: float,
        megabytes: int = 1000,
        progress: Watcher | None = None,
        searches: Sequence[Callable[[], Job]] = (),
        in_order: bool = False,
        board: Board | None = None,
    ) -> None:
        self.deadline = deadline
        self.board = board or Board()
        self._start = monotonic()
        self._megabytes = megabytes
        self._progress = progress
        self._searches = searches
        self._in_order = in_order
        self._workers: list[Job] = []
        self._results: dict[int, Any] = {}
        self._reached = (0, 0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.close()

    def run(self, request: str, args: Sequence[object], helper: Helper | None = None) -> Any:
        """The result of a request in job 0. Raises `Overtaken`."""
        with Task(request, args, self._megabytes) as task:
            while True:
                if monotonic() >= self.deadline:
                    task.stop()
                for message in task.poll(self._slice()):
                    if message[0] != "ask":
                        return unwrap(message)
                    assert helper
                    with suppress(_Late):
                        task.reply(message[1], helper(*message[2:]))
                self._reached = task.progress() if self._progress else self._reached
                self._look_round()

    def watch(self) -> None:
        """For a helper to call while it works. Raises if its reply is no longer wanted."""
        self._look_round()
        if monotonic() >= self.deadline:
            raise _Late

    def _look_round(self) -> None:
        check_cancelled()
        if monotonic() - self._start > HEAD_START:
            self._tend(0)
            if not self._in_order and self._winners():
                raise Overtaken

    def others(self) -> list[Any]:
        """The result of the worker that wins, alone, or else those of all."""
        while len(self._results) < len(self._searches) and not self._winners():
            if monotonic() > self.deadline + (GRACE if self._workers else 0):
                break
            self._tend(self._slice())
        return self._winners()[:1] or [own for _, own in sorted(self._results.items()) if own]

    def _winners(self) -> list[Any]:
        jobs = sorted(self._results)
        ready = [job for place, job in enumerate(jobs) if job == place or not self._in_order]
        return [self._results[job] for job in ready if (self._results[job] or [False])[0]]

    def _slice(self) -> float:
        return min(POLL_SECONDS, max(self.deadline - monotonic(), 0.002))

    def _tend(self, seconds: float) -> None:
        late = monotonic() >= self.deadline
        if self._searches and not self._workers and not late:
            for start in self._searches:
                self._workers.append(start())
        for job, worker in enumerate(self._workers):
            if job not in self._results:
                for message in worker.poll(seconds / len(self._workers)):
                    if message == ["died"] and self._in_order:
                        raise PrologError(f"the worker for job {job + 1} died")
                    if message == ["died"]:
                        self._results[job] = None  # The other jobs go on.
                    elif message[0] != "note":
                        self._results[job] = unwrap(message)
                    elif not self._in_order:
                        self.board.post(job + 1, message[1])
                for pool in () if self._in_order else self.board.news(job + 1):
                    worker.tell(pool)
        if self._progress:
            self._progress(Progress(monotonic() - self._start, *self._reached))
