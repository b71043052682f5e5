"""The one kind of worker process. The functions that workers run here are this module's own."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Timer

import pytest
from filelock import FileLock

from generator import api, workers
from generator.errors import Cancelled, StatsheetError
from generator.record.file import to_json
from generator.workers import Watchdog, Worker, WorkerCrashed, WorkerPool, parallel_map
from tests.making import roster_of

ROOT = Path(__file__).parents[1]


@pytest.fixture
def started(monkeypatch):
    """Each worker's process, as it starts."""
    processes, start = [], workers.start_process

    def note(*arguments):
        processes.append(start(*arguments))
        return processes[-1]

    monkeypatch.setattr(workers, "start_process", note)
    return processes


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)


def square(parent, sign, number):
    """The parent waits until a worker is some way in. The name of `sign` says what goes wrong."""
    if os.getpid() == parent:
        if number:
            wait_for(sign)
    elif number >= 5:
        sign.touch()
        if sign.name == "crash":
            os._exit(3)
    if sign.name == "refuse" and number >= 9:
        raise StatsheetError(f"not {number}")
    return number * number, os.getpid()


def hold_lock(path):
    with FileLock(path):
        Path(f"{path}.held").touch()
        time.sleep(600)


@pytest.mark.parametrize("sign", ["work", "crash"])
def test_shared_work_comes_back_whole_and_in_order(tmp_path, started, sign):
    done = list(parallel_map(partial(square, os.getpid(), tmp_path / sign), range(12), 1))
    assert [result for result, _ in done] == [n * n for n in range(12)]
    assert all(process.poll() is not None for process in started)
    assert started and len({by for _, by in done}) == 2


def test_the_first_error_in_order_is_raised_whoever_met_it(tmp_path):
    with pytest.raises(StatsheetError, match="not 9"):
        list(parallel_map(partial(square, os.getpid(), tmp_path / "refuse"), range(30), 2))


def test_a_pool_keeps_its_worker_past_a_print_and_replaces_one_that_crashed():
    pool = WorkerPool("The sums")

    def call(*arguments):
        with pool.borrow() as worker:
            return worker.call(*arguments, watch=Watchdog())

    first = call("os:getpid")
    call("os:write", 1, b"noise")
    assert call("os:getpid") == first
    for fatal in (("os:_exit", 3), ("math:sqrt", -1)):
        with pytest.raises(WorkerCrashed, match="The sums stopped"):
            call(*fatal)
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(partial(call, "math:isqrt"), (1, 4, 9, 16))) == [1, 2, 3, 4]


def test_a_call_can_run_out_of_time_or_be_cancelled():
    with closing(Worker("Sleep")) as worker, pytest.raises(StatsheetError, match="past the limit"):
        worker.call("time:sleep", 600, watch=Watchdog(0.1))
    watch = Watchdog()
    Timer(0.1, watch.stop).start()
    with closing(Worker("Sleep")) as worker, pytest.raises(Cancelled):
        worker.call("time:sleep", 600, watch=watch)


def test_a_busy_worker_does_not_outlive_a_parent_that_is_killed(tmp_path):
    lock = tmp_path / "lock"
    call = f"Worker('').call('{__name__}:hold_lock', {str(lock)!r}, watch=Watchdog())"
    script = f"from generator.workers import Watchdog, Worker; {call}"
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT) as parent:
        wait_for(tmp_path / "lock.held")
        parent.kill()
    with FileLock(lock, timeout=60):
        pass


def test_a_script_needs_no_guard_and_no_console(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\n"
        "sys.stdin = sys.stdout = sys.stderr = None\n"
        "from generator import api\n"
        "open('runs', 'a').write('x')\n"
        "options = api.Options(engine='typst')\n"
        "api.check(['residual-sign', 'r-from-r2', 'read-residual-plot'], 170, options, workers=2)\n"
    )
    settings = {**os.environ, "PYTHONPATH": str(ROOT)}
    subprocess.run([sys.executable, script], cwd=tmp_path, env=settings, check=True)
    assert (tmp_path / "runs").read_text() == "x"


@pytest.mark.parametrize("options", [{}, {"data": "stackloss", "shuffle": True}])
def test_a_class_drawn_by_workers_is_the_same_record(monkeypatch, started, options):
    roster = roster_of(*(f"Ana Ruiz{n},{n},2" for n in range(8)))
    monkeypatch.setattr("generator.sheets.versions._WORTH_A_WORKER", 1)
    received, receive = [], Worker.receive
    monkeypatch.setattr(Worker, "receive", lambda w: received.append(receive(w)) or received[-1])

    class Waiting(api.Listener):
        """Leaves the worker time to draw, and then may cancel."""

        def __init__(self, *, stop=False):
            self.stop = stop

        def cancelled(self):
            while started and started[-1].poll() is None and len(received) < 4:
                time.sleep(0.01)
            return self.stop and bool(started)

    def draft(cores, listener):
        monkeypatch.setattr("os.cpu_count", lambda: cores)
        plan = api.Plan("quiz", [3])
        return to_json(api.draft(plan, api.Options(seed=5, **options), roster, listener))

    alone = draft(1, api.Listener())
    assert not started
    assert draft(2, Waiting()) == alone and len(received) >= 4
    started.clear()
    with pytest.raises(Cancelled):
        draft(2, Waiting(stop=True))
    assert started[0].poll() is not None
