"""Sigils, Wards, elements, senses and Portent, once they are cast."""

import pytest

from tests.actions.arena import held, seat, shown
from tests.harness import pick

RITUALS = ("sigil", "ward", "phantasm", "conjure element", "conjure senses", "portent", "locate")
SKILLS = dict.fromkeys(
    ("tinkering", "charm", "compel", "insight", "deception", "lore", "awareness", "survival"), 4
)


@pytest.fixture
def caster(prae):
    seat(prae, *RITUALS, skills=SKILLS, overrides={"max_mana": 30})
    return prae


def running(prae):
    return list(prae("show")["rituals"])


def test_euphoria_stuns_a_round_more_for_each_point_failed_or_until_damage(caster):
    """The TN is 3 + 4 + 4, and the foe rolls 9."""
    caster.do("ritual sigil euphoria --cast", "ritual sigil --trigger -t foe --dice 9")
    stunned = []
    for _ in range(4):
        stunned.append("stunned" in caster("show foe")["conditions"])
        caster.do("next -c foe")
    assert stunned == [True, True, True, False]
    for end in ("damage 1 -t foe", "resist sigil -c foe"):
        caster.do(
            "ritual sigil euphoria --cast", "ritual sigil --trigger -t foe --dice 1", "next -c foe", end
        )
        assert "stunned" not in caster("show foe")["conditions"]


def test_fear_is_for_one_round_if_the_check_is_made(caster):
    caster.do("ritual sigil fear --cast", "ritual sigil --trigger -t foe,pal --dice 10,3")
    assert held(caster, "foe") == {"rest breached", "round fleeing"}
    assert held(caster, "pal") == {"rest breached", "round fleeing", "round terrified"}


def test_a_charge_is_not_for_the_same_creature_within_a_minute(caster):
    caster.do(
        "time start",
        "ritual sigil charge=2 --cast",
        "ritual sigil --trigger -t foe",
        "ritual sigil --trigger -t pal",
    )
    caster.refused("ritual sigil --trigger -t foe", "minute")
    caster.do("time 1m", "ritual sigil --trigger -t foe")
    assert shown(caster, "foe", "hp") == (18,) and running(caster) == []


def test_a_sigil_on_the_map_catches_its_area_and_leaves_its_fire(caster):
    caster.do(
        "ritual sigil conflagrate --cast",
        "combat start foe=9 pal=5",
        "map new 9x5",
        "map place foe=c3 pal=e3",
    )
    caster.do("ritual sigil --trigger --at b3")
    assert (shown(caster, "foe", "hp"), shown(caster, "pal", "hp")) == ((20,), (30,))
    caster.do("move foe c5 --slide", "next", "move pal c3")
    assert shown(caster, "pal", "hp") == (26,)
    caster.do("move pal e3 --slide", *["next"] * 20)
    assert caster("map")["zones"] == []


def test_a_ward_warns_three_times(caster):
    caster.do("ritual ward --cast", "ritual ward --trigger")
    assert "warns Hero of Foe" in caster.text("ritual ward --trigger -t foe")
    assert "spent" in caster.text("ritual ward --trigger") and running(caster) == []


def test_a_ward_counters_a_phantasm_of_no_greater_cost(caster):
    caster.do("ritual phantasm sound --cast")
    caster.refused("ritual ward --cast -t hero", "2")
    caster.refused("ritual ward --cast -t foe", "nothing")
    caster.refused("ritual phantasm --dispel 1", "2")
    caster.do("ritual phantasm --dispel 2 --dry-run", "ritual ward strand --cast -t hero")
    assert running(caster) == ["ward"]


def test_an_element_is_dispelled_by_one_more_than_its_days_and_not_once_accepted(caster):
    caster.sheet("hero", abilities=RITUALS, skills=SKILLS, overrides={"max_mana": 300})
    caster.do(
        "time start",
        "ritual conjure element earth --cast --keep",
        "ritual conjure element --dispel 1 --dry-run",
        "time 2d",
    )
    caster.refused("ritual conjure element --dispel 2", "3")
    caster.refused("ritual conjure element fire potency=2 --cast -t hero", "nothing")
    assert "dispelled" in caster.text("ritual conjure element air potency=2 --cast -t hero --dry-run")
    caster.do("time 25d")
    caster.refused("ritual conjure element --dispel 99", "Accepted")


