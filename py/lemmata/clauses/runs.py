"""One job for each problem file: in parallel, resumably, and past bad files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from time import monotonic

from ..bridge.engine import janus
from ..bridge.errors import BadInput
from ..files import read_whole
from ..journal import Journal, Record, digest
from ..parallel import in_threads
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
    with Journal(out) if out else nullcontext() as journal:

        def one(file: Path) -> tuple[str | None, Record]:
            start, name = monotonic(), {"problem": problem_name(file)}
            try:
                key = digest([salt, file.name, read_whole(file).hex()])
                with suppress(KeyError):
                    return None, (journal.records if journal else {})[key]
                return key, name | job(file) | {"seconds": round(monotonic() - start, 3)}
            except BadInput as error:
                return None, name | {"status": error.status, "seconds": 0} | error.to_json()

        for done, (key, record) in enumerate(in_threads(one, files, jobs), 1):
            if "message" in record:
                report(record["message"])
            elif key and done % 100 == 0:
                report(f"{done} of {len(files)} problems")
            if journal and key:
                journal.add(key, record)
            yield record
