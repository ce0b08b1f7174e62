"""The running server: its links, its guards, and changes from all sides."""

import re
import shutil
import socket
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from praecli.serve import guards, routes
from tests.harness import PROGRAM, ROOT, posix_only
from tests.serve.served import ask, do, serving
from tests.sites.party import hp, person, site, table, wight


@pytest.fixture
def pair(prae):
    return person(person(prae, "ace"), "bea")


def secrets(server):
    return {
        name: link.rpartition("/")[2]
        for name, link in {**server.players, "gm": server.gm, "table": server.table}.items()
    }


def test_the_routes(pair):
    with serving() as server:
        link = server.players["ace"]
        assert link.startswith("http://127.0.0.1:") and len(set(secrets(server).values())) == 4
        page = ask(link)
        assert (page.status, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
        assert ask(f"{link}/state").json["sheet"]["name"] == "Ace"
        assert "sheet" not in ask(f"{server.table}/state").json
        rolled = do(link, "roll lore 9 --dice 8").json
        assert rolled.pop("lines") and rolled == pair("roll lore 9 --dice 8")
        refused = do(link, "roll law")
        assert (refused.status, refused.json["error"]["code"]) == (400, "unknown_name")
        for wrong in (link[:-1], f"{link}x", link.rpartition("/")[0] + "/", f"{link}/other", f"{link}%C3%A9"):
            assert ask(wrong).status == ask(f"{wrong}/state").status == do(wrong, "roll lore").status == 404
        for name in re.findall(r'(?:src|href)="(.*?)"', page.text):
            assert name.startswith("/static/") and ask(link.rpartition("/")[0] + name).status == 200


def test_eight_clients_and_the_terminal_lose_nothing(pair):
    def from_the_terminal():
        return [pair.process("gain", "1t", "-c", "ace").returncode for _ in range(6)]

    with serving() as server, ThreadPoolExecutor(9) as pool:
        links = [server.players["ace"], server.gm] * 4
        typed = pool.submit(from_the_terminal)
        sent = pool.map(lambda link: [do(link, "gain 1t -c ace").status for _ in range(15)], links)
        assert (list(sent), typed.result()) == ([[200] * 15] * 8, [0] * 6)
    assert pair("show ace")["toks"] == 8 * 15 + 6


def test_a_change_from_a_terminal_or_an_editor_reaches_a_page(pair):
    with serving() as server:
        link = f"{server.players['bea']}/parts?now"
        first = ask(link)
        assert ask(link, If_None_Match=first.headers["etag"]).status == 304
        pair.do("damage 7 -c bea")
        assert "23/30" in ask(link, If_None_Match=first.headers["etag"]).json["heading"]
        pair.path("bea").write_text(pair.path("bea").read_text().replace("hp = 23", "hp = 11"))
        assert "11/30" in ask(link).json["heading"]
        person(pair, "cy")
        (new,) = re.findall(r"Cy</b> <code>(.*?)<", ask(server.gm).text)
        assert ask(f"{new}/state").json["sheet"]["name"] == "Cy"


def test_links_last_until_they_are_renewed(pair):
    with serving() as server:
        first = secrets(server)
        with serving() as again:
            assert secrets(again) == first
        with serving("--renew", "-c", "bea") as again:
            assert [name for name, one in secrets(again).items() if one != first[name]] == ["bea"]
        assert (ask(server.players["ace"]).status, ask(server.players["bea"]).status) == (200, 404)
        with serving("--renew") as again:
            assert set(secrets(again).values()).isdisjoint(first.values())


def test_a_link_does_not_pass_to_a_later_character_of_that_name(pair):
    with serving() as server:
        first = secrets(server)["bea"]
        pair.do("remove bea")
        assert do(server.players["bea"], "roll lore").status == 400
    with serving():
        person(pair, "bea")
    with serving() as server:
        assert secrets(server)["bea"] != first


def test_links_that_were_stored_by_a_release_still_work(pair):
    (pair.home / ".prae").mkdir()
    shutil.copy(Path(__file__).with_name("links-1.json"), pair.home / ".prae" / "links.json")
    with serving() as server:
        assert secrets(server)["ace"] == "a" * 32 and secrets(server)["gm"] == "g" * 32


@posix_only
def test_a_secret_stays_out_of_logs_and_git_and_ctrl_c_is_clean(pair):
    with serving() as server:
        do(server.players["ace"], "take 1")
        ask(f"{server.gm}/nowhere")
        assert (server.stop(), server.process.returncode) == ("", 0)
    holding = [
        path for path in pair.home.rglob("*") if path.is_file() and secrets(server)["ace"] in path.read_text()
    ]
    assert holding == [pair.home / ".prae" / "links.json"]
    assert stat.S_IMODE(holding[0].stat().st_mode) == 0o600
    assert (pair.home / ".prae" / ".gitignore").read_text() == "*\n"


def test_another_site_cannot_act_or_read(pair):
    with serving() as server:
        link, own = server.players["ace"], f"http://127.0.0.1:{server.port}"
        for headers, status in [
            ({"Origin": "http://elsewhere.example"}, 403),
            ({"Origin": "null"}, 403),
            ({"Origin": "http://127.0.0.1:1"}, 403),
            ({"Sec_Fetch_Site": "cross-site"}, 403),
            ({"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}, 403),
            ({"Content_Type": "text/plain"}, 415),
        ]:
            assert do(link, "take 5", **headers).status == status
        assert ask(f"{link}/state", Host="elsewhere.example").status == 403
        assert ask(f"{link}/do?line=take+5").status == 405 and hp(pair, "ace") == 30
        assert do(link, "take 5", Origin=own, Sec_Fetch_Site="same-origin").status == 200
        for reply in (ask(link), ask(f"{link}/state"), ask(f"{link}x")):
            policy = reply.headers["content-security-policy"]
            assert (
                "default-src 'none'" in policy
                and "frame-ancestors 'none'" in policy
                and "unsafe" not in policy
            )
            assert reply.headers["referrer-policy"] == "no-referrer"
            assert not any(name.startswith("access-control") for name in reply.headers)


def test_bad_and_large_requests(pair):
    with serving() as server:
        link = server.players["ace"]
        for body in (
            "",
            "roll lore",
            "[]",
            '{"line": 5}',
            b"\xff",
            "[" * 4000,
            '{"line": "hp\\ntake 5"}',
            '{"line": ""}',
        ):
            assert ask(f"{link}/do", body).status == 400
        for line in ("note \ud800", 'say "unclosed', "roll \0", "roll lore -d"):
            assert do(link, line).status == 400
        assert do(link, "x" * 501).status == ask(f"{link}/do", " " * 4097).status == 413
        assert ask(f"{link}/do", iter([b" " * 4097])).status == 413
        assert ask(f"{link}/do", "", Content_Length="999999999").status == 413
        assert "Traceback" not in server.stop()


def test_a_flood_is_turned_away_and_holds_up_no_other_link(pair):
    with serving() as server:
        statuses = {ask(f"{server.table}/do", "").status for _ in range(2 * routes.ACTS_A_MINUTE)}
        assert statuses == {400, 429} and do(server.players["ace"], "roll lore").status == 200


def test_a_ration_comes_back_with_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(guards.time, "monotonic", lambda: now[0])
    ration = guards.Ration(2, "commands")
    ration.take(), ration.take()
    with pytest.raises(guards.HTTPException, match="2 commands a minute"):
        ration.take()
    now[0] = 30
    ration.take()


def test_users_text_stays_text(prae):
    name = "<img src=x>'\"&"
    prae.sheet("ace", name=name, gear={"<b>": {"load": 0}}, state={"conditions": ["combat <u>"]})
    wight(prae, name="<i>")
    site(prae, ". . .", table("monsters", name="<i>", at="b1")).do("encounter start site ace=9 wight=1")
    with serving() as server:
        assert do(server.players["ace"], "roll lore").status == 200
        pages = [ask(link).text for link in (server.players["ace"], server.table, server.gm)]
    for page in pages:
        assert "&lt;img" in page and not re.search("<img|<u>|<i>[ <]*[0-9<]*</b>| style=| on[a-z]+=", page)


def test_a_port_in_use(pair):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        pair.refused(f"serve --port {port}", f"Port {port} is in use", "--port")


def test_without_the_extra(pair):
    script = "import sys; sys.modules['uvicorn'] = None; from praecli.__main__ import main; main()"
    done = subprocess.run([sys.executable, "-c", script, "serve"], capture_output=True, text=True, cwd=ROOT)
    assert (
        done.returncode == 1
        and 'pip install "praecli[serve]"' in done.stderr
        and done.stderr.count("\n") == 1
    )


def announced(monkeypatch, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    command = [*PROGRAM, "serve", "--lan", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=ROOT, encoding=encoding
    ) as run:
        lines = []
        while "Ctrl-C" not in (line := run.stdout.readline()) and line:
            lines.append(line)
        run.terminate()
        assert "network that you trust" in run.stderr.read()
    return lines


def test_a_stream_without_blocks_gets_the_links_and_no_codes(pair, monkeypatch):
    assert ["http://" in line for line in announced(monkeypatch, "cp1252")] == [True] * 4


def test_on_the_network_it_warns_and_draws_a_code_for_each_link(pair, monkeypatch):
    lines = announced(monkeypatch, "utf-8")
    starts = [number for number, line in enumerate(lines) if "http://" in line]
    assert len(starts) == 4 and all("█" in lines[number + 1] for number in starts)
