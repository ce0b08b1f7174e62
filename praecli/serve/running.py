"""Opening the port, giving out the links, and serving until Ctrl-C."""

import errno
import gc
import io
import json
import os
import socket
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import segno
import uvicorn

from praecli.actions.players import knowledge
from praecli.actions.session.current import Session
from praecli.cli import client, terminal
from praecli.cli.app import Typed
from praecli.cli.registry import COMMANDS
from praecli.core.errors import SystemFault
from praecli.serve import allowed, routes
from praecli.serve.links import GM, TABLE, Holder, Links
from praecli.serve.table import Table
from praecli.views.changes import harmless
from praecli.views.layout.text import bold, dim

_MOST_CONNECTIONS = 200
_TRUST = (
    "Anyone on this network can reach prae, and could overhear a link, for nothing is encrypted. "
    "Use --lan only on a network that you trust."
)


def _listener(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = "is in use, perhaps by another `prae serve`"
        if error.errno != errno.EADDRINUSE:
            cause = f"cannot be opened: {os.strerror(error.errno or 0)}"
        raise SystemFault(
            f"Port {port} {cause}. Choose another with --port, or a free one with --port 0."
        ) from None
    # Its connections inherit this. Without it, an answer's body waits for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _lan_address() -> str:
    """That of the way out of this machine. To connect a datagram socket sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])


def _withdraw(links: Links, session: Session, renew: bool, chosen: str | None) -> None:
    """Those that are to be renewed, and those of characters who are gone, whose names others may take."""
    whose = None if chosen is None else session.key(chosen)

    def is_unwanted(holder: Holder) -> bool:
        is_gone = holder.role == "player" and not session.roster.exists(holder.key)
        return is_gone or (renew and whose in (None, holder.key))

    links.withdraw(is_unwanted)


def _qr_code(link: str) -> list[str]:
    drawn = io.StringIO()
    segno.make_qr(link, error="L").terminal(drawn, compact=True, border=2)
    return [*drawn.getvalue().splitlines(), ""]


def _announce(links: Mapping[Holder, str], names: Mapping[str, str], lan: bool) -> list[str]:
    called = {TABLE: "The table's screen", GM: "The GM, and nobody else"}
    lines = []
    for holder, link in links.items():
        lines += [f"{bold(called.get(holder) or harmless(names[holder.key]))}  {link}"]
        # In stand-ins for its blocks, a code could not be scanned.
        if lan and terminal.takes_any_glyph(sys.stdout):
            lines += _qr_code(link)
    reach = "" if lan else "These work on this machine only. For phones, add --lan. "
    return [*lines, dim(f"{reach}Ctrl-C stops.")]


def _as_json(links: Mapping[Holder, str]) -> str:
    players = {holder.key: link for holder, link in links.items() if holder.role == "player"}
    return json.dumps({"gm": links[GM], "table": links[TABLE], "players": players})


def _load_commands() -> None:
    """So that nobody's first act waits for it. What is loaded by now stays, and need not be collected."""
    for name in allowed.PLAYER:
        COMMANDS[name].load()
    gc.collect()
    gc.freeze()
    gc.enable()


def run(typed: Typed, port: int, lan: bool, renew: bool) -> int:
    game = client.open_game()
    session = game.campaign.session()
    names = {key: member.name for key, member in knowledge.party(session).items()}

    def echo(lines: Sequence[str]) -> None:
        if not typed.json:
            # Its act has been saved, whether or not anyone still reads the terminal.
            with suppress(OSError):
                terminal.write(list(lines))

    with _listener(port, lan) as listener, ThreadPoolExecutor(1) as worker:
        table = Table(
            game, f"http://{_lan_address() if lan else '127.0.0.1'}:{listener.getsockname()[1]}", echo
        )
        _withdraw(table.links, session, renew, typed.call.common.get("character"))
        links, own = table.addresses(list(names)), socket.gethostname().lower()
        _load_commands()
        config = uvicorn.Config(
            routes.application(table, worker, ["localhost", *([own, f"{own}.local"] if lan else [])]),
            # A log would hold the links.
            access_log=False,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=2,
        )
        # Uvicorn stops on Ctrl-C, and then raises it again.
        with suppress(KeyboardInterrupt):
            if lan:
                terminal.warn(_TRUST)
            terminal.write(
                [_as_json(links)] if typed.json else _announce(links, names, lan), as_is=typed.json
            )
            uvicorn.Server(config).run([listener])
    return 0
