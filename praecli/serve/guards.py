"""What a request must be before it reaches the game: from our own page, small, and not one of a flood."""

import asyncio
import ipaddress
import json
import time
from collections.abc import Collection

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

from praecli.views.served.frames import LONGEST_LINE

LARGEST_BODY = 4096
_SECONDS_FOR_A_BODY = 5
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _is_an_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def require_our_host(request: Request, names: Collection[str]) -> None:
    """Another site could point a name of its own at this machine."""
    given = request.headers.get("host", "").lower()
    host = given.rpartition(":")[0] or given
    if host not in names and not _is_an_address(host):
        raise HTTPException(403, "That is not this server's name. Use the link as prae printed it.")


def require_our_page(request: Request) -> None:
    """A browser says where a request comes from, and sends no JSON to another site unasked."""
    headers, own = request.headers, f"http://{request.headers.get('host')}"
    if headers.get("origin", own) != own or headers.get("sec-fetch-site", "same-origin") != "same-origin":
        raise HTTPException(403, "Another site's page cannot act here. Open the link itself.")
    if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send JSON, with Content-Type: application/json.")


async def _body(request: Request) -> bytes:
    too_large = HTTPException(413, f"A request is at most {LARGEST_BODY:,} bytes. Send less.")
    if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
        raise too_large
    body = b""
    try:
        async with asyncio.timeout(_SECONDS_FOR_A_BODY):
            async for chunk in request.stream():
                if len(body := body + chunk) > LARGEST_BODY:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The request was cut short. Send it again.") from None
    return body


async def line_of(request: Request) -> str:
    try:
        line = json.loads(await _body(request))["line"]
    except (ValueError, KeyError, TypeError, RecursionError):
        line = None
    if not isinstance(line, str) or len(line.strip().splitlines()) > 1:
        raise HTTPException(400, 'Send one command, as in {"line": "roll lore"}.')
    if len(line) > LONGEST_LINE:
        raise HTTPException(413, f"A line is at most {LONGEST_LINE} characters. Shorten it.")
    return line


class Ration:
    """So many a minute, which may all come at once."""

    def __init__(self, a_minute: int, of_what: str) -> None:
        self._most, self._what = a_minute, of_what
        self._left, self._counted = float(a_minute), time.monotonic()

    def take(self) -> None:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._counted) * self._most / 60)
        self._counted = now
        if self._left < 1:
            said = f"A link has {self._most:,} {self._what} a minute. Wait a moment."
            raise HTTPException(429, said, {"Retry-After": "1"})
        self._left -= 1
