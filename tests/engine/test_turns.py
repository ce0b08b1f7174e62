"""The order and the upkeep, with no files."""

import pytest

from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.core.values import replace
from praecli.engine import events, notices, refusals
from praecli.engine.apply import apply
from praecli.engine.commands import (
    AddCondition,
    DealDamage,
    Defend,
    Delay,
    EndFight,
    EndTurn,
    Entrants,
    GoBack,
    Join,
    Leave,
)
from praecli.engine.world import World
from praecli.rules.character import profiles
from praecli.rules.character.model import Condition
from tests.engine.table import Table, enemy, person, the


def test_turns_go_round_and_each_gives_one_momentum():
    table = Table(person("ace"), enemy("foe"))
    assert the(events.TurnBegan, table.do(EndTurn())) == events.TurnBegan("foe", 1)
    table.do(EndTurn())
    assert (table.turn, table.state("ace").momentum, table.state("foe").momentum) == ((2, "ace"), 1, 1)


def test_initiative_is_a_die_and_the_modifier():
    world = World({"ace": person("ace", overrides={"initiative": 3})})
    world, happened = apply(world, Join([Entrants(["ace"])]), Dice(1))
    assert world.fight.seats[0].initiative == the(events.InitiativeRolled, happened).face + 3


def test_a_round_condition_ends_with_its_creators_next_turn():
    table = Table(person("ace"), enemy("foe"))
    table.do(Defend("ace"))
    for held in (["Round Covered"], ["Round Covered"], []):
        table.do(EndTurn())
        assert table.held("ace") == held


def test_a_throwaway_at_no_hp_is_passed_over():
    table = Table(person("ace"), person("pal"))
    table.world = replace(table.world, characters={**table.world.characters, "rat": enemy("rat")})
    table.do(Join([Entrants(["rat"], 1, throwaway=True)]))
    assert the(notices.Downed, table.do(DealDamage(["rat"], 30))) == notices.Downed("Rat")
    table.do(EndTurn())
    table.do(EndTurn())
    assert table.turn == (2, "ace")


def test_going_back_takes_back_the_upkeep_and_nothing_else():
    table = Table(person("ace"), enemy("foe"))
    table.do(AddCondition(["foe"], Condition("combat", "burning", 2)))
    table.do(EndTurn())
    table.do(DealDamage(["foe"], 5))
    table.do(GoBack())
    assert (table.turn, table.state("foe").hp, table.state("ace").momentum) == ((1, "ace"), 25, 0)


def test_a_delayed_turn_has_no_second_upkeep():
    table = Table(person("ace", state={"conditions": (Condition("combat", "burning", 2),)}), enemy("foe"))
    table.do(Delay(1))
    table.do(EndTurn())
    assert (table.turn, table.state("ace").hp) == ((1, "ace"), 28)


def test_leaving_on_your_turn_passes_it_on():
    table = Table(person("ace", state={"momentum": 4}), enemy("foe"))
    table.do(Leave("ace"))
    assert (table.turn, table.state("ace").momentum) == ((1, "foe"), 0)


def test_after_the_end_there_is_no_turn_to_pass():
    table = Table(person("ace"))
    table.do(EndFight())
    with pytest.raises(Refusal) as refused:
        table.do(EndTurn())
    assert refused.value.reason == refusals.NoFight()


def test_a_lost_hit_point_derives_nothing_again():
    table = Table(person("ace"), enemy("foe"))
    before = profiles.profile(table.world.characters["foe"])
    table.do(DealDamage(["foe"], 1))
    assert profiles.profile(table.world.characters["foe"]) is before
