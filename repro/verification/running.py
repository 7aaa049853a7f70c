"""Runs tasks, with a worker for each set of libraries that they import."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence

from repro.verification import workers
from repro.verification.workers import Observation, Task, Worker

Progress = Callable[[int, int], None]


def run(
    tasks: Sequence[Task],
    settings: workers.Settings,
    progress: Progress,
    idle: Worker | None = None,
) -> Iterator[tuple[int, Observation]]:
    """Each task's index and what was seen. An `idle` worker takes the first set.

    A library is imported once, before the forks. Importing one can change torch, so no script
    shares a worker with a library that it does not name.
    """
    groups: dict[tuple[str, ...], list[int]] = {}
    for index, task in enumerate(tasks):
        groups.setdefault(task.packages, []).append(index)
    done = 0
    progress(done, len(tasks))
    for indexes in groups.values():
        if settings.deadline and time.time() > settings.deadline:
            return
        with contextlib.nullcontext(idle) if idle else workers.start(settings) as worker:
            for seen in worker.run([tasks[index] for index in indexes]):
                done += 1
                progress(done, len(tasks))
                yield indexes[seen.index], seen
        idle = None
