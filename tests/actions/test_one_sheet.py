"""What a player needs when the GM and the others are on paper. Bram has Guard 11, Armor 3 and 57 HP."""

import pytest

from tests.harness import pick


@pytest.fixture
def bram(prae):
    return prae.seat("bram")


def test_landed_gives_the_critical_effect_once(bram):
    bram.do("combat start bram=14", "strike --dice 8,8,8,1")
    assert bram("show")["conditions"] == {}
    # 3 Body, 4 for a long sword and 3 Marks, which are a sword's Flow.
    assert pick(bram("landed"), "hit damage effect") == (True, 10, "flow")
    assert bram("show")["conditions"] == {"boosted": 1}
    bram.refused("landed", "already")
    bram.refused("missed", "already", "--anyway")


def test_the_gms_word_comes_to_the_same_as_a_guard(bram):
    bram.do("combat start bram=14", "damage 9", "condition add short meek")
    for word, guard in (("landed", 1), ("missed", 30)):
        bram.do(f"strike --with surge --dice 8,8,8,1 --guard {guard}")
        judged_at_once = bram.path("bram").read_text()
        bram.do("undo", "strike --with surge --dice 8,8,8,1", word)
        assert bram.path("bram").read_text() == judged_at_once
        bram.do("undo 2")


def test_the_gm_can_take_back_a_word(bram):
    bram.do("combat start bram=14", "strike --dice 8,8,8,1", "landed", "missed --anyway")
    assert bram("show")["conditions"] == {}


def test_what_cannot_be_judged(bram):
    bram.refused("landed", "No attack", "prae strike")
    bram.do("strike --guard 9 --dice 8,2,3,1")
    bram.refused("missed", "settled")
    bram.do("strike --dice 10,2,3,1")
    bram.refused("missed", "rolled a 10")
    bram.refused("landed 2", "once")


def test_a_scold_lands_die_by_die(prae):
    prae.seat("wren").do("scold --dice 8,8,2")
    prae.refused("landed", "2 or 3 could hit", "prae landed 2")
    prae.refused("landed 1", "2 or 3")
    # Three Psychic damage for each die.
    assert pick(prae("landed 2"), "hit hits damage") == (True, 2, 6)


def test_dice_that_are_rolled_again_are_judged_again(prae):
    prae.seat("mira").do("combat start mira=9", "strike --dice 2", "missed", "react tweak --dice 9")
    assert prae("landed")["hit"] is True


@pytest.mark.parametrize(
    ("line", "answer", "hp"),
    [
        ("incoming 10 --damage 9", (False, 11, 0), 57),
        ("incoming 11 --damage 9", (True, 11, 6), 51),
        ("incoming 11", (True, 11, None), 57),
        ("incoming 11 --damage 9 --type pure", (True, 11, 9), 48),
        ("incoming 11 --damage 6 --scold", (True, 11, 6), 51),
        ("incoming 11 --damage 6 --scold --while covered", (False, 12, 0), 57),
    ],
)
def test_incoming(bram, line, answer, hp):
    assert pick(bram(line), "hit guard dealt") == answer
    assert bram("show")["hp"] == hp


def test_only_a_real_blow_uses_up_a_short_guard(bram):
    bram.do("bonus guard 2 short", "incoming 12")
    assert pick(bram("incoming 12 --damage 9"), "hit guard") == (False, 13)
    assert pick(bram("incoming 12 --damage 9"), "hit guard") == (True, 11)


def test_an_incoming_blow_can_be_dodged(prae):
    prae.seat("wren").do("combat start wren=9", "incoming 15 --damage 9", "react dodge")
    # 1 Armor and 4 for Dodge.
    assert prae("show")["hp"] == 30 - 4


@pytest.mark.parametrize(
    ("line", "key", "change"),
    [
        ("bonus armor 2", "armor", 2),
        ("bonus guard -3", "guard", -3),
        ("bonus pace 1", "pace", 1),
        ("bonus sneak -2", "skills.sneak.modifier", -2),
        ("bonus sneak 2", "skills.lore.modifier", 0),
        ("bonus attack 1", "skills.strike.modifier", 1),
    ],
)
def test_a_bonus_lasts_for_the_combat(bram, line, key, change):
    (before,) = pick(bram("show"), key)
    bram.do(line, "next")
    assert pick(bram("show"), key) == (before + change,)
    bram.do("rest breather")
    assert pick(bram("show"), key) == (before,)


