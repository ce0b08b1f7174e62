"""Two tables that differ only in what the players do not know must answer a player alike."""

import json
import re
import shutil
from random import Random

import pytest

from praecli.cli.registry import COMMANDS
from praecli.serve.links import GM, TABLE
from tests.harness import Prae
from tests.serve.served import Phones
from tests.sites.party import person, site, table, wight

ROWS = """. . . . # . . .
. . . . + . . .
. . . . # . . .
. . . . # . . ."""
LINES = """
strike -t ferryman; attack ferryman; hit the ferryman; strike -t ferryman --why; strike -t ferryman --preview
scold ferryman; scold bea; blast -t ferryman --cast; blast --best; blast --best --cast; blast --at c3 --wide 1
punish ferryman; hide; roll sneak hide --vs ferryman; roll deception lie --vs ferryman
defend; search; react dodge
move c1; move d2; move f2; move h4; move --toward ferryman; move; map; map --moves; map --at ferryman; combat
door open; door open e2; door open g3; door force g3; door unlock; door force; door close
map distance ace ferryman; map distance ace h4; search --dry-run; move g3; help
show; show ferryman; party; options; time; recap; recap --all; watch; load; rule curse; gear shop idol; log
roll lore; lore 9; roll lore --times 3; take 4 fire; heal 2; give 1t to ferryman; give 1t to bea
gear use torch; rest short; end turn; undo; condition add burning; condition remove curse; drop idol
what if I take 3; strike -t {}; attack {}; show {}; map --at {}; move {}; move --toward {}
give 1t to {}; {} hits me for 3
condition add burning {}; condition add dread {}; damage 1 -t {}; roll lore -c {}; scold {}; is {} prone; {}
"""
GUESSES = ("zorblax", "quux", "orc", "w1", "wight")


def lay(prae, secrets, fighting):
    """With `secrets` there is more to it, none of which they have met."""
    for name in ("ace", "bea"):
        person(prae, name, {"scold": 2, "blast": 2}, {"torch": 9}, strike_damage=6)
    prae.do("gain 9g --party", "time start")
    boatman = "quux" if secrets else "wight"
    prae.sheet(boatman, npc=True, overrides={"max_hp": 7717 if secrets else 900, "guard": 1, "punish": 0})
    more = table("monsters", name=boatman, at="c2", shown_as="ferryman")
    more += table("doors", at="e2", lock=887 if secrets else 776)
    if secrets:
        wight(prae, "zorblax")
        more += table("monsters", name="zorblax", at="h4", count=2) + table("traps", name="Xyzzy", at="g1")
        more += table("doors", at="g3")
        more += table("rooms", name="Plugh", spaces="a1:d4", text="Fnord", notes="Fnord")
    site(prae, ROWS, more, "b2 a1").do("explore site")
    if secrets:
        prae.do("note --gm Fnord", "time remind 1m Fnord", "condition add chronic curse --new --secret")
        prae.do("gear add idol --load 0 --secret")
    if fighting:
        prae.do(f"combat start ace=9 bea=5 {boatman}=3", *(["combat add z1=4"] if secrets else []))
    return Phones(prae)


def all_that_is_sent(phones):
    shown = phones.state("ace"), phones.page("ace"), phones.table.state(TABLE), phones.table.page(TABLE)
    return json.dumps(shown)


def twins(tmp_path, monkeypatch, fighting):
    for secrets in (False, True):
        monkeypatch.setenv("PRAE_HOME", str(home := tmp_path / str(secrets)))
        shutil.rmtree(home, ignore_errors=True)
        yield lay(Prae(home), secrets, fighting)


def lines():
    each = [line.strip() for line in re.split(r"[;\n]", LINES) if line.strip()]
    return [line.format(guess) for line in each for guess in (GUESSES if "{}" in line else [""])]


def require_alike(plain, secret, line):
    one, other = (phones("ace", f"{line} --seed 1") for phones in (plain, secret))
    assert one == other, line
    assert not re.search("(?i)xyzzy|plugh|fnord|7717|\\b887\\b|/tmp", other.text), line


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("seed", range(2))
def test_every_answer_and_page_is_alike(tmp_path, monkeypatch, fighting, seed):
    plain, secret = twins(tmp_path, monkeypatch, fighting)
    for count, line in enumerate(Random(seed).sample(lines(), len(lines()))):
        require_alike(plain, secret, line)
        if count % 10 == 0:
            assert all_that_is_sent(plain) == all_that_is_sent(secret), line


