"""From bytes to TOML tables, and new files from tables."""

import codecs
import os
import re
import stat
import tomllib
from collections.abc import Mapping
from typing import Any

from praecli.core.errors import BadFile
from praecli.store import disk

LARGEST = 1_000_000
_ENDLESS_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){200}"""
_NAME_LINE = r"""(?im)^[ \t]*name[ \t]*=[ \t]*(?:"([^"\\\n]+)"|'([^'\n]+)')"""


def read_bytes(path: str, largest: int = LARGEST) -> bytes | None:
    """A file's contents, or None where there is no such file."""
    try:
        # A pipe or a device would never finish.
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            raise BadFile(f"{path} is not an ordinary file. Move it out of the way.")
        if status.st_size > largest:
            raise BadFile(
                f"{path} is larger than {largest // LARGEST} MB, the most that prae reads. Shorten it."
            )
        with disk.patiently(lambda: open(path, "rb")) as file:  # noqa: SIM115
            return file.read()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return None
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {error.strerror}. Check its name and permissions.") from None


def decode(data: bytes, file: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadFile(f"{file} is not UTF-8 text. Save it again with the encoding UTF-8.") from None


def parse(data: bytes, file: str) -> dict[str, Any]:
    text = decode(data, file)
    # tomllib takes time that grows with the square of a dotted key's length.
    if text.count(".") > 200 and re.search(_ENDLESS_KEY, text):
        raise BadFile(f"{file} has a key of more than 200 parts. Flatten it.")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise BadFile(f"{file} is not valid TOML: {error}. {_way_out(text, str(error))}") from None
    except RecursionError:
        raise BadFile(f"{file} nests its lists or tables too deeply. Flatten them.") from None


def _way_out(text: str, error: str) -> str:
    where = re.search(r"at line (\d+)", error)
    line = text.split("\n")[int(where[1]) - 1 if where else -1]
    if re.search(r"(?m)^(<{7}|>{7})( |\r?$)", text):
        return (
            "It has a merge's markers. Keep one side, and delete the lines of <<<<<<<, ======= and >>>>>>>."
        )
    if re.search("[\u00a0\u2007\u202f]", line):
        return "That line has a no-break space, as text pasted from the web does. Type its spaces again."
    if "\r" in line.rstrip("\r"):
        return "Its lines end in CR alone, which TOML forbids. Save it with LF or CRLF line ends."
    return "Mend that line; text needs straight quotes."


def peek_name(data: bytes, file: str) -> str | None:
    """A sheet's name. Parsing every sheet to find one would make a large folder slow."""
    try:
        head = decode(data, file).split("\n[", 1)[0]
        if found := re.search(_NAME_LINE, head):
            return (found[1] or found[2]).strip()
        return next((str(value) for key, value in parse(data, file).items() if key.lower() == "name"), None)
    except BadFile:
        return None


def dump(table: Mapping[str, Any], multiline: bool = False) -> bytes:
    import tomli_w

    return tomli_w.dumps(table, multiline_strings=multiline).encode()


def dump_over(old: bytes | None, table: dict[str, Any], path: str) -> bytes:
    """A file written afresh, with the comments and the line endings of the one that it replaces."""
    if old is None:
        return dump(table)
    text = dump(table).decode()
    if b"#" in old:
        from praecli.store.comments import carried_over

        text = carried_over(decode(old, path), text)
    return encode_like(old, text)


def encode_like(old: bytes, text: str) -> bytes:
    """With the line endings and the byte-order mark of the file that it replaces."""
    if b"\r\n" in old:
        text = text.replace("\n", "\r\n")
    return text.encode("utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8")