def test_a_bonus_ends_as_a_condition_does(bram):
    bram.do("bonus armor 2 round", "bonus armor 1 2 rounds", "bonus armor 4 day")
    armor = [bram("show")["armor"]]
    for line in ("next", "next", "condition remove armor bonus"):
        bram.do(line)
        armor.append(bram("show")["armor"])
    assert armor == [10, 8, 7, 3]
    bram.refused("bonus luck 1", "guard")
    bram.refused("bonus armor 0", "changes nothing")


def test_my_turn_skips_no_round(bram):
    bram.do("friend add Isa", "combat start bram=5 isa=12")
    rounds = []
    for lines in (["my turn"], ["my turn"], ["strike", "my turn"], ["end turn", "my turn"]):
        bram.do(*lines)
        rounds.append(pick(bram("combat"), "round turn"))
    assert rounds == [(1, "Bram Oake"), (1, "Bram Oake"), (2, "Bram Oake"), (3, "Bram Oake")]


def test_a_swap_puts_away_what_is_in_the_way(bram):
    bram.do("gear add shortbow", "gear add dagger", "combat start bram=9")
    assert "prae gear equip shortbow --swap" in bram.run("gear equip shortbow").err
    bram.do("gear equip dagger --swap")
    assert bram("show")["equipped"] == ["Heavy Armor", "Shield", "Dagger"]
    assert bram("combat")["left"]["focus"] == 0
    bram.do("gear equip shortbow --swap")
    assert pick(bram("show"), "equipped guard") == (["Heavy Armor", "Shortbow"], 10)


def test_a_shield_does_not_guard_an_archer(bram):
    bram.do("gear add shortbow", "gear add arrow 2", "strike shortbow --preview")
    assert bram("show")["guard"] == 11
    bram.do("strike shortbow")
    assert bram("show")["guard"] == 10


def test_a_haggled_price_is_for_them_all_and_for_once(prae):
    prae.seat("mira").do("gear buy torch 3 --for 1g", "gear buy torch")
    assert prae("show")["toks"] == 450 - 30 - 1
    prae.refused("gear buy torch --for 5", "not a price")


def test_friends_have_a_share(prae):
    prae.seat("mira").do("friend add Isa Oswin")
    sold = prae("gear sell torch all --for 10t --split")
    assert pick(sold, "count share remainder friends") == (0, 3, 1, ["Isa", "Oswin"])
    assert "Tell Oswin: gain 3t." in sold["notes"]
    assert prae("gain 90g --split")["share"] == 900
    assert prae("show")["toks"] == 450 + 4 + 900


@pytest.mark.parametrize("start", ["show", "time start"])
def test_a_light_that_is_put_out_keeps_what_is_left(prae, start):
    prae.seat("mira").do(start, "gear use torch", "rest short")
    assert pick(prae("gear snuff"), "minutes_left count") == (30, 4)
    prae.refused("gear snuff", "no light")
    prae.do("gear use torch", "rest breather")
    assert pick(prae("gear snuff torch"), "minutes_left count") == (29, 4)
    prae.do("gear use torch", "rest short")
    prae.refused("gear snuff", "no light")
    prae.do("gear use torch")
    assert pick(prae("gear snuff"), "minutes_left count") == (60, 3)


@pytest.mark.parametrize("hours", ["rest long", "travel 2 --go"])
def test_a_light_is_said_to_burn_out_with_no_clock(prae, hours):
    # A torch burns for an hour, and a short rest is half of that.
    prae.seat("mira").do("gear use torch")
    assert "burns out" not in prae.text("rest short")
    assert prae(hours)["notes"].count("Mira Quill's torch burns out.") == 1


def test_a_light_burns_on_when_the_clock_starts(prae):
    prae.seat("mira").do("gear use torch", "rest short", "time start", "time 10m")
    assert prae("gear snuff")["minutes_left"] == 20


