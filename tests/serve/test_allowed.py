"""Each holder tries every command, against the running server."""

import re

import pytest

from praecli.cli.registry import COMMANDS
from praecli.serve import allowed
from tests.serve.served import Phones, do, serving
from tests.sites.party import hp, person, places, site, table, wight

FOR_A_PLAYER = """
roll, reroll, dice, passive, odds, tn, rule, travel, show, party, check, level-up, choose, gain, spend,
set, give, boost, scene end, load, gear shop, gear buy, gear sell, gear add, gear fill, gear drop,
gear equip, gear unequip, gear use, gear snuff, gear charge, damage, heal, stabilize, injury add,
injury remove, condition add, condition remove, bonus, cleanse, rest, strike, scold, blast, incoming,
ability, react, punish, defend, convert, ritual, combat, end turn, options, move, map, map distance,
door open, door close, door unlock, door force, search, time, note, recap, watch, undo
"""
NOT_FOR_THE_GM = "edit, encounter edit, encounter rate, map import, play, run, serve, completions, watch"
# As typed these would be no command, and a sentence or nothing.
WORDS = {"attack": "attack axe --guard 5 --at a1 -c wight", "use": "use bea", "run": "run prep.prae"}


def names(text):
    return set(re.split(r",\s", text.strip()))


def barred(link):
    lines = {name: WORDS.get(name, name) for name in COMMANDS}
    return {name for name, line in lines.items() if do(link, line).status == 403}


@pytest.fixture
def fight(prae):
    wight(person(person(prae, "ace", {"blast": 2}, strike_damage=6), "bea"))
    site(prae, ". . . . .\n. . . . .", table("monsters", name="wight", at="b1"), "a1 a2")
    prae.do("encounter start site ace=9 bea=5 wight=1", "gain 9g --party")
    return prae


def test_a_player_has_just_the_listed_commands_and_the_table_has_none(fight):
    with serving() as server:
        assert barred(server.table) == set(COMMANDS)
        # With nothing of their own to take back, that is barred too.
        assert barred(server.players["ace"]) - {"undo"} == set(COMMANDS) - names(FOR_A_PLAYER)
    assert hp(fight, "wight") == 30


def test_the_gm_has_all_but_what_needs_a_terminal_or_a_file(fight, tmp_path):
    whole = {
        "encounter edit": "site",
        "encounter rate": "site",
        "map import": "x.json",
        "completions": "bash",
    }
    with serving() as server:
        found = {
            name
            for name in COMMANDS
            if do(server.gm, f"{WORDS.get(name, name)} {whole.get(name, '')}").status == 403
        }
        assert found == names(NOT_FOR_THE_GM)
        for line in (
            f"export -o {tmp_path}/x.md",
            f"watch --once --html {tmp_path}/x.html",
            "show -c ace.toml",
        ):
            assert do(server.gm, line).status == 403
    assert not list(tmp_path.glob("x.*"))


def test_the_list_names_only_what_there_is():
    for name, allowance in allowed.PLAYER.items():
        assert set(allowance.options.split()) <= set(COMMANDS[name].slots), name


NOT_THEIRS = """
damage 5 -t bea; damage 5 -t wight; heal 5 -t bea; set hp 1 -t wight; gain 5g --party; gain 5g --split
bea takes 5; the wight takes 5; deal 5 to wight; knock wight prone; condition add burning wight
we rest short; roll lore -c bea; -c wight defend; bea rolls lore; take 1g from bea; spend 1g -t bea
stabilize bea --by wight; move bea c2; move wight c1; move wight --push 2; move c2 --slide
move c2 --no-punish; move --party c2; strike -t wight --anyway; take 1 --secret; strike -t wight --preview
strike -t wight --dry-run; show wight; odds sneak hide --vs wight; time 3h; wait an hour; note --gm hello
recap --gm; recap --close; watch --gm; roll lore -c ace.toml; show ../../etc/x.TOML; recap -o out.md
tn --all -o out.md; watch --html out.html; roll lore --times 21; rest long --hours 25; undo 2
undo --to round; next round; n; end the fight; history; ritual ward --cast --from bea=1
ritual ward --rewind event; rate wight; take 1 and bea takes 1
"""


@pytest.mark.parametrize("line", re.split("; |\n", NOT_THEIRS.strip()))
def test_what_is_not_theirs_is_barred_however_it_is_said(fight, line):
    before = fight.files()
    assert Phones(fight)("ace", line).status == 403
    assert fight.files() == before


def test_on_their_own_sheet_they_do_as_on_paper(fight):
    phones = Phones(fight)
    for line in ("take 7", "heal 2 -t ace", "gain 5g", "buy a torch", "use torch", "I am prone"):
        phones.done("ace", line)
    phones.done("ace", "give 1g to bea")
    sheet = fight("show ace")
    assert (sheet["hp"], sheet["toks"], sheet["conditions"]) == (25, (9 + 5 - 1) * 30 - 1, {"prone": 1})
    assert phones.done("ace", "roll lore 9 --dice 9")["outcome"] == "success"


def test_only_ones_own_turn_can_be_ended(fight):
    phones = Phones(fight)
    assert phones("bea", "end turn").status == 403
    assert phones.done("ace", "done")["between"]


