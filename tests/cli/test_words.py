"""What people type, beside the plain command that it means."""

import shlex

import pytest

from praecli import Game
from praecli.cli.hints import FLAGS
from praecli.cli.registry import COMMANDS, slots
from praecli.cli.words import sayings
from praecli.cli.words.forms import FORMS
from praecli.cli.words.reading import plain
from praecli.core.errors import Usage
from tests.harness import pick
from tests.views.test_wording import messages

OUT_OF_A_FIGHT = """
roll lore tn 9 | roll lore --tn 9
Roll Lore TN=9 boosted | roll lore --tn 9 --boosted
roll lore 9 | roll lore --tn 9
roll charm 9 impaired | roll charm --tn 9 -i
roll lore boosted 2 | roll lore -bb
roll lore boosted 9 | roll lore -b --tn 9
lore+2 vs 12 | roll lore --mod 2 --tn 12
roll lore -1 dc 12 | roll lore --mod -1 --tn 12
roll lore 7 7 3 | roll lore --dice 7,7,3
roll lore tn 9 --dice 7, 7, 3 | roll lore --tn 9 --dice 7,7,3
lore check x3 | roll lore --times 3
roll for perception | roll awareness
contest athletics bram race | contest athletics --vs bram --race
odds lore 12 | odds lore --tn 12
tn athletics jump 15ft | tn athletics jump feet=15
jump 4 feet high standing | roll athletics jump height=4 standing
tn climb 18 feet | tn athletics climb spaces=3
tn investigate 5 minutes | tn awareness investigate seconds=300
tn deadlift pounds=300lb | tn force deadlift pounds=300
roll lie insight 5 absurd | roll deception lie insight=5 claim=absurd
roll lie deception=6 | roll insight lie deception=6
travel 1h30m terrain 1 | travel 1.5 --terrain 1
roll 3d6 + 5 | dice 3d6+5
4d6 drop lowest | dice '4d6 drop lowest'
d20 luck | dice d20 luck
blast hard=5 wide=1 fire | blast --hard 5 --wide 1 --element fire
blast 3 hard 1 long | blast --hard 3 --long 1
cast fire blast hard2 at howler | blast --hard 2 --element fire --cast -t howler
cast sigil explosive 3 from bram 2 | ritual sigil explosive=3 --cast --from bram=2
sigil | ritual sigil
ability sigil | ritual sigil
take 7 fire damage from the drake | damage 7 --type fire
i take 2d6 + 1 | damage 2d6+1
bram takes 9 | damage 9 -t bram
damage 4 -t bram wren | damage 4 -t bram,wren
deal 5 to bram and wren | damage 5 -t bram,wren
gain 5 hp | heal 5
burning 2 bram | condition add burning 2 -t bram
i am prone | condition add prone
stunned for 2 rounds | condition add stunned 2 rounds
condition add fatigue 2 | gain fatigue 2
buy 3 torches | gear buy torch 3
buy a rope | gear buy rope
use candle | gear use candle
climb the wall tn 8 | roll athletics climb --tn 8
i hit the goblin with my dagger | strike dagger
take 4 ignoring armor | damage 4 --type pure
take 5g from bram | give 5g -c bram -t mira
buy two torches | gear buy torch 2
pay 5g for the inn | spend 5g
wren gives me 1t | give 1t -c wren -t mira
stow my weapon | gear unequip dagger
pay 5g | spend 5g
pay bram 5 gold | give 5g -t bram
gear add jade idol load 1/2 | gear add 'jade idol' --load 1/2
inventory | load
short rest | rest short
sleep 8 hours | rest long --hours 8
rule armour | rule armor
help dodge | rule dodge
-c bram power stance | ability 'power stance' -c bram
combat start 14 3 howlers 5 | combat start mira=14 howler:3=5
combat add lord of the pit hp 30 init 4 | combat add 'lord of the pit' --hp 30 --initiative 4
"""
IN_A_FIGHT = """
strike h1 | strike -t h1
attack howler 2 with bow | strike shortbow -t h2
shoot h1 flanked prone | strike shortbow -t h1 --flanked --target-prone
strike --tn 9 | strike --guard 9
h1 attacks me | strike -c h1 -t wren
scold h1 2 bram 1 | scold h1=2 bram=1
scold 8=2 10=1 | scold --guard 8=2,10=1
dodge | react dodge
cheer bram | ability cheer -t bram
react cheer bram | ability cheer -t bram
n | next
done | end turn
end combat | combat end
"""


def pairs(text):
    return [line.split(" | ") for line in text.strip().splitlines()]


def assert_same(prae, typed, meant):
    assert prae(f"{typed} --seed 1 --dry-run") == prae(f"{meant} --seed 1 --dry-run")


@pytest.mark.parametrize(("typed", "meant"), pairs(OUT_OF_A_FIGHT))
def test_words(prae, typed, meant):
    assert_same(prae.seat("mira", "bram", "wren", "howler"), typed, meant)