def test_two_stubs_add_up(prae):
    prae.seat("mira").do("time start", "gear use torch", "gear use torch", "time 40m")
    prae.do("gear snuff", "gear snuff")
    # 20 minutes are left of each, beside the two that were never lit.
    assert prae("gear use torch")["count"] == 2
    assert prae("gear snuff")["minutes_left"] == 40


def test_a_fall_is_taken_through_armor(bram):
    # A result of 3 cancels 6 feet, and the 4 spaces that are left deal 16.
    fall = bram("roll acrobatics fall feet=30 --apply --dice 3")
    assert pick(fall, "result fall_damage dealt") == (3, 16, 13)
    assert bram("roll acrobatics fall feet=6 --apply --dice 1")["dealt"] == 0
    assert bram("show")["hp"] == 57 - 13
    bram.refused("roll lore --apply", "for a fall")


def test_a_fall_that_armor_stops_says_so(bram):
    # A result of 3 cancels 6 feet. The space that is left deals 1, against Armor 3.
    said = bram.text("roll acrobatics fall feet=12 --apply --dangerous --dice 3")
    assert "The fall deals 1 damage, and 0 after Armor." in said


def test_the_attacker_chooses_among_the_weapons_types(bram):
    assert bram("strike --dry-run")["damage_type"] == "slashing"
    assert bram("strike --type piercing")["damage_type"] == "piercing"
    bram.refused("strike --type fire", "slashing or piercing")


@pytest.mark.parametrize(
    ("word", "hp", "max_hp"), [("lightning", 53, 57), ("poison", 50, 57), ("falling", 53, 57)]
)
def test_everyday_types_of_damage(bram, word, hp, max_hp):
    bram.do(f"damage 7 --type {word}")
    assert pick(bram("show"), "hp max_hp") == (hp, max_hp)


def test_a_journey_by_its_length(prae):
    # Pace 6 is 45/11 miles an hour, and a stack of Difficult Ground halves it.
    assert prae.seat("mira")("travel --miles 45")["hours"] == 11
    assert pick(prae("travel --miles 45 --terrain 1"), "hours miles") == (22, 45)
    prae.refused("travel 3 --miles 45", "either")
    prae.refused("travel --miles 5 --pace 0", "never arrives")


@pytest.mark.parametrize(
    ("topic", "answer"),
    [
        ("hp", "HP 57/57 · Unscathed"),
        ("mana", "Mana 3/3"),
        ("gold", "purse 10g 5t"),
        ("prone", "not Prone"),
        ("burning", "Combat Burning 2"),
        ("ration", "Rations x"),
        ("body", "Body 3"),
        ("armour", "Armor 3"),
    ],
)
def test_a_short_answer(bram, topic, answer):
    bram.do("condition add burning 2")
    (line,) = bram.text(f"show --only {topic}").splitlines()
    assert line.startswith(f"Bram Oake · {answer}")


def test_a_condition_is_not_one_whose_name_it_begins(bram):
    bram.do("condition add quicksand")
    assert bram.text("show --only quick") == "Bram Oake · not Quick\n"
    assert bram.text("show --only quicksand") == "Bram Oake · Combat Quicksand\n"


def test_an_arcana_after_its_attack_has_the_marks(bram):
    bram.do("combat start bram=9", "damage 10 --type pure", "strike --dice 8,8,2,1", "ability surge")
    # Surge heals 2, and 1 for each of the pair's Marks.
    assert bram("show")["hp"] == 47 + 4


def test_a_bonus_to_the_next_roll(bram):
    bram.do("bonus roll 2 short")
    assert [bram("roll lore --dice 5")["result"] for _ in range(2)] == [7, 5]


def test_a_blow_kept_before_the_gms_word_existed_can_still_be_answered(prae):
    prae.seat("wren").do("combat start wren=9", "damage 9")
    kept = prae.home / ".prae" / "last-blow.json"
    older = kept.read_text().replace(',"hits":null', "")
    assert older != kept.read_text()
    kept.write_text(older)
    prae.do("react dodge")
    assert prae("show")["hp"] == 30 - 4


def test_bleeding_is_neither_taken_nor_told_again_with_the_gms_word(bram):
    bram.do("combat start bram=9", "condition add bleeding", "strike --dice 5,2,3,1")
    assert "Bleeding" not in bram.text("landed")
    assert bram("show")["hp"] == 56
