"""One job for each problem file: in parallel, resumably, and past bad files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, nullcontext
from pathlib import Path
from time import monotonic

from ..bridge.engine import janus
from ..bridge.errors import BadInput
from ..journal import Journal, Record, digest, run_missing
from ..outcome import Ending
from ..parcel import Parcel, texts
from .problem import problem_name


def each_problem(
    files: Sequence[Path],
    job: Callable[[Path], Record],
    salt: str,
    out: Path | None,
    jobs: int,
    report: Callable[[str], None] = lambda _: None,
) -> Iterator[Record]:
    """Each file's record, in order, with its `problem` and `seconds`.

    `salt` stands for all else that could change a result. A refused file has the status and the
    message of its error, and is not kept in the journal `out`.
    """
    janus()

    def one(parcel: Parcel) -> Record:
        start, name = monotonic(), {"problem": problem_name(parcel.path)}
        try:
            with parcel.opened() as file:
                return name | job(file) | {"seconds": round(monotonic() - start, 3)}
        except BadInput as error:
            return Ending.refused(problem_name(parcel.path), error, 0).to_json()

    keys = [_key(file, salt) for file in files]
    parcels = dict(zip(keys, map(Parcel, files), strict=True))
    with Journal(out) if out else nullcontext() as journal:
        records = dict(journal.records) if journal else {}
        fresh = run_missing(journal, one, parcels, jobs, lambda record: "message" not in record)
        with closing(fresh):
            for done, key in enumerate(keys, 1):
                while key not in records:
                    records.update([next(fresh)])
                if "message" in records[key]:
                    report(records[key]["message"])
                elif done % 100 == 0:
                    report(f"{done} of {len(files)} problems")
                yield records[key]


def _key(file: Path, salt: str) -> str:
    try:
        return digest([salt, file.name, *texts(file)])
    except BadInput:
        return digest(str(file))  # Its job will say why it cannot be read.
