"""The HTTP of a served table."""

import asyncio
import json
import os
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from concurrent.futures import Executor
from functools import partial
from importlib import resources
from typing import TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from praecli.cli import terminal
from praecli.core.errors import Forbidden, InternalFault, Refusal
from praecli.results.saying import message_of
from praecli.serve import guards
from praecli.serve.links import Holder
from praecli.serve.table import Table

T = TypeVar("T")

ACTS_A_MINUTE, LOOKS_A_MINUTE, MOST_WAITING = 600, 3000, 32
_STATIC = {
    "watch.css": ("praecli.views.layout", "watch.css", "text/css"),
    "page.css": ("praecli.serve", "static/page.css", "text/css"),
    "page.js": ("praecli.serve", "static/page.js", "text/javascript"),
    "icon.svg": ("praecli.serve", "static/icon.svg", "image/svg+xml"),
}
_CODES = {403: "forbidden", 404: "unknown_link", 413: "too_large", 429: "too_many"}
_NO_SUCH_LINK = "There is no such link, or it has been renewed. Ask the GM for yours."


def _response(body: str | bytes, kind: str, status: int = 200, **headers: str) -> Response:
    return Response(body, status, guards.HEADERS | headers, kind)


def _json(value: object, status: int = 200) -> Response:
    return _response(json.dumps(value), "application/json", status)


def _error(status: int, code: str, message: str) -> Response:
    return _json({"error": {"code": code, "message": message}}, status)


def _refused(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    status = {Forbidden: 403, InternalFault: 500}.get(type(refusal), 400)
    return _error(status, refusal.code, message_of(refusal))


def _turned_away(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    message = _NO_SUCH_LINK if error.status_code == 404 else error.detail
    response = _error(error.status_code, _CODES.get(error.status_code, "usage"), message)
    response.headers.update(error.headers or {})
    return response


class _Routes:
    def __init__(self, table: Table, worker: Executor, names: Collection[str]) -> None:
        self._table, self._worker, self._names = table, worker, names
        self._acts = defaultdict[Holder, guards.Ration](partial(guards.Ration, ACTS_A_MINUTE, "commands"))
        self._looks = defaultdict[Holder, guards.Ration](partial(guards.Ration, LOOKS_A_MINUTE, "looks"))
        self._waiting = Counter[Holder]()
        # An act never waits behind more than one of another link's, or behind more than one drawing.
        self._acting = defaultdict[Holder, asyncio.Lock](asyncio.Lock)
        self._drawing = asyncio.Lock()

    def _holder(self, request: Request) -> Holder:
        guards.require_our_host(request, self._names)
        holder = self._table.links.holder_of(request.path_params["secret"])
        if holder is None:
            raise HTTPException(404)
        return holder

    async def _work(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._worker, work)
        except Refusal:
            raise
        except Exception as error:
            if os.environ.get("PRAE_DEBUG"):
                raise
            terminal.warn(f"prae met a fault of its own ({error!r}). Your sheets are whole.")
            raise InternalFault("prae met a fault of its own. The GM's terminal says what.") from None

    async def _look(self, holder: Holder, work: Callable[[], T]) -> T:
        self._looks[holder].take()
        async with self._drawing:
            return await self._work(work)

    async def page(self, request: Request) -> Response:
        holder = self._holder(request)
        return _response(await self._look(holder, partial(self._table.page, holder)), "text/html")

    async def state(self, request: Request) -> Response:
        holder = self._holder(request)
        return _json(await self._look(holder, partial(self._table.state, holder)))

    async def parts(self, request: Request) -> Response:
        """A page asks again and again, so one that has slept or been cut off just catches up."""
        holder, at_once = self._holder(request), "now" in request.query_params
        drawn = await self._look(holder, partial(self._table.drawn, holder, at_once))
        if request.headers.get("if-none-match") == drawn.tag:
            return _response(b"", "application/json", 304, ETag=drawn.tag)
        return _response(drawn.body, "application/json", ETag=drawn.tag)

    async def do(self, request: Request) -> Response:
        holder = self._holder(request)
        guards.require_our_page(request)
        self._acts[holder].take()
        line = await guards.line_of(request)
        if self._waiting[holder] >= MOST_WAITING:
            raise HTTPException(429, f"{MOST_WAITING} of this link's commands are waiting. Wait a moment.")
        self._waiting[holder] += 1
        try:
            async with self._acting[holder]:
                return _json(await self._work(partial(self._table.do, holder, line)))
        finally:
            self._waiting[holder] -= 1

    async def static(self, request: Request) -> Response:
        if request.path_params["name"] not in _STATIC:
            raise HTTPException(404)
        package, file, kind = _STATIC[request.path_params["name"]]
        return _response(resources.files(package).joinpath(file).read_bytes(), kind)


def application(table: Table, worker: Executor, names: Collection[str]) -> Starlette:
    """`names` are those that this machine answers to, besides its addresses."""
    routes = _Routes(table, worker, names)
    app = Starlette(
        routes=[
            Route("/static/{name}", routes.static),
            Route("/{secret}", routes.page),
            Route("/{secret}/state", routes.state),
            Route("/{secret}/parts", routes.parts),
            Route("/{secret}/do", routes.do, methods=["POST"]),
        ],
        exception_handlers={Refusal: _refused, HTTPException: _turned_away},
    )
    # A redirect would be built from whatever Host was sent.
    app.router.redirect_slashes = False
    return app
