"""What is legal."""

from random import Random

import pytest

from praecli.core.dice import Dice
from praecli.core.values import fields, replace
from praecli.engine.apply import apply
from praecli.engine.commands import Blast, EndTurn, React, Scold, Stabilize, Strike, UseAbility
from praecli.engine.options import options
from praecli.formats import triggers
from praecli.rules.character import derived, turn
from praecli.rules.character.model import Build, Condition
from praecli.rules.creation import choices, outfits
from praecli.rules.tables.words import RESOURCES
from tests.engine.table import BOOK, Table, enemy, person


def offered(table, key, kind):
    return [option for option in options(table.world, key) if isinstance(option.command, kind)]


def test_each_attack_is_offered_against_each_enemy():
    table = Table(person("ace"), person("pal"), enemy("foe"), enemy("orc"))
    assert [option.command.target for option in offered(table, "ace", Strike)] == ["foe", "orc"]
    assert [option.command.targets for option in offered(table, "ace", Blast)] == [["foe"], ["orc"]]


def test_an_untrained_attack_is_not_offered():
    ace = person("ace")
    table = Table(ace.with_build(replace(ace.build, skills={})), enemy("foe"))
    assert (len(offered(table, "ace", Strike)), offered(table, "ace", Scold | Blast)) == (1, [])


def test_the_stunned_have_no_action():
    table = Table(person("ace", state={"conditions": (Condition("combat", "stunned"),)}), enemy("foe"))
    assert "action" not in [option.takes for option in options(table.world, "ace")]


@pytest.mark.parametrize(("momentum", "costs"), [(1, []), (2, [{"momentum": 2}])])
def test_an_ability_is_offered_with_its_cost_once_it_can_be_paid(momentum, costs):
    table = Table(person("ace", "vanish", state={"momentum": momentum}), enemy("foe"))
    assert [option.costs for option in offered(table, "ace", UseAbility)] == costs


def test_a_reaction_is_offered_only_while_there_is_something_to_answer():
    table = Table(enemy("foe"), person("ace", "dodge", state={"momentum": 4}))
    assert offered(table, "ace", React) == []
    table.strike("foe", "ace", 8, 1, 2)
    assert [(option.command.use.name, option.takes) for option in offered(table, "ace", React)] == [
        ("dodge", "reaction")
    ]


def test_only_the_dying_can_be_stabilized():
    table = Table(person("ace"), person("pal", state={"hp": -2}), person("kit"))
    assert [option.command.patient for option in offered(table, "ace", Stabilize)] == ["pal"]


@pytest.mark.parametrize("seed", range(6))
def test_random_legal_play_is_never_refused_and_keeps_every_limit(seed):
    random, people = Random(seed), []
    for key in ("ace", "pal", "foe", "orc"):
        build = outfits.for_way(
            choices.at_random(Build(BOOK, key, level=5, purse={"nights": 120}), random), random
        )
        people.append(derived.rested(key, replace(build, npc=key in ("foe", "orc"))).with_state(momentum=12))
    world, dice = Table(*people).world, Dice(seed)
    for _ in range(30):
        key = random.choice(list(world.characters))
        command = random.choice([EndTurn(), *(option.command for option in options(world, key))])
        world, _ = apply(world, command, dice)
        for one in world.characters.values():
            assert one.state.hp <= derived.full_hp(one).value
            assert min(one.state.held(resource) for resource in RESOURCES) >= 0
            assert min(fields(turn.left(one)).values()) >= 0
        if world.trigger:
            saved = triggers.encode(world.trigger)
            assert triggers.encode(triggers.decode(saved, BOOK)) == saved
