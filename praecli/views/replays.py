"""A simulated fight as the commands that a table would have typed."""

import re
from collections.abc import Iterable, Iterator

from praecli.engine import commands
from praecli.results.encounters import Replay
from praecli.results.replays import Recording
from praecli.rules.character.abilities import Use


def _line(words: Iterable[object]) -> str:
    def quoted(word: str) -> str:
        escaped = re.sub(r'["\\]', r"\\\g<0>", word) if '"' in word else word
        return word if re.fullmatch(r"[\w=,:@.+-]+", word) else f'"{escaped}"'

    return " ".join(quoted(str(word)) for word in words)


class _Typist:
    def __init__(self, recording: Recording) -> None:
        self._party, self.space = recording.party, recording.terrain.grid.name

    def who(self, key: str) -> str:
        return self._party.get(key, key)

    def _each(self, flag: str, keys: Iterable[str]) -> list[str]:
        return [word for key in keys for word in (flag, self.who(key))]

    def _choice(self, use: Use) -> list[object]:
        option = ["--option", use.tier.option] if use.tier.option else []
        return [use.name, *option, *(["--cost", use.spent] if use.spent else [])]

    def _blast(self, blast: commands.Blast) -> Iterator[object]:
        yield from ["attack", blast.natural] if blast.natural else ["blast", "--cast"]
        for name, count in () if blast.natural else [*blast.pattern.strings.items(), ("power", blast.power)]:
            yield from [f"--{name}", count] if count else []
        yield from ["--best"] if blast.harden else []
        yield from ["--element", blast.element] if blast.element else []
        yield from [] if blast.at is None else ["--at", self.space(blast.at)]
        yield from (word for space in blast.shaped for word in ("--shape", self.space(space)))
        yield from self._each("-t", blast.targets)

    def _attack(self, attack: commands.Strike | commands.Scold | commands.Blast) -> Iterator[object]:
        match attack:
            case commands.Strike(target=target, weapon=weapon, qi=qi):
                yield from ["strike", *(["--qi", qi] if qi else [weapon]), "-t", self.who(target or "")]
            case commands.Scold(targets=targets):
                yield from ["scold", *self._each("-t", (target.key for target in targets))]
            case commands.Blast():
                yield from self._blast(attack)
        for use in attack.uses:
            choices = ",".join(str(choice) for choice in (use.tier.option, use.spent) if choice)
            yield from ["--with", f"{use.name}={choices}" if choices else use.name]
        yield from [*self._each("--ally", attack.allies), "-c", self.who(attack.attacker)]

    def words(self, command: commands.Command) -> list[object]:
        match command:
            case commands.Strike() | commands.Scold() | commands.Blast():
                return list(self._attack(command))
            case commands.Walk(actor, to, gait=gait):
                return [
                    "move",
                    self.who(actor),
                    self.space(to or 0),
                    *([] if gait == "pace" else [f"--{gait}"]),
                ]
            case commands.UseAbility(actor, use, targets, allies, at=at):
                aims = [*self._each("-t", targets), *self._each("--ally", allies)]
                aims += [] if at is None else ["--at", self.space(at)]
                return ["ability", *self._choice(use), *aims, "-c", self.who(actor)]
            case commands.React(actor, use, helping):
                return ["react", *self._choice(use), *self._each("-t", helping), "-c", self.who(actor)]
            case commands.Punish(actor, target):
                return ["punish", "-t", self.who(target or ""), "-c", self.who(actor)]
            case commands.Stabilize(actor, patient):
                return ["stabilize", self.who(patient), "-c", self.who(actor)]
            case commands.Convert(actor):
                return ["convert", "-c", self.who(actor)]
            case commands.StandUp(actor):
                return ["move", "--stand", "-c", self.who(actor)]
            case commands.EndTurn():
                return ["next"]
        raise LookupError(f"{type(command).__name__} has no words")


def scripted(recording: Recording) -> Replay:
    typist, grid = _Typist(recording), recording.terrain.grid
    lines: list[list[object]] = [["combat", "end"]] if recording.must_end_fight else []
    for one in recording.stock:
        lines.append(
            ["new", one.name, "--random", "--way", one.way, "--level", one.level, "--seed", one.seed]
        )
    party = ",".join(recording.party.values())
    lines.append(["encounter", "start", *recording.encounter, "-c", party, "--seed", recording.seed])
    if recording.spaces:
        places = (f"{typist.who(key)}={typist.space(space)}" for key, space in recording.spaces.items())
        lines += [["map", "new", f"{grid.width}x{grid.height}"], ["map", "place", *places]]
    for command, faces in recording.deeds:
        lines.append([*typist.words(command), *(["--dice", ",".join(map(str, faces))] if faces else [])])
    heading = f"# Fight {recording.number}, which the party {'wins' if recording.won else 'loses'}."
    return Replay(
        [f"{heading} It wounds them: `prae undo` afterwards.", *map(_line, lines)],
        recording.won,
        recording.hp,
    )


def script(result: Replay) -> list[str]:
    return list(result.script)
