"""The one background thread. It reads, writes and prepares, and hands back finished values."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from time import monotonic, perf_counter, sleep
from typing import Any, TypeVar

from recog.files.text import Progress
from recog.words import Text

Result = TypeVar("Result")
TURN, NAP = 0.001, 0.00001  # seconds that a job runs at a stretch, and rests


class Cancelled(Exception):
    pass


@dataclass(eq=False)
class Job:
    work: Callable[[Progress], Any]
    label: Text | None
    done: Callable[[Any], object]
    essential: bool  # it must run to its end, even when recog quits
    optional: bool  # the user may cancel it
    future: Future[Any] | None = None  # once the thread has it
    due: bool = False  # the next delivery gives it to the thread
    progress: float = 0.0
    cancelled: bool = False
    started: float = field(default_factory=monotonic)
    _napped: float = 0.0

    def cancel(self) -> None:
        self.cancelled = True

    def report(self, progress: float) -> None:
        if self.cancelled:
            raise Cancelled
        self.progress = progress
        # numpy frees Python's lock and takes it back before another core wakes, and each time
        # the window's thread starts its wait anew. Only a real sleep lets the window in.
        if perf_counter() - self._napped > TURN:
            sleep(NAP)
            self._napped = perf_counter()

    def run(self) -> Any:
        self.report(0)
        return self.work(self.report)


class Worker:
    def __init__(self, threaded: bool = True) -> None:
        """Without a thread, each job is done before `submit` returns."""
        self.jobs: deque[Job] = deque()
        self._thread = ThreadPoolExecutor(1) if threaded else None

    def submit(
        self,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object] = lambda result: None,
        label: Text | None = None,
        essential: bool = False,
        optional: bool = False,
    ) -> Job:
        """`work` runs in the background; `deliver` later calls `done`, or raises its error."""
        job = Job(work, label, done, essential, optional)
        if self._thread is None:
            done(job.run())
        else:
            self.jobs.append(job)
        return job

    def deliver(self, patience: float = 0) -> None:
        """Hand over the finished jobs, waiting up to `patience` seconds for the first."""
        # A new job starts a frame later: the frame that shows the user's action is the dearest.
        for job in self.jobs:
            if job.due or patience:
                self._started(job)
            job.due = True
        if self.jobs and patience:
            wait([self._started(self.jobs[0])], patience)
        while self.jobs and (future := self.jobs[0].future) and future.done():
            job = self.jobs.popleft()
            if not job.cancelled:
                job.done(future.result())

    def close(self) -> None:
        for job in self.jobs:
            job.cancelled = job.cancelled or not job.essential
        saves = [self._started(job) for job in self.jobs if job.essential]
        if self._thread:
            self._thread.shutdown()
        for save in saves:
            save.result()  # one that failed must not pass in silence

    def _started(self, job: Job) -> Future[Any]:
        assert self._thread is not None
        job.future = job.future or self._thread.submit(job.run)
        return job.future
