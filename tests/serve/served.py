"""A served table: a real server in a process of its own, or just its table."""

import http.client
import json
import os
import signal
import subprocess
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from praecli import Game, Refusal
from praecli.core.errors import Forbidden
from praecli.results.saying import say
from praecli.serve.links import Holder
from praecli.serve.table import Table
from tests.harness import PROGRAM, ROOT


class Reply(NamedTuple):
    status: int
    text: str
    headers: dict = {}

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def message(self):
        return self.json["error"]["message"]


def ask(url, body=None, **headers):
    """Each header's underscores stand for hyphens."""
    address = urlsplit(url)
    connection = http.client.HTTPConnection(address.netloc, timeout=60)
    sent = {"Content-Type": "application/json"} if body is not None else {}
    sent |= {name.replace("_", "-"): value for name, value in headers.items()}
    try:
        path = address.path + (f"?{address.query}" if address.query else "")
        connection.request("GET" if body is None else "POST", path, body, sent)
        response = connection.getresponse()
        told = {name.lower(): value for name, value in response.getheaders()}
        return Reply(response.status, response.read().decode(), told)
    finally:
        connection.close()


def do(link, line, **headers):
    return ask(f"{link}/do", json.dumps({"line": line}), **headers)


class Server:
    def __init__(self, *options):
        self.process = subprocess.Popen(
            [*PROGRAM, "serve", "--port", "0", "--json", *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=ROOT,
            text=True,
        )
        line = self.process.stdout.readline()
        assert line, self.process.communicate()[1]
        self.links = json.loads(line)
        self.gm, self.table, self.players = self.links.values()
        self.port = urlsplit(self.gm).port

    def stop(self):
        """As Ctrl-C does. Gives all that it has printed since the links."""
        self.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
        return "".join(self.process.communicate(timeout=30))


@contextmanager
def serving(*options):
    server = Server(*options)
    try:
        yield server
    finally:
        if server.process.returncode is None:
            server.stop()


class Phones:
    """`phones("ace", "roll lore")` is what that player's link would answer."""

    def __init__(self, prae):
        self.heard = []
        self.table = Table(Game.open(prae.home), "http://here", self.heard.extend)

    def __call__(self, key, line):
        try:
            return Reply(200, json.dumps(self.table.do(Holder("player", key), line)))
        except Refusal as refusal:
            error = {"code": refusal.code, "message": say(refusal.reason)}
            return Reply(403 if isinstance(refusal, Forbidden) else 400, json.dumps({"error": error}))

    def done(self, key, line):
        reply = self(key, line)
        assert reply.status == 200, reply.text
        return reply.json

    def state(self, key):
        return self.table.state(Holder("player", key))

    def page(self, key):
        return self.table.page(Holder("player", key))
