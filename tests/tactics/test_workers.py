"""A rating whose processes are stopped from outside."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from praecli.actions.encounters import workers
from tests.harness import PROGRAM, ROOT

RATING = "encounter rate howler:1 --fights 100000 --jobs 3"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def workers_of(run):
    children = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
    return [int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


@pytest.fixture
def start(prae, tmp_path, monkeypatch):
    """Gives the process once it has both of its workers. It is the third job itself."""
    runs = []

    def begin(line):
        run = subprocess.Popen(
            [*PROGRAM, *line.split()], cwd=ROOT, stderr=subprocess.PIPE, start_new_session=True
        )
        runs.append(run)
        while len(workers_of(run)) < 2:
            assert run.poll() is None
            time.sleep(0.01)
        return run

    prae.seat("mira", "howler")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    yield begin
    for run in runs:
        with suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)


def ending(run):
    """The pipe closes only once every worker has gone."""
    return run.communicate(timeout=60)[1].strip(), run.returncode


@linux_only
@pytest.mark.parametrize("how", ["SIGKILL", "SIGTERM"])
def test_a_killed_worker_gives_one_message(start, how):
    run = start(f"{RATING} --json")
    os.kill(workers_of(run)[0], signal.Signals[how])
    said, status = ending(run)
    error = json.loads(said)["error"]
    assert (status, error["code"]) == (1, "system_fault")
    assert "was killed" in error["message"]


@linux_only
@pytest.mark.parametrize("send", ["kill", "killpg"])
def test_sigterm_ends_it_quietly(start, send, tmp_path):
    run = start(RATING)
    getattr(os, send)(run.pid, signal.SIGTERM)
    assert ending(run) == (b"", 143)
    assert not list(tmp_path.glob("prae-*"))


@linux_only
def test_sigterm_ends_a_script_quietly(start, tmp_path):
    (tmp_path / "rate.prae").write_text(RATING)
    run = start(f"run {tmp_path / 'rate.prae'}")
    run.terminate()
    assert ending(run) == (b"", 143)


@linux_only
def test_sigterm_ends_a_sentence_of_several_parts_quietly(start):
    run = start(f"gain 1 momentum then {RATING}")
    run.terminate()
    assert ending(run) == (b"", 143)


@linux_only
def test_ctrl_c_is_quiet_while_the_workers_are_starting(start):
    run = start(RATING)
    os.killpg(run.pid, signal.SIGINT)
    assert ending(run) == (b"", 130)


@linux_only
def test_workers_do_not_outlive_a_killed_parent(start):
    run = start(RATING)
    run.kill()
    assert ending(run)[1] == -signal.SIGKILL


def test_a_rating_can_run_outside_the_main_thread(prae):
    words = "encounter rate howler:1 --fights 40 --seed 1 --jobs"
    with ThreadPoolExecutor() as threads:
        assert threads.submit(prae.seat("mira", "howler"), f"{words} 2").result() == prae(f"{words} 1")


def test_windows_is_asked_for_no_more_workers_than_it_allows(prae, monkeypatch):
    asked = []

    def pool(count, *details):
        asked.append(count)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", pool)
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(workers, "cores", lambda: 128)
    prae.seat("mira", "howler").do("encounter rate howler:1 --fights 40")
    assert asked == [61]


def test_progress_is_full_when_a_rating_stops_early(prae, monkeypatch):
    shown = []
    monkeypatch.setattr("praecli.cli.terminal._overwrite", shown.append)
    assert prae.seat("mira", "howler")("encounter rate howler:9 --jobs 1")["fights"] == 20
    assert "/400 fights" in shown[0] and shown[-1] == ""
