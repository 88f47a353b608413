"""Tasks on a Dask cluster. This is the only module that imports Dask."""

import functools
from collections.abc import Callable, Iterable, Iterator
from time import sleep
from typing import Any, Self

import cloudpickle
import distributed

from .bridge.engine import Message
from .bridge.errors import BadInput, PrologError
from .parallel import cancel_when

CONNECT_SECONDS = 10


class Cluster:
    """A connection to a scheduler. When it closes, or this process ends, its tasks stop."""

    def __init__(self, address: str) -> None:
        try:
            distributed.comm.get_address_host(address)  # Refuses at once what is no address.
            self._client = distributed.Client(
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise BadInput(f"cannot reach a Dask scheduler at {address}: {error}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def run[Item, Result](
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[tuple[int, Result]]:
        """Each item's place and result, as they finish. Dask runs again what a lost worker had."""
        # Dask would look into lists and values for its own keys, so all crosses as bytes. The
        # function may hold a model, and is sent once.
        shared = self._client.submit(bytes, cloudpickle.dumps(function), pure=False)
        packed = [cloudpickle.dumps(item) for item in items]
        futures = self._client.map(_task, packed, function=shared, pure=False)
        places = {future: place for place, future in enumerate(futures)}
        del futures
        try:
            for future in distributed.as_completed(places, loop=self._client.loop):
                yield places.pop(future), _result(future)
        finally:
            for future in places:
                future.release()

    def start(self, function: Callable[[], Any]) -> RemoteJob:
        packed = cloudpickle.dumps(lambda _: function())
        return RemoteJob(self._client.submit(_task, cloudpickle.dumps(None), packed, pure=False))


class RemoteJob:
    """As a `Worker`, but it hears and sends no notes."""

    def __init__(self, future: Any) -> None:
        self._future = future

    def tell(self, note: object) -> None:
        pass

    def poll(self, seconds: float) -> list[Message]:
        if not self._future.done():
            sleep(seconds)
            return []
        return [["result", _result(self._future)]]

    def close(self) -> None:
        self._future.release()


def _result(future: Any) -> Any:
    try:
        return future.result()
    except distributed.KilledWorker as error:
        raise PrologError(f"one task has killed several workers: {error}") from None
    except distributed.CancelledError:
        raise PrologError("the scheduler has gone, or has cancelled the run") from None


def _task(item: bytes, function: bytes) -> Any:
    # Dask cannot interrupt a task. It marks one that is running but unwanted as cancelled.
    worker = distributed.get_worker()
    state = worker.state.tasks[worker.get_current_task()]
    cancel_when(lambda: state.state == "cancelled")
    return _loaded(function)(cloudpickle.loads(item))


@functools.lru_cache(maxsize=1)
def _loaded(function: bytes) -> Any:
    return cloudpickle.loads(function)
