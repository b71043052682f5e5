"""Background jobs. Each has its own thread, so closing the tab spoils nothing."""

import secrets
import time
from collections.abc import Callable
from threading import Event, Thread

from generator import api
from generator.app.replies import Reply

_EXPIRY_SECONDS = 600
_STOPPING_SECONDS = 5


class AppJob(api.Listener):
    """A background job's notices, progress and reply. `refusal` is an HTTP error that it met."""

    def __init__(self, label: str = "") -> None:
        self.id, self.label = secrets.token_hex(8), label
        self.notices: list[str] = []
        self.stage, self.done, self.total = "", 0, 0
        self.stop, self.finished = Event(), Event()
        self.reply: Reply = {}
        self.refusal: Exception | None = None
        self.ended = float("inf")

    def notice(self, message: str) -> None:
        self.notices.append(message)

    def progress(self, stage: str, done: int, total: int) -> None:
        self.stage, self.done, self.total = stage, min(done, total), total

    def cancelled(self) -> bool:
        return self.stop.is_set()


class Jobs:
    """The jobs that are running, or whose replies have not been fetched."""

    def __init__(self) -> None:
        self._jobs: dict[str, AppJob] = {}

    def start(self, label: str, work: Callable[[AppJob], Reply]) -> AppJob:
        job = AppJob(label)

        def run() -> None:
            try:
                job.reply = work(job)
            finally:
                job.ended = time.monotonic()
                job.finished.set()

        # Replies that nobody came back for. The list is a copy, as other threads add jobs.
        for other in list(self._jobs.values()):
            if other.ended < time.monotonic() - _EXPIRY_SECONDS:
                self.remove(other)
        self._jobs[job.id] = job
        Thread(target=run, daemon=True).start()
        return job

    def find(self, name: str) -> AppJob | None:
        return self._jobs.get(name)

    def remove(self, job: AppJob) -> None:
        self._jobs.pop(job.id, None)

    def stop(self) -> None:
        """Cancel everything, and give what is being written a moment to finish."""
        jobs = list(self._jobs.values())
        for job in jobs:
            job.stop.set()
        for job in jobs:
            job.finished.wait(_STOPPING_SECONDS)
