"""Through a real terminal."""

import os

import pexpect
import pytest

from tests.harness import PROGRAM, ROOT, pick, posix_only

pytestmark = posix_only
UP, DOWN, ENTER = "\x1b[A", "\x1b[B", "\r"


def start(*args, columns=100, **variables):
    env = {key: value for key, value in os.environ.items() if key != "COLUMNS"}
    env |= {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", **variables}
    return pexpect.spawn(
        PROGRAM[0], [*PROGRAM[1:], *args], env=env, cwd=ROOT, encoding="utf-8", dimensions=(50, columns)
    )


def answer(child, *pairs):
    for expected, keys in pairs:
        child.expect_exact(expected)
        child.send(keys)


def finished(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def test_guided_creation_with_a_step_back(prae):
    child = start("new", "--dice", "1,1,1,1,1,1")
    answer(
        child,
        ("name?", "Nim" + ENTER),
        ("Adjunct", ENTER),
        ("(go back)", UP + ENTER),
        ("Battlerager", DOWN + DOWN + ENTER),
    )
    answer(child, ("(go back)", ENTER), ("Adds to Athletics", ENTER), ("Now 1", UP + UP + ENTER))
    # The rest includes the gear, so the review comes next.
    answer(child, ("Bought", ""), ("Berserker", ""), ("(save)", ENTER))
    assert finished(child) == 0
    assert pick(prae("show"), "name way") == ("Nim", "berserker")
    assert prae("show")["equipped"]
    assert pick(prae("check"), "legal unspent") == (True, {})


def test_guided_shopping(prae):
    choices = "--way berserker --priority body,spirit,mind --attribute might=2,brawn=1,vigor=2,will=1"
    choices += " --skill force=3,lore=3,charm=3,sneak,insight,rouse,handling --style steady,dancer"
    choices += " --ability retrospect,likable,vanish,shove,smile,lure"
    child = start("new", "Nim", "--dice", "1,1,1,1,1,1", *choices.split())
    answer(child, ("(outfit me)", ENTER), ("Dagger", ENTER), ("95g 27t left", UP + UP + ENTER))
    answer(child, ("Berserker", ""), ("(save)", ENTER))
    assert finished(child) == 0
    assert pick(prae("show"), "toks equipped") == (96 * 30 - 3, ["Dagger"])


def test_typing_filters_a_menu(prae):
    child = start("new", "Nim")
    answer(child, ("Adjunct", "wande\x7f\x7f\x7frden"), ("reaches", ENTER), ("Suggested", "\x03"))
    assert "Warden" in child.before
    assert finished(child) == 130


@pytest.mark.parametrize("typed", ["zzz", "яяя", "\x1b[200~zzz\x1b[201~"])
def test_enter_chooses_nothing_while_the_filter_matches_nothing(prae, typed):
    child = start("new", "Nim")
    answer(child, ("Adjunct", typed + ENTER), ("Backspace", "\x7f\x7f\x7fwarden" + ENTER))
    answer(child, ("(go back)", "\x03"))
    assert "Warden" in child.before
    assert finished(child) == 130


def test_a_tall_summary_keeps_its_vitals_in_view(prae):
    prae.seat("bram").do("condition add burning 2", "injury add concussion", "set luck 3 --new")
    last = "\n".join(start("show", columns=80, NO_COLOR="1", LINES="16").read().splitlines()[-15:])
    assert all(words in last for words in ("Bram Oake", "HP 57/57", "mana 3", "Burning 2"))


def test_ctrl_c_leaves_nothing_behind(prae):
    child = start("new", "Nim")
    answer(child, ("Adjunct", ENTER), ("(go back)", "\x03"))
    assert finished(child) == 130
    assert [path.name for path in prae.home.rglob("*")] == ["characters"]


def test_ctrl_d_leaves_as_ctrl_c_does(prae):
    child = start("new")
    answer(child, ("name?", "\x04"))
    assert finished(child) == 130


def test_pasted_lines_are_each_a_command(prae):
    prae.seat("mira")
    child = start("play")
    answer(child, ("prae>", "\x1b[200~gain xp # first\ngain xp 2\nquit\x1b[201~" + ENTER))
    assert (finished(child), prae("show")["xp"]) == (0, 3)


def test_guided_levelling(prae):
    prae.seat("mira")
    child = start("level-up")
    answer(child, ("Adds to Lore", ENTER), ("Spend a skill point", UP + UP + ENTER), ("max HP", ""))
    assert prae("show")["level"] == 1
    answer(child, ("Is this right?", ENTER))
    assert finished(child) == 0
    assert pick(prae("show"), "level attributes.will") == (2, 3)


def test_asking_for_real_dice(prae):
    prae.seat("mira").do("condition add short boosted")
    child = start("roll", "lore", "-d")
    answer(child, ("Roll 4d10:", "7 0 3" + ENTER), ("Give 4 faces", "7 0 3 7" + ENTER))
    child.expect_exact("Lore 15")
    assert finished(child) == 0


def test_play(prae):
    prae.seat("mira")
    child = start("play")
    answer(
        child,
        ("prae>", "fly" + ENTER),
        ("no command", ""),
        ("prae>", "half a line\x03"),
        ("prae>", "passive tink\t"),
    )
    answer(child, ("ering", ENTER), ("passive Tinkering 5", ""))
    prae.path("mira").write_text(prae.path("mira").read_text().replace("mana = 3", "mana = 1"))
    answer(
        child,
        ("prae>", "spend mana" + ENTER),
        ("mana 1 →", ""),
        ("prae>", UP),
        ("spend mana", ENTER),
        ("has 0", ""),
        ("prae>", "\x04"),
    )
    assert finished(child) == 0


def test_the_status_line(prae):
    from praecli.cli.prompt import status_line

    prae.seat("mira").do("damage 4", "condition add burning 2")
    assert status_line(None) == "Mira Quill · HP 26/30 · mana 3 · Momentum 0 · Combat Burning 2"


@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour(prae, variables, coloured):
    assert ("\x1b[" in start("show", **variables).read()) == coloured


def test_a_narrow_terminal_folds_tables_and_keeps_markup_as_text(prae):
    prae.sheet("ash", name="[/x] :fire: of the Very Long Name")
    lines = start("party", columns=44, NO_COLOR="1").read().splitlines()
    assert max(map(len, lines)) <= 44
    assert all(word in " ".join(lines) for word in ("[/x]", ":fire:", "Name", "30/30"))