def test_an_accepted_element_does_not_shield_a_new_one_from_its_opposite(caster):
    caster.sheet("hero", abilities=RITUALS, skills=SKILLS, overrides={"max_mana": 300})
    caster.do("time start", "ritual conjure element earth --cast --keep", "time 28d")
    caster.refused("ritual conjure element air --cast -t hero", "Accepted")
    caster.do("ritual conjure element earth --cast")
    assert "Conjure Element 2 is dispelled" in caster.text("ritual conjure element air --cast -t hero")


def test_conjured_fire_burns_by_its_potency(caster):
    caster.do("ritual conjure element fire potency --cast", "ritual conjure element --trigger -t foe")
    assert shown(caster, "foe", "hp") == (24,)
    assert caster("ritual conjure element earth stack=2")["effect"]["armor"] == 6


def test_senses_are_bought_with_points_and_lent(caster):
    assert caster("ritual conjure senses sight hidden=2")["effect"]["detect_tn"] == 14
    caster.refused("ritual conjure senses sight=kept hearing", "4 points")
    caster.do("ritual conjure senses sight hearing=kept 'greater sense' --cast")
    assert held(caster, "hero") == {"chronic blind"}
    caster.do("ritual conjure senses --end")
    assert held(caster, "hero") == set()


def test_resisting(caster):
    assert pick(caster("resist retrospect -c pal"), "ritual cost") == ("retrospect", 1)
    assert shown(caster, "pal", "mana") == (2,)
    caster.refused("resist phantasm", "insight illusion")
    caster.refused("resist portent", "no way")


def test_two_points_take_back_one_short_event(caster):
    caster.do("time start", "ritual portent points=2 --cast", "damage 9")
    assert caster("ritual portent --rewind event")["undone"] == ["damage 9"]
    assert shown(caster, "hero", "hp portent") == (30, 7)
    caster.do("damage 4", "roll lore")
    assert caster("ritual portent --rewind event")["undone"] == []
    assert shown(caster, "hero", "hp portent") == (26, 5)
    caster.do("time 7s")
    caster.refused("ritual portent --rewind event", "6 seconds")


def test_eight_points_take_back_two_minutes_or_a_fight(caster):
    caster.do("time start", "ritual portent points=2 --cast", "time 1m", "damage 3 -t pal", "time 61s")
    caster.refused("ritual portent --rewind 3", "2 minutes")
    caster.refused("ritual portent --rewind fight", "No fight")
    caster.do("ritual portent --rewind 2")
    assert (shown(caster, "pal", "hp"), shown(caster, "hero", "portent")) == ((30,), (1,))
    caster.do("undo", "combat start hero=9 foe=5", "damage 50", "next")
    caster.refused("ritual portent --rewind event", "fight")
    caster.do("combat end", "ritual portent --rewind fight")
    assert shown(caster, "hero", "hp portent") == (30, 1) and "fight" not in caster.text("recap")


def test_portent_does_not_reach_behind_its_own_casting(caster):
    caster.do("ritual portent --cast")
    caster.refused("ritual portent --rewind event", "before")
    caster.refused("ritual portent --rewind event -c pal", "Trained")


def test_a_glimpse_leaves_notes_alone_and_is_not_itself_an_event(caster):
    caster.do("ritual portent points=2 --cast", "damage 5", "damage 3", "note --gm Whisper")
    assert caster("ritual portent --rewind event")["undone"] == ["damage 3"]
    assert "Whisper" in caster.text("recap --gm")
    caster.refused("ritual portent --rewind event", "glimpse")


def test_a_terrified_monster_flees_and_a_spire_bars_the_way(caster):
    caster.do(
        "ritual sigil fear 'rising spire' --cast",
        "combat start foe=9 pal=5",
        "map new 9x5",
        "map place foe=d3 pal=a3",
    )
    assert "pushes out Foe" in caster.text("ritual sigil --trigger --at c3")
    caster.refused("move pal b3")
    turn = caster("auto")
    assert turn["target"] is None and turn["move"]["kind"] == "sprint"
