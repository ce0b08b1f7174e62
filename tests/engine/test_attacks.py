"""Attacks, with no files."""

from fractions import Fraction
from itertools import product

import pytest

from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.engine import events
from praecli.engine.abilities import refusals as misuses
from praecli.engine.apply import apply
from praecli.engine.commands import Blast, Preview, Scold, ScoldTarget, Strike
from praecli.engine.position import StatedPosition
from praecli.engine.refusals import Overrulable
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character.model import Condition
from praecli.rules.refusals import Barred
from tests.engine.table import Table, enemy, person, the, use


def test_a_hit_deals_its_damage_and_marks_less_armor():
    table = Table(person("ace"), enemy("foe", overrides={"armor": 2}))
    made = the(events.StrikeMade, table.strike("ace", "foe", 10, 3, 2))
    assert (made.verdict, made.damage.value, made.dealt.value) == ("hit", 6 + 1, 5)
    assert table.state("foe").hp == 25


def test_a_miss_deals_nothing():
    table = Table(person("ace"), enemy("foe"))
    assert the(events.StrikeMade, table.strike("ace", "foe", 7, 3, 2)).verdict == "miss"
    assert table.state("foe").hp == 30


@pytest.mark.parametrize(("faces", "verdict"), [((9, 1, 2), "unjudged"), ((10, 1, 2), "hit")])
def test_with_no_guard_only_a_ten_is_known_to_hit(faces, verdict):
    assert the(events.StrikeMade, Table(person("ace")).strike("ace", None, *faces)).verdict == verdict


def test_the_world_given_is_never_changed():
    world = Table(person("ace"), enemy("foe")).world
    people = dict(world.characters)
    outcomes = [apply(world, Strike(attacker="ace", target="foe"), Dice(5)) for _ in range(2)]
    assert (world.characters, world.trigger) == (people, None)
    assert outcomes[0] == outcomes[1]


def test_a_refusal_is_a_typed_value():
    table = Table(person("ace", state={"conditions": (Condition("combat", "stunned"),)}), enemy("foe"))
    with pytest.raises(Refusal) as refused:
        table.strike("ace", "foe")
    assert refused.value.reason == Overrulable(Barred("Ace", "stunned", "a Strike", "action"))


def test_an_ability_must_be_known():
    table = Table(person("ace", state={"momentum": 9}), enemy("foe"))
    with pytest.raises(Refusal) as refused:
        table.strike("ace", "foe", uses=[use("surge")])
    assert refused.value.reason == misuses.DoesNotKnow("Ace", "surge", [])


def test_a_preview_is_the_mean_of_every_roll_and_changes_nothing():
    table = Table(person("ace"), enemy("foe", overrides={"armor": 3}))
    world, strike = table.world, Strike(attacker="ace", target="foe")
    previewed = the(events.StrikePreviewed, table.do(Preview(strike)))
    assert table.world == world
    lost = 0
    for faces in product(range(1, 11), repeat=3):
        table.world = world
        table.do(strike, *faces)
        lost += 30 - table.state("foe").hp
    assert previewed.expected_dealt == Fraction(lost, 1000)


@pytest.mark.parametrize(("word", "dice"), [("protected", 2), ("flanked", 4)])
def test_what_the_table_states_of_a_target_counts(word, dice):
    table = Table(person("ace"), enemy("foe"))
    stated = StatedPosition(targets={word: 1})
    happened = table.do(Preview(Strike(attacker="ace", target="foe")), position=stated)
    assert the(events.StrikePreviewed, happened).aim.check.pool.value == dice


def test_a_scold_hurts_enemies_and_heals_allies_die_by_die():
    table = Table(person("ace"), enemy("foe"), person("pal", state={"hp": 22}))
    table.do(Scold(attacker="ace", targets=[ScoldTarget("foe"), ScoldTarget("pal")]), 8, 7, 10)
    assert (table.state("foe").hp, table.state("pal").hp) == (30 - 3, 22 + 3)


def test_a_blast_hurts_every_target_and_stores_its_soft_strings_and_marks():
    table = Table(person("ace"), enemy("foe"), enemy("orc", overrides={"armor": 1}))
    table.do(Blast(attacker="ace", pattern=Pattern(hard=2, soft=1), targets=["foe", "orc"]), 10, 1, 2)
    assert (table.state("foe").hp, table.state("orc").hp, table.state("ace").power) == (27, 28, 2)
