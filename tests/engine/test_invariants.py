"""What must hold however a fight goes."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from praecli.core.dice import Dice, TypedDice
from praecli.core.errors import Refusal
from praecli.core.values import replace
from praecli.engine import commands, events
from praecli.engine.apply import apply
from praecli.engine.options import options
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character.model import Condition
from tests.engine.table import Table, enemy, person, the, use

KEYS = ("ace", "pal", "foe", "orc", "imp")


def meddle(random, world):
    keys = world.fight.keys
    legal = [option.command for option in options(world, world.fight.turn)]
    return random.choice(
        [
            commands.Swap(*random.sample(keys, 2)),
            commands.Delay(world.fight.seat(world.fight.turn).initiative - random.randint(1, 4)),
            commands.Leave(random.choice(keys)) if len(keys) > 3 else commands.EndTurn(),
            random.choice(legal) if legal else commands.EndTurn(),
            *[commands.EndTurn()] * 3,
        ]
    )


@pytest.mark.parametrize("seed", range(25))
def test_everyone_has_one_turn_in_each_round(seed):
    random, sturdy = Random(seed), {"max_hp": 900}
    people = [person(key, npc=place > 1, overrides=sturdy) for place, key in enumerate(KEYS)]
    world, ended = Table(*people).world, Counter()
    for _ in range(60):
        command, fight = meddle(random, world), world.fight
        with suppress(Refusal):
            world, _ = apply(world, command, Dice(seed))
            if isinstance(command, commands.EndTurn):
                ended[fight.round, fight.turn] += 1
    assert world.fight.round > 2
    assert set(ended.values()) == {1}
    assert all(ended[number, key] for number in range(1, world.fight.round) for key in world.fight.keys)


ATTACKS = {
    "strike": (commands.Strike(attacker="ace", target="foe"), events.StrikePreviewed),
    "surge": (commands.Strike(attacker="ace", target="foe", uses=[use("surge")]), events.StrikePreviewed),
    "blast": (
        commands.Blast(attacker="ace", pattern=Pattern(hard=2), targets=["foe"]),
        events.BlastPreviewed,
    ),
    "scold": (commands.Scold(attacker="ace", targets=[commands.ScoldTarget("foe")]), events.ScoldPreviewed),
    "shatter": (
        commands.Scold(attacker="ace", targets=[commands.ScoldTarget("foe")], uses=[use("shatter")]),
        events.ScoldPreviewed,
    ),
}


def some_of(random, names):
    chosen = random.sample(names, random.randint(0, 2))
    return {"conditions": tuple(Condition("combat", name, random.randint(1, 8)) for name in chosen)}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("kind", ATTACKS)
def test_a_preview_is_the_mean_over_all_dice(kind, seed):
    random, (attack, previewed) = Random(f"{kind} {seed}"), ATTACKS[kind]
    ace = person("ace", "surge", "shatter", state=some_of(random, ("meek", "vulnerable")) | {"momentum": 9})
    ranks = dict.fromkeys(("strike", "blast", "scold"), 2)
    foe = enemy(
        "foe",
        state=some_of(random, ("vulnerable", "weak spot")),
        overrides={"armor": random.randint(0, 3), "guard": random.randint(5, 9), "max_hp": 300},
    )
    world = Table(ace.with_build(replace(ace.build, skills=ranks)), foe).world
    preview = the(previewed, apply(world, commands.Preview(attack), Dice(0))[1])
    pool, lost = preview.aim.check.pool.value, 0
    assert pool <= 3
    for faces in product(range(1, 11), repeat=pool):
        after, _ = apply(world, attack, TypedDice(0, faces))
        lost += 300 - after.characters["foe"].state.hp
    expected = (
        preview.shares[0].expected_dealt if previewed is events.ScoldPreviewed else preview.expected_dealt
    )
    assert expected == Fraction(lost, 10**pool)
