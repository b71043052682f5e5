"""Runs functions in other processes, which can be timed out or cancelled, and can crash alone.

A worker is a fresh Python that answers pickled calls on a pipe. It never imports the caller's
script and needs no console, so it works alike on every system and from any thread. It ends as soon
as its input does, so none outlives a parent that is killed.
"""

import atexit
import gc
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from queue import SimpleQueue
from threading import Event, Lock, Thread, Timer
from typing import Any, TypeVar

from generator.errors import Cancelled, StatsheetError

T = TypeVar("T")
R = TypeVar("R")
Process = subprocess.Popen[bytes]

TIMEOUT = 300
_PROGRAM = "import sys; sys.path[:] = sys.argv[2:]; from generator.workers import serve; serve()"
_BROKEN_PIPE = OSError, EOFError, ValueError, pickle.UnpicklingError


class WorkerCrashed(StatsheetError):
    """A worker ended without an answer: its function raised, or took the process down."""


def start_process(command: Sequence[str], name: str, folder: str | None = None) -> Process:
    """Return the running program, with pipes for its input and output."""
    try:
        return subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Under pythonw, Windows would open a console for it.
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError as error:
        raise StatsheetError(f"{name} could not be started: {error.strerror}.") from error


def end_process(process: Process) -> None:
    with suppress(OSError), process:
        process.kill()
    process.wait()


class Watchdog:
    """Keeps watch over a job's processes, to end one that runs too long, or all on request."""

    def __init__(self, seconds: float = TIMEOUT) -> None:
        self._seconds = seconds
        self._lock = Lock()
        self._running: set[Process] = set()
        self._stopped = False

    @contextmanager
    def supervise(self, process: Process, name: str) -> Iterator[None]:
        late = Event()

        def expire() -> None:
            late.set()
            process.kill()

        timer = Timer(self._seconds, expire)
        timer.daemon = True
        with self._lock:
            self._running.add(process)
            if self._stopped:
                process.kill()
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            with self._lock:
                self._running.remove(process)
        if self._stopped:
            raise Cancelled
        if late.is_set():
            raise StatsheetError(f"{name} ran past the limit of {self._seconds} seconds.")

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            for process in self._running:
                process.kill()


class Worker:
    """One process, which starts by importing `modules`. `name` is what errors call it."""

    def __init__(self, name: str, *modules: str) -> None:
        self.name = name
        # For its borrowers to tally, if use makes it grow.
        self.wear = 0.0
        command = [sys.executable, "-P", "-c", _PROGRAM, " ".join(modules), *map(str, sys.path)]
        self.process = start_process(command, name)

    def send(self, function: str, *arguments: object) -> None:
        """Ask for a call of "module:function". It is named, so that only the worker imports it."""
        assert self.process.stdin
        pickle.dump(pickle.dumps((function, arguments)), self.process.stdin)
        self.process.stdin.flush()

    def receive(self) -> Any:
        """Return the result of the oldest call that is unanswered."""
        assert self.process.stdout
        return pickle.load(self.process.stdout)

    def call(self, function: str, *arguments: object, watch: Watchdog) -> Any:
        results = []
        with watch.supervise(self.process, self.name), suppress(*_BROKEN_PIPE):
            self.send(function, *arguments)
            results.append(self.receive())
        if not results:
            raise WorkerCrashed(f"{self.name} stopped before it had finished.")
        return results[0]

    def close(self) -> None:
        end_process(self.process)


