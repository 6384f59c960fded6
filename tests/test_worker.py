import os
import signal
import subprocess
import sys
import time
from concurrent.futures import CancelledError
from contextlib import closing

import pytest

from game.worker import Worker, WorkerError

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def test_jobs_share_one_process_that_is_not_ours(worker):
    first, second = worker.submit(os.getpid), worker.submit(os.getpid)
    assert first.result() == second.result() != os.getpid()


def test_arguments_are_copied_when_the_job_is_submitted(worker):
    numbers = [1, 2]
    total = worker.submit(sum, numbers)
    numbers.append(100)
    assert total.result() == 3


def test_an_exception_comes_back_with_its_traceback(worker):
    with pytest.raises(ValueError, match="Traceback"):
        worker.submit(int, "carrot").result()


def test_a_killed_process_is_replaced(worker):
    os.kill(worker.submit(os.getpid).result(), getattr(signal, "SIGKILL", signal.SIGTERM))
    assert worker.submit(abs, -4).result() == 4


def test_a_job_that_kills_every_process_fails_alone(worker):
    with pytest.raises(WorkerError):
        worker.submit(os._exit, 1).result()
    assert worker.submit(abs, -4).result() == 4


@posix_only
def test_ctrl_c_is_left_to_the_parent(worker):
    pid = worker.submit(os.getpid).result()
    os.kill(pid, signal.SIGINT)
    assert worker.submit(os.getpid).result() == pid


def test_closing_abandons_unfinished_jobs(worker):
    worker.submit(os.getpid).result()
    jobs = [worker.submit(time.sleep, 600) for _ in range(2)]
    worker.close()
    for job in jobs:
        with pytest.raises(CancelledError):
            job.result()


def test_a_busy_process_dies_with_its_parent():
    script = (
        "from game.worker import Worker; worker = Worker();"
        "worker.submit(eval, 'print(flush=True) or __import__(\"time\").sleep(600)').result()"
    )
    parent = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    parent.stdout.readline()
    parent.kill()
    # The pipes close only when the child, which shares them, has gone too.
    assert parent.communicate(timeout=60) == (b"", b"")
