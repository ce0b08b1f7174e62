"""Whole sentences: who does what to whom, and what must change nothing."""

import re
import shlex
from random import Random

import pytest

from praecli import Game, Refusal, run
from tests.harness import pick

# Bram's sheet is in use. Isa is a friend, and the GM's wolves have no sheet.
SENTENCES = """
the wolf hits me for 6 | damage 6
a mimic bit me for 6 piercing | damage 6 --type piercing
got stabbed for 6 | damage 6
goblin deals 7 | damage 7
6 psychic to me | damage 6 --type psychic
take 2 from burning | damage 2 --type pure
take 6 from a blast | damage 6 --aoe
take 2 bleeding | damage 2 --type pure
take 6 from the hag's scold | damage 6 --type psychic
the fire blast hits me for 6 | damage 6 --type fire --aoe
take 6 lightning | damage 6 --type fire
take 6 persistent | damage 6 --type persistent
-3 hp | damage 3 --type pure
wolf bites isa for 9 | damage 9 -t isa
isa heals me for 6 | heal 6
the spider poisons me | condition add poisoned
the ogre knocks me prone | condition add prone
dizzy until my next turn | condition add round dizzy --by bram
14 dmg from the ogre | damage 14
wolf 11 to hit for 6 | incoming 11 --damage 6
goblin got a 14 against me, 6 damage | incoming 14 --damage 6
+2 armor for the round | bonus armor 2 round
I get -1 to sneak today | bonus sneak -1 day
isa gives me 2 momentum | gain momentum 2
+1 momentum | gain momentum 1
gain 2 armor | bonus armor 2
reinforce 5 | gain reinforce 5
found 30g in the chest | gain 30g
the mayor pays me ten gold | gain 10g
spend 2g on ale | spend 2g
tip the barmaid a tok | spend 1t
buy 3 torches for 1g | gear buy torch 3 --for 1g
pay 1g for a rope | gear buy rope --for 1g
buy a dozen arrows | gear buy arrow 12
sell all rations | gear sell rations all
sold my shield for 2g and split it | gear sell shield --for 2g --split
split 90g | gain 90g --split
remove armor | gear unequip heavy armor
put away sword | gear unequip long sword
switch to bow | gear equip shortbow --swap
rest 8 hours | rest long --hours 8
I fell 30 feet | roll acrobatics fall feet=30 --apply
I fell off the roof, 30 feet | roll acrobatics fall feet=30 --apply
I sleep through the night | rest long
initiative, I rolled a 6 | combat start 6
next roll is boosted | condition add short boosted
stab the wolf, piercing | strike --type piercing
ouch 7 piercing | damage 7 --type piercing
take half of 9 fire | damage 4 --type fire
we found 90g, split two ways | gain 90g --split
split 90g four ways | gain 22g 15t
get a torch from the smith for 1t | gear buy torch --for 1t
gm gives me +2 on my next roll | bonus roll 2 short
roll initiative | combat start
"""
# These may change nothing even as they stand.
ROLLS = """
I stab it, rolled a 9, a 4 and a 2 | strike --dice 9,4,2
athletics to climb the wall | roll athletics climb
boosted lore | roll lore -b
lore +1 die | roll lore -b
sneak -2 dice | roll sneak -ii
I rolled 7 3 on poise | roll poise --dice 7,3
we walk 20 miles | travel --miles 20
odds strike guard 9 | strike --guard 9 --preview
move 4 | move
does 12 hit me | incoming 12
what does breached do | rule breached
what happens if I get stunned | rule stunned
what are my odds of making athletics tn 10 | odds athletics --tn 10
what is my guard | show --only guard
am I prone | show --only prone
how many rations do I have left? | show --only rations
momentum | show --only momentum
what if I take 12 fire | damage 12 --type fire
would 12 pure damage kill me | damage 12 --type pure
would 12 kill me | damage 12
"""
QUESTIONS = ("{}?", "did {}", "what if {}", "should {}", "can {}", "is it true that {}", "why {}", "was {}")
DENIALS = (
    "not {}",
    "never {}",
    "don't {}",
    "I didn't {}",
    "no {}",
    "if {}",
    "maybe {}",
    "{} tomorrow",
    "{} or not",
)
STRAYS = ("xyzzy", "banana", "purple", "sideways", "Thursday")


