"""Requests to the Prolog in this process. `requests.pl` lists them."""

import functools
import importlib
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from types import ModuleType
from typing import Any, Self

from .compiled import BRIDGE, LIBRARY, compiled_file
from .errors import BadInput, PrologError
from .signals import signals_held
lazy from .runtime import setup_on_first_use

POLL_SECONDS = 0.02

Message = list[Any]

_starting = threading.Lock()


def janus() -> ModuleType:
    """janus-swi, with the library loaded. The first use sets up the runtime if need be."""
    with _starting:
        return _start()


@functools.cache
def _start() -> ModuleType:
    try:
        return _load()
    except ImportError:
        setup_on_first_use()
        return _load()


# Cached within the hold, so that a Ctrl-C at its end does not lead to a second load.
@signals_held()
@functools.cache
def _load() -> ModuleType:
    module = importlib.import_module("janus_swi")
    compiled = compiled_file(module.query_once("current_prolog_flag(version, V)")["V"])
    module.query_once(
        "asserta(user:file_search_path(lemmata, Library)), load_files(Code, [imports([])])",
        {
            "Library": str(LIBRARY),
            "Code": str(compiled if compiled.exists() else BRIDGE / "tasks.pl"),
        },
    )
    return module


def _apply(predicate: str, *args: object) -> Any:
    # Not apply_once, which crashes in a thread that has no Prolog engine yet.
    inputs = {f"In{place}": arg for place, arg in enumerate(args)}
    goal = f"lemmata_tasks:{predicate}({', '.join(inputs)}, Out)"
    module = janus()
    # Janus runs Python code as it converts terms, and crashes if a signal's handler raises there.
    with signals_held():
        return module.query_once(goal, inputs)["Out"]


def unwrap(message: Message) -> Any:
    """The value in a result. Raises the error in any other message."""
    kind, *parts = message
    if kind == "result":
        return parts[0]
    if kind == "refused":
        status, text, position = parts
        raise BadInput(text, status, *position)
    raise PrologError(*parts)


def call(name: str, *args: object) -> Any:
    """The result of a short request."""
    return unwrap(_apply("answer", name, list(args)))


class Task:
    """A long request, in a Prolog thread of its own. Close it, or use it in a `with`."""

    def __init__(self, name: str, args: Sequence[object], megabytes: int = 1000) -> None:
        janus()  # Set-up is long, so it stays open to Ctrl-C.
        with ExitStack() as unless_returned:
            with signals_held():
                self._handle = _apply("task_start", name, list(args), megabytes)
                unless_returned.callback(self.close)
            unless_returned.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def poll(self, seconds: float) -> list[Message]:
        """The new messages, after waiting up to `seconds` for the first."""
        messages: list[Message] = _apply("task_poll", self._handle, seconds)
        return messages

    def progress(self) -> tuple[int, int]:
        """The level that the search has reached, and its lemmas."""
        level, lemmas = _apply("task_progress", self._handle)
        return level, lemmas

    def stop(self) -> None:
        """Asks a search for its answer now. One that has not begun does not hear."""
        _apply("task_signal", self._handle, "stop")

    def reply(self, question: int, reply: list[Any]) -> None:
        """Answers the message `ask` with that number."""
        _apply("task_signal", self._handle, [question, reply])

    def grant(self, results: int) -> None:
        """Lets Prolog go on to that many more results. At first it may give one."""
        _apply("task_signal", self._handle, results)

    def close(self) -> None:
        _apply("task_signal", self._handle, "close")

    def results(self, ahead: bool = True) -> Iterator[Any]:
        """Each result in turn. Prolog works at most as far `ahead` as has been taken."""
        granted, taken = 1, 0
        while True:
            for message in self.poll(POLL_SECONDS):
                if message == ["done"]:
                    return
                yield unwrap(message)
                taken += 1
                if taken == granted:
                    more = min(taken, 4096 if ahead else 1)
                    self.grant(more)
                    granted += more