@pytest.mark.parametrize("fighting", [False, True])
def test_every_commands_own_examples_are_answered_alike(tmp_path, monkeypatch, fighting):
    plain, secret = twins(tmp_path, monkeypatch, fighting)
    for command in COMMANDS.values():
        for line in re.findall(r"(?m)^ *prae (.*)", command.function.__doc__):
            require_alike(plain, secret, line.replace("howler", "ferryman").replace("mira", "ace"))


def test_a_secret_penalty_counts_and_is_not_named(prae):
    person(prae, "ace", {"lore": 3}).do("bonus lore -2 day --secret", "condition add day impaired --secret")
    phones = Phones(prae)
    assert "takes 2 dice" in phones("ace", "roll lore --dice 7,7,3").message
    told = phones.done("ace", "roll lore --dice 7,3 --why")
    assert (told["result"], told["lines"][0]) == (7 - 2, "Ace · Lore 5")
    assert not re.search("(?i)impaired|penalty", json.dumps(told) + phones.page("ace"))


def test_a_blow_tells_that_it_hit_and_none_of_the_targets_numbers(prae):
    person(prae, "ace", strike_damage=6).sheet(
        "ogre", npc=True, overrides={"max_hp": 613, "guard": 7, "armor": 2}
    )
    prae.do("combat start ace=9 ogre=1")
    told = Phones(prae).done("ace", "strike -t ogre --dice 8")
    assert (told["hit"], told["result"], told["target"]) == (True, 8, "Ogre")
    assert {"guard", "dealt", "chance"}.isdisjoint(told) and "61" not in json.dumps(told)
    assert prae("show ogre")["hp"] == 613 - (6 - 2)


def test_a_copy_is_aimed_at_by_the_players_number_for_it(prae):
    wight(person(prae, "ace", strike_damage=6))
    site(prae, ". . + .", table("monsters", name="wight", count=2, at=["d1", "b1"]))
    prae.do("encounter start site ace=9 wight=1", "map place w1=d1 w2=b1")
    phones = Phones(prae)
    assert phones.done("ace", "strike -t w1 --dice 9")["target"] == "Wight 1"
    assert prae("show w1")["hp"] == 30 and prae("show w2")["hp"] == 30 - 6
    assert phones("ace", "strike -t w2").status == 400


def test_one_who_lies_hidden_in_the_way_is_named_only_to_the_gm(prae):
    wight(person(prae, "ace"), "zorblax")
    site(prae, ". . .\n. . .", table("monsters", name="zorblax", at="c1", hidden=True))
    prae.do("encounter start site ace=9 zorblax=1")
    phones = Phones(prae)
    reply = phones("ace", "move c1")
    assert reply.status == 400 and "orblax" not in reply.text and "filled" not in reply.text
    assert "Zorblax" in phones.heard[-1]


def test_the_gm_hears_what_a_players_act_sets_off(prae):
    person(prae, "ace").do("time start", "time remind 10m The guards return")
    phones = Phones(prae)
    assert "guards" not in phones("ace", "rest short").text
    assert any("The guards return" in line for line in phones.heard)


def test_a_broken_file_is_named_only_to_the_gm(prae):
    wight(person(prae, "ace"), "zorblax").do("combat start ace=9 zorblax=1")
    phones = Phones(prae)
    assert "Round 1" in phones.page("ace")
    prae.path("zorblax").write_text("name = ")
    page = phones.page("ace")
    assert "Round 1" in page and "does not open" in page
    for line in ("roll lore", "take 5", "combat", "recap", "attack nobody"):
        assert "zorblax.toml" not in phones("ace", line).text
    assert "zorblax.toml" not in page


def test_a_home_that_is_gone_is_named_only_to_the_gm(prae):
    phones = Phones(person(prae, "ace"))
    shutil.rmtree(prae.home)
    assert "cannot be read" in phones.page("ace") and str(prae.home) in phones.table.page(GM)
    assert str(prae.home) not in phones.page("ace") + phones("ace", "roll lore").text


@pytest.mark.parametrize(
    "line", ["punish ogre", "punish ogre --why", "blast -t ogre --cast --dice 9,8 --why"]
)
def test_no_term_tells_that_an_enemy_has_no_armor(prae, line):
    person(prae, "ace", {"blast": 2}, punish=3).sheet("ogre", npc=True, overrides={"max_hp": 90, "armor": 0})
    prae.do("combat start ace=9 ogre=1")
    told = Phones(prae).done("ace", line)
    assert "damage" in told["terms"] and "dealt" not in json.dumps(told)