def pairs(text):
    return [line.split(" | ") for line in text.strip().splitlines()]


@pytest.fixture
def bram(prae):
    prae.seat("bram").do("friend add Isa", "gear add shortbow", "damage 9")
    return prae


def said(prae, line):
    """Apostrophes and all, as it is typed at the prompt."""
    return prae.run([*line.split(), "--seed", "1", "--dry-run", "--json"])


@pytest.mark.parametrize(("sentence", "meant"), pairs(SENTENCES) + pairs(ROLLS))
def test_a_sentence(bram, sentence, meant):
    heard = said(bram, sentence)
    assert heard.status == 0, heard.err
    assert heard == said(bram, meant)


def changes(table, line):
    """Whether a line changes anything on a copy of the table."""
    game = table.copy(seed=1)
    try:
        run(game, line)
    except Refusal:
        return False
    return (game.campaign.characters, game.campaign.fight) != (
        table.campaign.characters,
        table.campaign.fight,
    )


def test_no_question_denial_or_stray_word_changes_a_sheet(bram):
    random, table = Random(1), Game.open().copy()
    for sentence, meant in pairs(SENTENCES):
        assert changes(table, sentence) or meant.startswith("strike") or "isa" in meant
        words = sentence.split()
        place = random.randint(0, len(words))
        for altered in (
            random.choice(QUESTIONS).format(sentence),
            random.choice(DENIALS).format(sentence),
            " ".join([*words[:place], random.choice(("not", "never")), *words[place:]]),
            " ".join([*words[:place], random.choice(STRAYS), *words[place:]]),
        ):
            assert not changes(table, altered), altered


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("deal 6 damage", "who takes it"),
        ("I deal 6", "dealt, and not taken"),
        ("isa deals 6", "dealt, and not taken"),
        ("it deals 6", "who takes it"),
        ("hit for 4", "who takes it"),
        ("13 to hit for 4", "who takes it"),
        ("I hit the wolf for 6", "no sheet"),
        ("the wolf is prone", "no sheet"),
        ("the wolf hits me", "how hard"),
        ("the wolf misses me", "changes nothing"),
        ("we found 90g", "prae gain 90g --split"),
        ("I will buy a rope", "prae gear buy rope"),
        ("buy torch for 5", "coin"),
        ("buy a bed", "part of a name"),
        ("throw 3 daggers", "one weapon"),
        ("use my sword", "prae strike 'long sword'"),
        ("move 9", "prae move --run"),
        ("new day", "prae rest long"),
        ("condition add burning wolf", "--new"),
        ("short rest and spend 2 recovery", "--restore"),
        ("give isa 1 momentum", "costs you none"),
        ("I fall behind the others", "how far"),
        ("jumped off the roof, 20 feet", "prae roll acrobatics fall feet=20 --apply"),
        ("isa hands the rope back", "prae gear add rope"),
        ("we stay 2 nights at the inn", "prae rest long"),
        ("found a healing potion and 12 nights", "prae gain '12 nights'"),
        ("isa lights her torch", "elsewhere"),
        ("I pick up a short sword", "'short sword' --load"),
        ("the ogre flattens me for 14", "prae damage 14"),
        ("I kick the door in, force check tn 8", "prae roll force --tn 8"),
        ("talked her down to 3g, buying the mirror", "prae gear buy mirror --for 3g"),
        ("paid 2 silver", "coins are"),
        ("new round, my go", "prae my turn"),
        ("isa puts out the flames, prone", "prae condition add prone"),
        ("lore check to see if I know it", "prae roll lore"),
        ("found a silver ring worth 15g", "'silver ring'"),
        ("spend a recovery", "only at a rest"),
        ("isa boosts me", "how long"),
        ("take 9, sorry, 7", "nothing changed"),
        ("I strike a deal", "only story"),
        ("pick up a ring", "part of a name"),
        ("tkae 5 cold", "prae damage 5 --type cold"),
        ("buy a torch and a rope for 3g", "prae gear buy"),
        ("deal 5 to isa and prone", "did not understand"),
    ],
)
def test_a_refusal_says_why_and_offers_only_what_works(bram, sentence, reason):
    message = bram.refused(sentence, reason)["message"]
    for offer in re.findall(r"`prae ([^`]+)`", message.partition("Did you mean")[2]):
        assert bram.run([*shlex.split(offer), "--dry-run"]).status == 0, offer


