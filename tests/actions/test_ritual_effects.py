"""What Portent, Harmony, a Sigil and a Tear do at the table."""

from tests.actions.arena import seat, shown
from tests.harness import pick


def test_portent_rerolls_the_check_as_it_stood(prae):
    seat(prae, state={"portent": 2})
    prae.refused("reroll", "Roll first")
    prae.do("condition add short boosted", "roll endurance sustain checks=5 --dice 1,2")
    assert shown(prae, "hero", "fatigue") == (1,)
    assert pick(prae("reroll --dice 9,2"), "pool outcome") == (2, "success")
    assert shown(prae, "hero", "fatigue portent conditions") == (0, 1, {})


def test_portent_is_not_for_a_fight(prae):
    seat(prae, state={"portent": 1})
    prae.do("roll lore", "combat start hero=2 foe=1")
    prae.refused("reroll", "outside a fight")


def test_harmony_shares_the_best_result_and_every_impairment(prae):
    prae.sheet("hero", skills={"sneak": 4})
    prae.sheet("tank", skills={"sneak": 3}, gear={"heavy armor": 1}, equipped=["heavy armor"])
    prae.refused("roll sneak --harmony tank", "Cast it first")
    prae.do("ritual harmony --cast")
    report = prae("roll sneak --harmony tank --tn 8 --dice 2,3,8")
    assert pick(report, "rolls.0.pool rolls.1.pool result outcome") == (2, 1, 8, "success")
    prae.refused("roll sneak --harmony tank", "Cast it first")


def test_a_led_roll_shares_no_impairment(prae):
    prae.sheet("hero", skills={"sneak": 4})
    prae.sheet("tank", skills={"sneak": 3}, gear={"heavy armor": 1}, equipped=["heavy armor"])
    prae.do("ritual harmony --cast")
    prae.refused("roll lore --harmony tank --led", "Basic")
    assert "In Harmony" in prae.text("roll sneak --harmony tank --led --dry-run")
    assert pick(prae("roll sneak --harmony tank --led"), "rolls.0.pool rolls.1.pool") == (4, 1)


def test_a_sigil_goes_off_once_for_each_charge(prae):
    seat(prae, "sigil", skills={"tinkering": 2})
    prae.do("ritual sigil charge --cast", "ritual sigil --trigger -t foe,pal")
    assert shown(prae, "foe", "hp persistent") == shown(prae, "pal", "hp persistent") == (24, 6)
    assert "spent" in prae.text("ritual sigil --trigger -t foe")
    prae.refused("ritual sigil --trigger -t foe", "no active ritual")


def test_a_healing_sigil_reaches_only_whoever_touched_it(prae):
    seat(prae, "sigil", skills={"tinkering": 2, "survival": 2})
    prae.do("damage 8 -t pal,foe", "ritual sigil healing --cast", "ritual sigil --trigger -t pal,foe")
    assert shown(prae, "pal", "hp") + shown(prae, "foe", "hp") == (28, 22)


def test_a_tear_holds_mana_and_contributes_it(prae):
    seat(prae, "sigil", skills={"tinkering": 2})
    prae.do("gear add tear", "gear charge tear 2")
    prae.refused("gear charge tear", "2 of 2")
    prae.do("rest long", "ritual sigil explosive=4 --cast --from tear=2")
    assert shown(prae, "hero", "mana") == (0,)
    prae.do("rest long")
    prae.refused("ritual sigil explosive=3 --cast --from tear=1", "tear")


def test_a_tear_keeps_its_mana_when_it_is_given(prae):
    seat(prae)
    prae.do("gear add tear --capacity 3", "gear charge tear 3", "give tear -t pal")
    prae.refused("gear charge tear -c pal", "3 of 3")
