"""One fight, played to its end by the real engine (ruling 131)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from praecli.core.dice import Dice
from praecli.core.errors import Refusal
from praecli.core.values import Value
from praecli.engine import commands, events
from praecli.engine.apply import apply
from praecli.engine.board.terrain import Terrain
from praecli.engine.commands import Command
from praecli.engine.world import World
from praecli.rules.character import turn
from praecli.rules.character.model import Character
from praecli.tactics import answers, monsters, repertoire
from praecli.tactics.arsenal import Arsenal
from praecli.tactics.party import Player

MOST_ROUNDS = 30
_ATTACKS = (commands.Strike, commands.Scold, commands.Blast)
_MOST_ACTIONS = 3


class Muster(Value):
    """Everyone in a fight that is about to begin, and where they stand."""

    characters: Mapping[str, Character]
    groups: Sequence[commands.Entrants]
    terrain: Terrain | None
    spaces: Mapping[str, int]

    @property
    def party(self) -> list[str]:
        return [key for group in self.groups if not group.throwaway for key in group.keys]

    def opening(self) -> list[Command]:
        """The commands that begin it."""
        join = commands.Join(self.groups)
        return [join, commands.LayMap(self.terrain), commands.Put(self.spaces)] if self.terrain else [join]


class Deed(NamedTuple):
    command: Command
    faces: Sequence[int]


class _WatchedDice(Dice):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.faces: list[int] = []

    def roll(self, count: int, sides: int = 10) -> list[int]:
        rolled = super().roll(count, sides)
        self.faces += rolled
        return rolled


class Simulator:
    """What is known of a muster before any of its fights. None of it depends on which have been played."""

    def __init__(self, muster: Muster, mana: int) -> None:
        self.muster, self.mana, self.knowledge = muster, mana, Arsenal(muster.characters)
        played = [key for key, one in muster.characters.items() if not one.npc and not one.build.attacks]
        self.repertoires = {key: repertoire.of(self.knowledge, key) for key in played}
        self.reactions = {key: known.reactions for key, known in self.repertoires.items() if known.reactions}

    def fight(self, seed: int) -> "Bout":
        bout = Bout(self, seed)
        bout.play()
        return bout


class Bout:
    """One fight, and what came of it."""

    dying_fight_on = False

    def __init__(self, simulator: Simulator, seed: int) -> None:
        self._simulator, self._dice = simulator, _WatchedDice(seed)
        self.world = World(simulator.muster.characters)
        for command in simulator.muster.opening():
            self.world, _ = apply(self.world, command, self._dice)
        self.deeds: list[Deed] = []
        self.dropped: set[str] = set()
        self._down: list[str] = []
        self._is_decided = False
        # The HP that each has taken off the other side.
        self.damage = dict.fromkeys(self.world.characters, 0)
        self.attacks, self.rounds, self.won = 0, 1, False

    def _apply(self, command: Command) -> Sequence[events.Event] | None:
        self._dice.faces = []
        before = self.world
        try:
            self.world, happened = apply(before, command, self._dice)
        except Refusal:
            return None
        self.deeds.append(Deed(command, self._dice.faces))
        if self.world.trigger is not before.trigger:
            self._credit(before, command)
        return happened

    def _credit(self, before: World, command: Command) -> None:
        trigger = self.world.trigger
        dealer = command.actor if isinstance(command, commands.Punish) else trigger and trigger.attacker
        for key in trigger.characters if trigger and dealer else ():
            was, now = before.characters[key], self.world.characters[key]
            if dealer and was.build.npc != before.characters[dealer].build.npc:
                self.damage[dealer] += max(0, was.state.hp) - max(0, now.state.hp)

    def attempt(self, command: Command) -> Sequence[events.Event] | None:
        """With whatever Reactions it draws."""
        before = self.world
        happened = self._apply(command)
        if happened is None or isinstance(command, commands.React | commands.Punish):
            return happened
        if isinstance(command, _ATTACKS):
            self.attacks += 1
            if self._simulator.reactions:
                were_up = [key for key in self._simulator.reactions if before.characters[key].state.hp > 0]
                answers.react(self, self._simulator.reactions, were_up)
        elif isinstance(command, commands.Walk) and self.world.fight and self.world.fight.provoked:
            answers.punish(self, command.actor)
        return happened

    def _is_over(self) -> bool:
        characters = self.world.characters
        down = [key for key, one in characters.items() if one.state.hp <= 0]
        if down != self._down:
            self._down, sides = down, {one.build.npc for one in characters.values() if one.state.hp > 0}
            self.dropped.update(down)
            self.won, self._is_decided = sides == {False}, len(sides) < 2
        return self._is_decided

    def _take_turn(self, key: str) -> None:
        simulator = self._simulator
        if key in simulator.repertoires:
            least_mana = simulator.muster.characters[key].state.mana - simulator.mana
            Player(self, simulator.knowledge, key, simulator.repertoires[key], least_mana).take_turn()
            return
        for _ in range(_MOST_ACTIONS):
            attacks = self.attacks
            monsters.take_turn(self, simulator.knowledge, key)
            actor = self.world.characters[key]
            if attacks == self.attacks or actor.state.hp <= 0 or not turn.left_of(actor, "action"):
                return

    def play(self) -> None:
        while not self._is_over() and (fight := self.world.fight) and fight.round <= MOST_ROUNDS:
            self.rounds = fight.round
            if self.world.characters[fight.turn].state.hp > 0:
                self._take_turn(fight.turn)
                if self._is_over():
                    return
            self._apply(commands.EndTurn())
