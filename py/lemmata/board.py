"""Where the jobs of one run share their pools of landmarks."""

from collections import defaultdict
from typing import Any

lazy from .bridge.worker import Line


class Board:
    """Job 0 is this process's own. In a worker, `line` leads to the parent's board."""

    def __init__(self, line: Line | None = None) -> None:
        self._line = line
        self._posts: list[tuple[int | None, Any]] = []
        self._read: defaultdict[int, int] = defaultdict(int)

    def post(self, job: int | None, pool: Any) -> None:
        """A pool from the store has no job."""
        if self._line:
            self._line.send(["note", pool])
        else:
            self._posts.append((job, pool))

    def news(self, job: int) -> list[Any]:
        """What others have posted since this job last asked."""
        if self._line:
            return self._line.heard()
        fresh, self._read[job] = self._posts[self._read[job] :], len(self._posts)
        return [pool for author, pool in fresh if author != job]

    def latest(self) -> list[Any]:
        """Each job's last pool, which holds the best of its earlier ones."""
        return list({job: pool for job, pool in self._posts if job is not None}.values())
