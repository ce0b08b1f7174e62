"""A lock that is held, and disks that lack locks or permissions."""

import errno
import os
import sqlite3
import stat
from types import SimpleNamespace

import pytest

from praecli.store import lock
from tests.harness import posix_only


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def lock_files(prae):
    return [path.name for path in (prae.home / ".prae").glob("lock*")]


def test_a_held_lock_is_busy(prae, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE_SECONDS", 0)
    with lock.locked(str(prae.seat("mira").home)):
        assert prae.refused("gain xp", "still saving")["code"] == "conflict"
    assert lock_files(prae) == ["lock"]


def test_the_wait_for_the_lock_is_where_ctrl_c_is_heard(prae, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr(lock.time, "sleep", interrupt)
    connect, waits = sqlite3.connect, []

    def watched(*args, **options):
        database = connect(*args, **options)
        waits.extend(database.execute("PRAGMA busy_timeout").fetchone())
        return database

    monkeypatch.setattr(sqlite3, "connect", watched)
    with lock.locked(str(prae.seat("mira").home)), pytest.raises(KeyboardInterrupt):
        prae.run("gain xp")
    assert set(waits) == {0}


# What SQLite answers to ENOLCK, and to ENOSYS or EOPNOTSUPP.
@pytest.mark.parametrize("code", [sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR_LOCK])
def test_a_disk_without_locks_is_not_called_busy(prae, monkeypatch, code):
    def fail(statement):
        error = sqlite3.OperationalError()
        error.sqlite_errorcode = code
        raise error

    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **options: SimpleNamespace(execute=fail, close=connect(path).close)
    )
    assert prae.seat("mira").refused("gain xp", "no file locks", "PRAE_HOME")["code"] == "bad_file"
    assert lock_files(prae) == ["lock"]
    prae.do("roll lore")


@pytest.fixture
def refuse_chmod(monkeypatch):
    def refuse(*args, **options):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    def begin():
        monkeypatch.setattr(os, "chmod", refuse)
        monkeypatch.setattr(os, "utime", refuse)

    return begin


@posix_only
def test_a_disk_that_refuses_chmod_is_saved_to(prae, tmp_path, refuse_chmod):
    prae.seat("mira").path("mira").chmod(0o600)
    page, copy = tmp_path / "notes.md", tmp_path / "notes.md.bak"
    page.write_text("mine")
    page.chmod(0o600)
    refuse_chmod()
    prae.do("gain xp", "rename mira Ash", "remove ash", "undo", f"export ash -o {page}")
    assert (prae("show ash")["xp"], copy.read_text()) == (1, "mine")
    assert {mode(path) for path in (prae.path("ash"), page, copy)} == {0o600}


@posix_only
def test_a_share_that_would_expose_a_private_sheet_is_refused(prae, monkeypatch, refuse_chmod):
    prae.seat("mira", "bram").path("mira").chmod(0o600)
    prae.path("bram").chmod(0o644)
    refuse_chmod()
    create = os.open

    def for_all_to_read(*args):
        descriptor = create(*args)
        os.fchmod(descriptor, 0o644)
        return descriptor

    with monkeypatch.context() as share:
        share.setattr(os, "open", for_all_to_read)
        prae.refused("gain xp", "mira.toml is private")
        prae.do("gain xp -c bram")
    assert not list(prae.home.rglob("*.new"))


@posix_only
def test_a_kept_copy_has_the_mode_and_date_of_its_original(prae, tmp_path):
    page, copy = tmp_path / "notes.md", tmp_path / "notes.md.bak"
    page.write_text("mine")
    page.chmod(0o660)
    os.utime(page, (10**9, 10**9))
    prae.seat("mira").do(f"export -o {page}")
    assert (mode(copy), copy.stat().st_mtime) == (0o660, 10**9)