def test_a_push_that_is_granted_is_theirs_to_make(fight):
    fight.sheet("ace", level=10, gear={"hammer": 1}, equipped=["hammer"], overrides={"strike_pool": 2})
    phones = Phones(fight)
    phones.done("ace", "strike -t wight --dice 10,10")
    (push,) = (one for one in phones.state("ace")["options"] if one["label"].startswith("Push"))
    phones.done("ace", push["choices"][0]["line"])
    assert places(fight)["wight 1"] not in ("a1", "b1")


def test_they_take_back_their_own_act_if_nothing_has_followed(fight):
    phones = Phones(fight)
    phones.done("ace", "strike -t wight --dice 9")
    assert phones.state("ace")["can_undo"] and not phones.state("bea")["can_undo"]
    assert phones("bea", "undo").status == 403
    assert "30" not in phones("ace", "undo").text and hp(fight, "wight") == 30
    assert phones("ace", "undo").status == 403


@pytest.mark.parametrize("following", ["bea", "terminal", "editor", "the same again"])
def test_they_cannot_take_back_what_has_been_followed(fight, following):
    phones = Phones(fight)
    phones.done("ace", "take 3")
    if following == "bea":
        phones.done("bea", "take 1")
    elif following == "editor":
        fight.path("ace").write_text(fight.path("ace").read_text() + "# mine\n")
    else:
        fight.do("note Hello" if following == "terminal" else "damage 3 -c ace")
    before = fight.files()
    assert [phones("ace", "undo").status for _ in range(2)] == [403, 403] and fight.files() == before


def test_a_lock_is_found_by_trying_and_picked_without_its_tn(prae):
    site(person(prae, "ace"), ". + .", table("doors", at="b1", lock=7)).do("explore site")
    phones = Phones(prae)
    assert "has seen c1" in phones("ace", "move c1").message
    assert "locked" in phones("ace", "door open").message
    told = phones.done("ace", "door unlock --dice 8")
    assert (told["outcome"], told["locked"]) == ("success", False) and "tn" not in told
    assert phones.done("ace", "move b1")["to"] == "b1" and "c1" in phones.state("ace")["map"]["known"]


def test_a_blast_is_shown_first_and_cast_as_it_was_shown(fight):
    phones = Phones(fight)
    (blast,) = (one for one in phones.state("ace")["options"] if one["label"] == "Blast")
    shown = phones.done("ace", blast["choices"][0]["line"])
    assert hp(fight, "wight") == 30 and "expected_dealt" not in shown
    cast = phones.done("ace", f"{shown['to_cast']} --dice {','.join(['10'] * shown['pool'])}")
    assert (cast["at"], cast["hard"]) == (shown["at"], shown["hard"]) and hp(fight, "wight") < 30


def test_a_button_says_how_many_dice_to_roll(fight):
    fight.do("condition add boosted 2 -t ace")
    (strike,) = (one for one in Phones(fight).state("ace")["options"] if one["label"].startswith("Strike"))
    assert [one["label"] for one in strike["choices"]] == ["Wight 1 · 3d"]


def test_the_table_hears_of_what_stands_and_the_gm_of_all(prae):
    person(person(prae, "ace"), "bea").do("gain 5g --party")
    phones = Phones(prae)
    for line in ("roll lore --dice 4", "take 3", "undo", "take 4"):
        phones.done("ace", line)
    assert phones.state("bea")["from_players"] == ["Ace · Lore 4", "Ace takes 4"]
    prae.do("undo")
    state = phones.state("bea")
    assert (state["from_players"], state["events"]) == (["Ace · Lore 4"], ["Loot · 10g"])
    assert phones.heard[0] == "Ace: roll lore --dice 4"


def test_a_dying_friend_can_be_stabilized_at_a_tap(prae):
    person(person(prae, "ace"), "bea").do("damage 31 -t bea")
    phones = Phones(prae)
    (button,) = phones.state("ace")["options"]
    phones.done("ace", f"{button['choices'][0]['line']} --dice 9")
    assert prae("show bea")["stabilized"]


def test_a_punish_is_offered_only_while_it_could_be_made(fight):
    person(fight, "ace", punish=3).do("move wight e1")
    phones = Phones(fight)
    assert [one["label"] for one in phones.state("ace")["reactions"]] == ["Punish Wight 1"]
    fight.do("set hp -200 -t ace")
    assert phones.state("ace")["reactions"] == []


def test_buttons_work_for_one_whose_file_has_anothers_name(prae):
    plain = {"max_hp": 30, "strike_damage": 6}
    wight(prae.sheet("ace", name="Cinder", overrides=plain).sheet("other", name="Ace", overrides=plain))
    prae.do("combat start cinder=9 other.toml=5 wight=1")
    phones = Phones(prae)
    (strike,) = (one for one in phones.state("ace")["options"] if one["label"].startswith("Strike"))
    assert phones.done("ace", f"{strike['choices'][0]['line']} --dice 9")["name"] == "Cinder"
    assert hp(prae, "wight") == 30 - 6


def test_the_button_for_a_door_in_a_fight_names_its_space(prae):
    wight(person(prae, "ace"))
    site(prae, ". + .", table("monsters", name="wight", at="c1")).do("encounter start site ace=9 wight=1")
    phones = Phones(prae)
    (door,) = (one for one in phones.state("ace")["options"] if one["label"] == "Open the door")
    assert phones.done("ace", door["choices"][0]["line"])["door"] == "b1"