@pytest.mark.parametrize(("typed", "meant"), pairs(IN_A_FIGHT))
def test_words_in_a_fight(prae, typed, meant):
    prae.seat("wren", "bram", "howler").do("combat start wren=12 howler:2=5 bram=3", "damage 9")
    assert_same(prae, typed, meant)


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("blast hard 2 wide", ["blast --hard 2 --wide 1", "blast --hard 1 --wide 2"]),
        ("roll lore boosted 4", ["--boosted 4", "--boosted --tn 4"]),
        ("roll lie", ["deception lie", "insight lie"]),
        ("roll persuasion", ["roll charm", "roll diplomacy"]),
        ("hp -3", ["damage 3 --type pure", "set hp -3"]),
        ("take 4 water", ["gear add water 4", "damage 4 --type cold"]),
        ("remove dagger", ["gear unequip dagger", "gear drop dagger"]),
        ("grab my bow", ["gear add 'long bow'", "gear add shortbow"]),
        ("buy a bow", ["gear buy 'long bow'", "gear buy shortbow"]),
        ("xp 4", ["gain xp 4", "set xp 4"]),
    ],
)
def test_two_readings_are_both_shown(prae, typed, readings):
    assert prae.seat("mira").refused(typed, *readings)["code"] == "ambiguous_name"


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("burning badly", "did not understand 'badly'"),
        ("con", "no command"),
        ("roll lroe tn 9", "Did you mean lore"),
        ("buy xyzzy", "no item"),
        ("remove nobody", "no character"),
        ("travel 3 days", "hours"),
        ("take 3 sparkle", "bludgeoning, piercing"),
        ("give oswin 1g", "friend add Oswin"),
        ("gain 5", "prae gain 5g"),
    ],
)
def test_what_is_not_guessed_at(prae, typed, word):
    prae.seat("mira").refused(typed, word)


def test_what_was_accepted_keeps_its_meaning(prae):
    prae.seat("mira", "bram")
    assert prae("roll athletics jump 3 --dice 7")["tn"] == 7
    assert prae("condition add 'burning oil'")["condition"] == "burning oil"
    assert prae("condition add burning bram --new")["condition"] == "burning bram"
    assert prae("new Round")["name"] == "Round"


def test_a_script_reads_words_with_the_names_that_it_has_made(prae):
    script = prae.home / "prep"
    script.write_text("new Ghoul --npc --hp 20\nghoul takes 3\ndamage ghoul 2d6 dice 1 3\n")
    prae.seat("mira").do(f"run {script}")
    assert prae("show ghoul")["hp"] == 13


def test_new_round_and_new_day_at_the_prompt(prae):
    lines = b"combat start 9\nnew round\nend combat\nspend mana\nNew Day\n"
    printed = prae.seat("mira").process("play", input=lines).stdout.decode()
    assert "Round 2" in printed
    assert (pick(prae("show"), "mana"), len(prae("list")["characters"])) == ((3,), 1)


def test_a_hint_is_a_whole_command(prae):
    prae.seat("mira", "howler")
    offer = prae.text("blast hard 2 fire howler --seed 4").splitlines()[-1]
    assert offer == "  prae blast --hard 2 --element fire --target howler --cast"
    prae.do("condition add stunned")
    offer = prae.run("strike -t howler").err.splitlines()[-1]
    assert prae.run(shlex.split(offer)[1:]).status == 0


def test_the_tables_name_real_things(prae):
    for name, form in FORMS.items():
        flags = {flag for slot in slots(name) for flag in slot.flags}
        assert {*form.bare.values(), *form.synonyms.values(), *form.needs[-1:]} <= flags, name
        assert {
            word for meaning in form.phrases.values() for word in meaning.split() if "--" in word
        } <= flags
    rows = (*sayings.OWN, *sayings.MINE, *sayings.DONE_TO, *sayings.STRANGERS, *sayings.INCOMING)
    for meaning in {meaning for _, meanings in rows for meaning in meanings}:
        assert {" ".join(meaning.split()[:2]), meaning.split()[0]} & set(FORMS), meaning
    assert set(FORMS) <= set(COMMANDS)
    assert set(FLAGS) <= {kind.__name__ for kind in messages()}


def test_too_many_words_are_not_read(prae):
    assert plain(["lore", *["boosted"] * 50], Usage("No."), Game.open().scratch) == []


def test_an_option_that_is_a_small_word_keeps_its_commands_own_refusal(prae):
    prae.seat("mira", "howler").do("combat start mira=9 howler=1", "map new 4x4", "map place mira=a1")
    prae.refused("blast --hard 2 --at zz9", "'zz9' is not a space")
    prae.refused("gear buy rope --for nothing", "'nothing'")


def test_a_question_that_is_a_dry_run_says_so_once(prae):
    assert prae.seat("mira").text("what if I take 12 --dry-run").count("--dry-run") == 1
