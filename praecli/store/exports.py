"""Hand-outs and scripts, written where the user asks: whole or not at all, and at no cost to another file."""

import hashlib
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress

from praecli.core.errors import BadFile, Usage
from praecli.core.names import numbered
from praecli.store import disk, paths

# The digests of what has been exported, by which prae knows a file for its own.
_WRITTEN = f"{paths.PRIVATE}/exported.txt"
_REMEMBERED = 500
_COMPLETION_SCRIPT = b"from `prae completions "


def check_destination(home: str, output: str) -> None:
    if "\0" in output:
        raise Usage("A path cannot hold a NUL character. Type it again.")
    path = os.path.abspath(os.path.expanduser(output))
    real = os.path.realpath(path)
    sheets = (os.path.join(home, paths.sheet(stem)) for stem in paths.stems(home))
    # Stricter than `disk.is_same`: a hard link to a sheet is refused too.
    is_sheet = os.path.exists(path) and any(
        os.path.samefile(path, sheet) for sheet in filter(os.path.exists, sheets)
    )
    if is_sheet or any(name.lower().rstrip(". ").endswith((".toml", ".prae")) for name in (path, real)):
        raise Usage(
            f"{output} looks like a sheet or a script, and would be overwritten. Choose another name."
        )
    if not os.path.isdir(os.path.dirname(path)):
        raise BadFile(f"There is no folder {os.path.dirname(path)}. Make it first, or choose another path.")


def _digests(home: str) -> list[str]:
    with suppress(OSError), open(os.path.join(home, _WRITTEN), encoding="ascii", errors="replace") as file:
        return file.read().split()
    return []


def _remember(home: str, data: bytes) -> None:
    digests = [*_digests(home), hashlib.sha256(data).hexdigest()][-_REMEMBERED:]
    with suppress(OSError):
        if os.path.isdir(home):
            paths.make_private(home)
            disk.write(os.path.join(home, _WRITTEN), "\n".join(digests).encode("ascii", "replace"))


def _is_the_users(home: str, path: str, data: bytes) -> bool:
    if not os.path.isfile(path) or not os.path.getsize(path):
        return False
    with open(path, "rb") as file:
        is_script = _COMPLETION_SCRIPT in file.read(200)
        file.seek(0)
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return not is_script and digest not in (*_digests(home), hashlib.sha256(data).hexdigest())


def _is_a_stream(path: str) -> bool:
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


@contextmanager
def _blamed_on(path: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise BadFile(
            f"Cannot write {path}: {getattr(error, 'strerror', error)}. Choose another path."
        ) from None


def _prepare(home: str, path: str, data: bytes) -> str | None:
    """Gives the name of the copy that was kept, if one was."""
    if os.path.isdir(path):
        raise IsADirectoryError(0, "it is a folder")
    if _is_a_stream(path):
        with open(path, "wb") as stream:
            stream.write(data)
        return None
    disk.stage(path, data)
    if not _is_the_users(home, path, data):
        return None
    names = (f"{name}.bak" for name in numbered(path, "{}.{}"))
    copy = next(name for name in names if not os.path.lexists(name))
    disk.copy(path, copy)
    return copy


@contextmanager
def written(home: str, files: Mapping[str, bytes], tell: Callable[[str], None]) -> Iterator[None]:
    """All are made ready first, and take their places only if what is done inside succeeds."""
    copies = {}
    try:
        for path, data in files.items():
            with _blamed_on(path):
                copies[path] = _prepare(home, path, data)
        yield
        for path, data in files.items():
            if not _is_a_stream(path):
                with _blamed_on(path):
                    disk.publish(path)
                _remember(home, data)
            if copy := copies.pop(path):
                tell(f"prae did not write {path} as it was, so a copy is kept as {copy}.")
    finally:
        for path in files:
            disk.unstage(path)
        for unneeded in filter(None, copies.values()):
            with suppress(OSError):
                os.remove(unneeded)
