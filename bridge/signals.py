"""Putting off Ctrl-C, and other signals whose handlers raise, until a step is whole."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

HELD = (signal.SIGINT, signal.SIGTERM, signal.SIGALRM)


@contextmanager
def signals_held() -> Iterator[None]:
    """Python's handlers for the signals that come within it run at its end.

    A signal mask would not do: any other thread could take the signal, and Python would still run
    the handler in the main one.
    """
    numbers = HELD if threading.current_thread() is threading.main_thread() else ()
    handlers = {int(each): own for each in numbers if callable(own := signal.getsignal(each))}
    heard: dict[int, FrameType | None] = {}
    holding = True

    def hear(number: int, frame: FrameType | None) -> None:
        if holding:
            heard[number] = frame
        else:  # Another signal may have cut short the restoring of the handlers.
            handlers[number](number, frame)

    try:
        for number in handlers:
            signal.signal(number, hear)
        yield
    finally:
        holding = False
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for number, frame in heard.items():
            handlers[number](number, frame)
