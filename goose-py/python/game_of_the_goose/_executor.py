"""Running jobs of any size on an Executor, in bounded memory."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import islice
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from ._progress import Report

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# An Executor does not tell how many workers it has. This keeps a fair cluster busy.
MAX_PENDING = 512
WAKE_SECONDS = 0.05

# A task that pickles, and its share of the job.
Part: TypeAlias = tuple[Callable[[], Any], float]


class Divisible(Protocol):
    def parts(self) -> Iterator[Part]:
        """If there are several, their results merge() into the job's."""


def spread(
    jobs: Mapping[Hashable, Divisible], executor: Executor, report: Report
) -> dict[Hashable, Any]:
    """Each job's result. However it ends, it leaves no part waiting."""
    # Only those who have an executor pay for this slow import.
    from concurrent.futures import FIRST_COMPLETED, Executor, wait

    if not isinstance(executor, Executor):
        raise TypeError(
            "executor must be a concurrent.futures.Executor, such as a ProcessPoolExecutor or"
            f" Dask's client.get_executor(), not {type(executor).__name__}"
        )
    parts = ((name, part) for name, job in jobs.items() for part in job.parts())
    pending: dict[Future[Any], tuple[Hashable, float]] = {}
    results: dict[Hashable, Any] = {}
    done = 0.0
    try:
        while True:
            for name, (task, share) in islice(parts, MAX_PENDING - len(pending)):
                pending[executor.submit(task)] = name, share
            if not pending:
                return {name: results[name] for name in jobs}
            wait(pending, WAKE_SECONDS, FIRST_COMPLETED)
            # wait() overlooks a future that was cancelled by the executor's shutdown.
            for future in [future for future in pending if future.done()]:
                (name, share), result = pending.pop(future), future.result()
                results[name] = results[name].merge(result) if name in results else result
                done += share
            report(min(1.0, done / len(jobs)))
    finally:
        # The last first, or the workers would keep starting the next one.
        for future in reversed(pending):
            future.cancel()
