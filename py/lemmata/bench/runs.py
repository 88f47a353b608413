"""Runs every entrant on every problem, and keeps each result as it comes."""

import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from .. import sources
from ..bridge.engine import janus
from ..bridge.errors import BadInput
from ..journal import Journal, Record, digest, run_missing
from ..parcel import Parcel, texts
from ..peers import PROVED
from ..problem import Problem
from .entrants import Entrant

ANSWERS = (*PROVED, "CounterSatisfiable", "Satisfiable")

Results = dict[Entrant, list[Record]]


def run_all(
    names: Iterable[str],
    entrants: Sequence[Entrant],
    out: Path,
    parallel: int = 1,
    scramble: int | None = None,
    progress: Callable[[int, int, str], None] = lambda *_: None,
) -> Results:
    """Each entrant's records, in the order of the problems. Runs already in `out` are kept."""
    janus()  # Set-up is outside the limits.
    files = list(dict.fromkeys(map(_file, sources.expand(names))))
    keys = {(file, each): _key(file, each, scramble) for file in files for each in entrants}
    runs = {key: (Parcel(file), each) for (file, each), key in keys.items()}
    with Journal(out / "results.jsonl", ["table.md", "cactus.png"]) as journal:
        records = {key: journal.records[key] for key in runs if key in journal.records}
        for key, record in run_missing(
            journal, lambda run: _run(*run, scramble), runs, parallel, _is_final
        ):
            records[key] = record
            line = "{problem} {prover}@{limit:g}: {status}, {seconds:.2f} s".format(**record)
            progress(len(records), len(runs), line)
    return {each: [records[keys[file, each]] for file in files] for each in entrants}


def _is_final(record: Record) -> bool:
    """Not if the run crashed, or was killed."""
    return bool(record["status"] != "Error")


def _file(name: str) -> Path:
    if file := sources.locate(name):
        return file
    raise BadInput(f"{name} is not a problem file or a folder of them")


def _key(file: Path, entrant: Entrant, scramble: int | None) -> str:
    """Changes with the problem's text, and with anything that could change the result."""
    run = [file.name, entrant.prover, entrant.seconds, entrant.options, scramble]
    return digest([*run, *texts(file)])


def _run(parcel: Parcel, entrant: Entrant, scramble: int | None) -> Record:
    with tempfile.TemporaryDirectory() as scratch, parcel.opened() as file:
        given = file
        if scramble is not None:
            given = Path(scratch, "problem.p")
            given.write_text(Problem.from_file(file).scrambled(scramble), encoding="utf-8")
        answer, finished = entrant.run(given)
    return {
        "problem": file.stem,
        "file": str(parcel.path),
        "prover": entrant.prover,
        "limit": entrant.seconds,
        "options": entrant.options,
        "scramble": scramble,
        "solved": answer["status"] in ANSWERS and finished.seconds <= entrant.seconds,
        "seconds": round(finished.seconds, 3),
        "megabytes": round(finished.megabytes),
    } | answer
