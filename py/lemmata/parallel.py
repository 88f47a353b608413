"""Work spread over threads, or over a cluster.

Prolog and outside provers do the work, outside the interpreter lock, so threads keep cores busy.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
lazy from concurrent.futures import ThreadPoolExecutor, as_completed

from .extras import require
lazy from .remote import Cluster

CLUSTER: ContextVar[Cluster | None] = ContextVar("cluster", default=None)

_local = threading.local()


class Cancelled(Exception):
    """Nobody waits for this thread's work any more."""


@contextmanager
def cluster(address: str) -> Iterator[None]:
    """Within it, this thread's long runs and further jobs go to the Dask scheduler at `address`."""
    require("dask", "a cluster")
    with Cluster(address) as connected:
        token = CLUSTER.set(connected)
        try:
            yield
        finally:
            CLUSTER.reset(token)


def as_finished[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], count: int
) -> Iterator[tuple[int, Result]]:
    """Each item's place and result, from the cluster if there is one, or else `count` threads.

    For a cluster, `function` and the items are pickled, so they hold no open file and no path.
    """
    connected = CLUSTER.get()
    return connected.run(function, items) if connected else _threaded(function, items, count)


def in_threads[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], count: int
) -> Iterator[Result]:
    """The results, in order, of work that stays in this process."""
    return in_order(_threaded(function, items, count))


def in_order[Result](placed: Iterable[tuple[int, Result]]) -> Iterator[Result]:
    """The results for places 0, 1, ..., each as soon as those before it have come."""
    waiting, due = {}, 0
    for place, result in placed:
        waiting[place] = result
        while due in waiting:
            yield waiting.pop(due)
            due += 1


def _threaded[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], count: int
) -> Iterator[tuple[int, Result]]:
    """If the caller stops, as on Ctrl-C, so does the work under way."""
    cancel = threading.Event()
    pool = ThreadPoolExecutor(count, initializer=lambda: cancel_when(cancel.is_set))
    try:
        places = {pool.submit(function, item): place for place, item in enumerate(items)}
        for future in as_completed(places):
            yield places.pop(future), future.result()
    finally:
        cancel.set()
        pool.shutdown(cancel_futures=True)


def cancel_when(condition: Callable[[], bool]) -> None:
    """Says when the work of this thread is no longer wanted."""
    _local.cancelled = condition


def check_cancelled() -> None:
    """For any loop that waits to call."""
    if hasattr(_local, "cancelled") and _local.cancelled():
        raise Cancelled