def test_an_enemy_with_a_sheet_deals_to_me(prae):
    prae.seat("mira", "howler").do("combat start mira=12 howler:1=5")
    assert prae("howler deals 7")["name"] == "Mira Quill"
    assert prae("deal 7 to howler")["name"] == "Howler 1"
    prae.refused("attack howler 9")
    prae.refused("howler hits me", "how hard")
    prae.refused("howler hits me for 3 and prone")


def test_a_name_may_be_a_small_word(prae):
    prae.seat("mira").sheet("will")
    assert prae("will takes 5")["name"] == "Will"
    assert prae("give twenty-five toks to will")["target"] == "Will"
    assert prae("will i take 5")["dry_run"] is True


def test_each_part_has_its_own_dice(prae):
    both = prae.seat("mira")("take 1d4 and roll lore 7 7 3")["results"]
    assert both[1]["dice"] == [7, 7, 3]


def test_my_own_weapon_is_picked_up_and_not_found_anew(prae):
    prae.seat("mira").do("combat start mira=9", "throw my dagger", "pick up the dagger", "stow dagger")
    prae.do("grab my dagger")
    assert pick(prae("show"), "gear.Dagger equipped") == (1, ["Dagger"])


def test_until_my_next_turn_follows_my_turn_whoever_gave_it(bram):
    bram.do("initiative 9", "done", "isa gives me +1 guard until my next turn", "my turn", "done")
    assert bram("show")["guard"] == 11


def test_me_is_whoever_is_chosen(prae):
    assert prae.seat("mira", "bram")("the wolf hits me for 6 -c bram")["name"] == "Bram Oake"


def test_a_name_is_no_part_of_a_condition(prae):
    prae.seat("mira", "bram")
    assert pick(prae("condition add burning bram"), "condition names") == ("burning", ["Bram Oake"])
    prae.refused("condition add cursed bram", "-t")


def test_only_no_longer_ends_a_condition(prae):
    prae.seat("mira").do("prone", "burning", "bleeding")
    prae.refused("I am not prone", "prae condition remove prone")
    prae.refused("no longer prone, just burning")
    prae.do("I am no longer prone and burning", "the bleeding wore off")
    assert prae("show")["conditions"] == {}


def test_the_gms_word_in_words(prae):
    prae.seat("bram").do("combat start bram=9", "strike --dice 8,8,8,1")
    for word in ("it hit", "that hits", "I hit the wolf", "gm says hit"):
        assert prae(f"{word} --dry-run")["effect"] == "flow"
    assert prae("it missed")["hit"] is False


def test_a_lit_torch_is_not_mistaken_for_a_spare(prae):
    prae.seat("mira").do("light a torch")
    prae.refused("drop the torch", "gear snuff torch", "gear drop torch")


def test_an_arcana_beside_an_attack_is_part_of_it(prae):
    prae.seat("bram").do("combat start bram=9", "damage 10")
    for line in ("I swing at the ogre and then use surge", "use surge and attack"):
        assert said(prae, line) == said(prae, "strike --with surge")


def test_two_things_are_one_change(prae):
    before = prae.seat("mira").files()
    bought = prae("buy 2 torches and a rope")["results"]
    assert [pick(one, "item count") for one in bought] == [("torch", 6), ("rope", 1)]
    prae.do("undo")
    assert prae.files() == before
    prae.refused("buy a torch and 9 tents", "None of that line")
    prae.do("take 4 fire, and burning 2 --dry-run")
    assert prae.files() == before


def test_a_change_shows_the_plain_command(prae):
    prae.seat("mira")
    assert prae.text("take 7 fire").splitlines()[-1] == "Read as: prae damage 7 --type fire"
    assert "Read as" not in prae.do("damage 1", "lore 9", "hp")


@pytest.mark.parametrize("line", ["next round", "Next Round"])
def test_a_round_does_not_begin_before_the_last_turn(prae, line):
    prae.seat("bram", "mira").do("combat start bram=9 mira=4")
    prae.refused(line, "everyone has had their turn")
