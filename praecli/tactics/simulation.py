"""One fight, played to its end by the real engine (ruling 131)."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.core.values import Value
from praecli.engine import commands, events, fights
from praecli.engine.apply import apply
from praecli.engine.commands import Command
from praecli.engine.world import World
from praecli.rules.character.model import Character
from praecli.tactics import answers
from praecli.tactics.monsters import Monster
from praecli.tactics.party import Player
from praecli.tactics.repertoire import Knowledge

MOST_ROUNDS = 30
_END_TURN = commands.EndTurn(for_good=True)
# These come in the middle of another's act, and are judged with it.
_ASIDES = (commands.React, commands.Punish, commands.Convert)


class Muster(Value):
    """A fight that is about to begin, or one that is under way, and the commands that set it going."""

    world: World
    opening: Sequence[Command]
    party: Sequence[str]

    def knowledge(self) -> Knowledge:
        return Knowledge([*self.world.characters.values(), *self.world.reserves.models.values()])


class Deed(NamedTuple):
    command: Command
    faces: Sequence[int]


class _SharedDice(Dice):
    """Each combatant has dice of their own, so that fights with more monsters or fewer fall alike."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.faces: list[int] = []
        self._streams: dict[str, Random] = {}

    def hand_to(self, key: str) -> None:
        if key not in self._streams:
            self._streams[key] = Random(f"{self.seed} {key}")
        self.random = self._streams[key]

    def roll(self, count: int, sides: int = 10) -> list[int]:
        draw = self.random.random
        rolled = [int(draw() * sides) + 1 for _ in range(count)]
        self.faces += rolled
        return rolled


def is_played_as_a_monster(character: Character) -> bool:
    return character.npc or bool(character.build.attacks or character.build.tactic)


class Bout:
    """One fight, and what came of it. `mana` is the most that each may spend."""

    def __init__(self, muster: Muster, knowledge: Knowledge, mana: int, seed: int) -> None:
        self._knowledge, self._dice, self.seed = knowledge, _SharedDice(seed), seed
        self.world, opening_dice = muster.world, Dice(seed)
        for command in muster.opening:
            self.world, _ = apply(self.world, command, opening_dice)
        self._least_mana: Mapping[str, int] = {
            key: max(0, self.world.characters[key].state.mana - mana) for key in muster.party
        }
        self.deeds: list[Deed] = []
        self.dropped: set[str] = set()
        # The HP that each of the party has taken off the other side.
        self.damage = dict.fromkeys(muster.party, 0)
        self.attacks, self.rounds = 0, 1
        self._decided: fights.Decision | None = None
        self._judge()

    @property
    def won(self) -> bool:
        return self._decided == "won"

    def _judge(self) -> None:
        fight, everyone = self.world.fight, self.world.characters.values()
        assert fight
        self.dropped.update([one.key for one in everyone if not one.is_fighting])
        self._decided = fights.decision(everyone, contested=True, awaited=fight.awaits_enemies)

    def _apply(self, command: Command) -> Sequence[events.Event] | None:
        self._dice.faces = []
        before = self.world
        try:
            self.world, happened = apply(before, command, self._dice)
        except Refusal:
            return None
        self.deeds.append(Deed(command, self._dice.faces))
        if self.world.trigger is not before.trigger and self.world.trigger and command is not _END_TURN:
            self._credit(before, command)
        return happened

    def _credit(self, before: World, command: Command) -> None:
        trigger = self.world.trigger
        assert trigger and before.fight
        dealer = trigger.attacker or before.fight.turn
        if isinstance(command, commands.Punish):
            dealer = command.actor
        if dealer not in self.damage:
            return
        for key in trigger.characters:
            was = before.characters.get(key)
            if was and was.build.npc:
                self.damage[dealer] += max(0, was.state.hp) - max(0, self.world.characters[key].state.hp)

    def attempt(self, command: Command) -> Sequence[events.Event] | None:
        """With whatever Reactions it draws. Once the fight is decided, nothing more is done."""
        if self._decided:
            return None
        before = self.world
        happened = self._apply(command)
        if happened is None or isinstance(command, _ASIDES):
            return happened
        if isinstance(command, commands.Attack):
            self.attacks += 1
            answers.react(self, self._knowledge, before, self._least_mana)
        elif isinstance(command, commands.Walk) and self.world.fight and self.world.fight.provoked:
            answers.punish(self, command.actor)
        if self.world.trigger is not before.trigger or isinstance(command, commands.Quit):
            self._judge()
        return happened

    def play(self) -> "Bout":
        assert self.world.fight
        first = self.world.fight.round
        while not self._decided and (fight := self.world.fight) and fight.round < first + MOST_ROUNDS:
            self.rounds, actor = fight.round - first + 1, self.world.characters[fight.turn]
            if actor.is_fighting and not fight.between:
                self._dice.hand_to(actor.key)
                policy = Monster if is_played_as_a_monster(actor) else Player
                least_mana = self._least_mana.get(actor.key, actor.state.mana)
                policy(self, self._knowledge, actor.key, least_mana).take_turn()
            if not self._decided:
                self._apply(_END_TURN)
                if self.world.trigger or fight.waves:
                    self._judge()
        return self
