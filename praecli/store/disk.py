"""Single operations on real files, as every system needs them done."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")
ANYONE, _OWNER = 0o666, 0o600
_READ_BY_OTHERS = stat.S_IRGRP | stat.S_IROTH
_TRIES, _PAUSE_SECONDS = 60, 0.05
_SMALL = 32_000
# A pipe would otherwise wait for a writer.
_WITHOUT_WAITING = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)


def patiently(operation: Callable[[], T]) -> T:
    """Windows refuses to replace a file while anyone reads it, and to read it while it is replaced."""
    for _ in range(_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return operation()
        time.sleep(_PAUSE_SECONDS)
    return operation()


def replace(source: str, destination: str) -> None:
    patiently(lambda: os.replace(source, destination))


def remove(path: str) -> None:
    patiently(lambda: os.remove(path))


def read_small(path: str) -> bytes | None:
    """A whole file in three calls to the system. None if it is large, or anything is amiss."""
    try:
        descriptor = os.open(path, _WITHOUT_WAITING)
        try:
            data = os.read(descriptor, _SMALL)
        finally:
            os.close(descriptor)
    except (OSError, ValueError):
        return None
    return data if len(data) < _SMALL else None


def is_same(first: str, second: str) -> bool:
    """Whether two paths lead to one file, through links or a disk that ignores case."""
    try:
        status = os.stat(first)
        # Hard links part as soon as one is saved, and some network disks give every file the inode 0.
        hard_linked = status.st_nlink > 1 and not stat.S_ISDIR(status.st_mode)
        if not os.path.samestat(status, os.stat(second)):
            return False
        if hard_linked or not status.st_ino:
            return os.path.realpath(first).casefold() == os.path.realpath(second).casefold()
    except (OSError, ValueError):
        return False
    return True


def mode_of(path: str) -> int | None:
    try:
        return stat.S_IMODE(os.stat(path).st_mode)
    except OSError:
        return None


def beside(path: str) -> str:
    """A temporary name next to the real file, which may lie behind a symlink."""
    folder, name = os.path.split(os.path.realpath(path))
    return os.path.join(folder, f".{name}.new")


def write(path: str, data: bytes, widest: int = ANYONE) -> None:
    """Make a file afresh, so that at no moment can more people read it than `widest` allows."""
    with suppress(FileNotFoundError):
        os.remove(path)
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, widest | _OWNER)) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _give_mode(new: str, mode: int, original: str) -> None:
    """FAT and some shares refuse chmod. That matters only if it leaves the file easier to read."""
    with suppress(OSError):
        os.chmod(new, mode)
        return
    if os.stat(new).st_mode & ~mode & _READ_BY_OTHERS:
        reason = f"{os.path.basename(original)} is private, and this disk would let others read it"
        raise PermissionError(0, reason, original)


def copy(path: str, destination: str) -> None:
    """With its permissions and its date, as far as the disk keeps them."""
    import shutil

    status = os.stat(path)
    mode = stat.S_IMODE(status.st_mode)
    write(destination, b"", mode)
    try:
        shutil.copyfile(path, destination)
        _give_mode(destination, mode, path)
    except BaseException:
        remove(destination)
        raise
    with suppress(OSError):
        os.utime(destination, ns=(status.st_atime_ns, status.st_mtime_ns))


def stage(path: str, data: bytes, mode: int | None = None) -> None:
    """Write a file's next contents beside it. It keeps its permissions; a new one takes `mode`."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    if os.path.exists(path):
        if not os.access(path, os.W_OK):
            raise PermissionError(0, f"{os.path.basename(path)} is read-only", path)
        mode = mode_of(path)
    write(beside(path), data, ANYONE if mode is None else mode)
    if mode is not None:
        _give_mode(beside(path), mode, path)


def publish(path: str) -> None:
    replace(beside(path), os.path.realpath(path))


def unstage(path: str) -> None:
    with suppress(OSError, ValueError):
        os.remove(beside(path))