class WorkerPool:
    """Workers that import the same modules. Up to `most_idle` stay warm between calls."""

    def __init__(self, name: str, *modules: str, most_idle: int = 1) -> None:
        self._name, self._modules, self._most_idle = name, modules, most_idle
        self._lock = Lock()
        self._idle: list[Worker] = []
        atexit.register(self._trim, 0)

    def warm_up(self, *modules: str, count: int = 1) -> None:
        """Have `count` workers waiting. Any that must be started import these modules too."""
        for worker in [self._take(*modules) for _ in range(count)]:
            self._give_back(worker)

    @contextmanager
    def borrow(self) -> Iterator[Worker]:
        worker = self._take()
        try:
            yield worker
        except BaseException:
            # Half an answer left in the pipe would be taken for the next one.
            worker.close()
            raise
        self._give_back(worker)

    def _take(self, *modules: str) -> Worker:
        with self._lock:
            while self._idle:
                if (worker := self._idle.pop()).process.poll() is None:
                    return worker
                worker.close()
        return Worker(self._name, *self._modules, *modules)

    def _give_back(self, worker: Worker) -> None:
        if worker.process.returncode is None:
            with self._lock:
                self._idle.append(worker)
            self._trim(self._most_idle)

    def _trim(self, most: int) -> None:
        with self._lock:
            while len(self._idle) > most:
                self._idle.pop(0).close()


def parallel_map(
    work: Callable[[T], R], items: Sequence[T], workers: int
) -> Generator[R, None, None]:
    """Yield each item's result in order, worked out here or by one of so many workers.

    `work` must change nothing. This process waits for no worker, and does again whatever one fails
    at, so results and errors are just as they would be without them.
    """
    done: dict[int, R] = {}
    # The first item loads what all of them need, and the workers are handed that too.
    yield from map(work, items[:1])
    unclaimed = iter(range(1, len(items)))

    def feed(worker: Worker, task: bytes) -> None:
        with suppress(StopIteration, *_BROKEN_PIPE):
            worker.send(f"{__name__}:_hold", task)
            worker.receive()
            # It is kept one call ahead, as this thread is slow to get its turn.
            worker.send(f"{__name__}:_do", next(unclaimed))
            for index in unclaimed:
                worker.send(f"{__name__}:_do", index)
                done.update(worker.receive())
            done.update(worker.receive())

    feeders: list[tuple[Worker, Thread]] = []
    try:
        # What cannot be pickled, or given a process, is all done here.
        with suppress(pickle.PicklingError, AttributeError, TypeError, StatsheetError):
            task = pickle.dumps((work, items)) if workers > 0 else b""
            for worker in (Worker("A worker") for _ in range(workers)):
                thread = Thread(target=feed, args=(worker, task), daemon=True)
                thread.start()
                feeders.append((worker, thread))
        for index in range(1, len(items)):
            while index not in done and (other := next(unclaimed, index)) != index:
                # An error is raised when its item's turn comes.
                with suppress(StatsheetError):
                    done[other] = work(items[other])
                if feeders:
                    # Or they starve: each call into C that drops the GIL restarts their wait.
                    time.sleep(0.0005)
            yield done.pop(index) if index in done else work(items[index])
    finally:
        for worker, thread in feeders:
            worker.process.kill()
            thread.join()
            worker.close()


def tune_process() -> None:
    """Set up a process that is Statsheet's alone, before it imports its libraries."""
    # numpy's BLAS would start a thread for each core, though nothing here needs one.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # pydantic would search every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # A build makes many small objects and hardly any cycles, so collecting often is wasted time.
    gc.set_threshold(400_000)


# The rest runs in the worker.
_task: list[Any] = []


def _hold(task: bytes) -> None:
    _task[:] = pickle.loads(task)


def _do(index: int) -> dict[int, object]:
    work, items = _task
    return {index: work(items[index])}


def serve() -> None:
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tune_process()
    inlet, outlet = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # So that nothing which a library prints or reads touches the pipes.
    for standard in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    calls: SimpleQueue[bytes] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                calls.put(pickle.load(inlet))
        finally:
            os._exit(0)

    Thread(target=listen, daemon=True).start()
    try:
        for module in sys.argv[1].split():
            import_module(module)
        gc.freeze()
        while True:
            function, arguments = pickle.loads(calls.get())
            module, _, name = function.partition(":")
            pickle.dump(getattr(import_module(module), name)(*arguments), outlet)
            outlet.flush()
    finally:
        os._exit(1)
