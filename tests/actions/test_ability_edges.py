"""Where an ability must not reach."""

from tests.actions.arena import seat, seat_follower, shown
from tests.harness import pick


def test_shadowed_strike_lasts_one_strike(prae):
    seat(prae, "shadowed strike")
    line = "strike -t foe --hidden --dice 8,8,1,2,3"
    assert [prae(f"{line} --with shadowed")["damage"], prae(line)["damage"]] == [3 + 2 + 2, 3 + 2]


def test_a_mark_spares_attacks_on_its_maker(prae):
    seat(prae, "mark")
    prae.do("ability mark -t foe")
    assert [prae(f"strike -c foe -t {name} --preview")["pool"] for name in ("hero", "pal")] == [3, 2]


def test_battement_does_not_help_its_maker(prae):
    seat_follower(prae, "adjunct", styles=["shaker"])
    prae.do("ability battement -t foe")
    assert pick(prae("strike -t foe --preview"), "pool critical_range") == (3, 0)


def test_a_designated_space_takes_1_off_an_arcana(prae):
    seat(prae, "surge")
    prae.do("strike -t foe --while designated --with surge")
    assert shown(prae, "hero", "momentum") == (8,)


def test_flout_is_one_act(prae):
    seat_follower(prae, "bravo")
    prae.do("condition add bleeding", "scold foe --with flout", "next")
    assert shown(prae, "hero", "hp") == (29,)


def test_awe_follows_a_positional_trick(prae):
    seat_follower(prae, "overseer", abilities=["awe"])
    prae.do("ability guide -t pal")
    assert prae("roll lore -c pal")["critical_range"] == 1


def test_difficult_ground_hinders_once_however_deep(prae):
    seat(prae)
    prae.do("condition add difficult ground 3")
    assert shown(prae, "hero", "guard skills.blast.pool") == (9, 2)


def test_what_is_for_an_ally_is_not_for_oneself(prae):
    seat(prae, "cheer", "calm")
    prae.refused("ability cheer -t hero", "for an ally")
    prae.do("strike -c foe -t hero --dice 10,10,1")
    prae.refused("react calm", "on an ally")
