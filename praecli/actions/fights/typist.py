"""The engine's commands, as a table would have typed them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.engine import commands
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character


def line(words: Iterable[object]) -> str:
    def quoted(word: str) -> str:
        escaped = re.sub(r'["\\]', r"\\\g<0>", word) if '"' in word else word
        return word if re.fullmatch(r"[\w=,:@.+-]+", word) else f'"{escaped}"'

    return " ".join(quoted(str(word)) for word in words)


def _points(use: Use) -> list[str]:
    return [f"{name}={count}" for name, count in use.points.items()]


class Typist:
    def __init__(self, handles: Mapping[str, str], space: Callable[[int], str] = str) -> None:
        """`handles` has the word for each of those whose key will not do."""
        self._handles, self.space = handles, space

    def who(self, key: str) -> str:
        return self._handles.get(key, key)

    def _each(self, flag: str, keys: Iterable[str]) -> list[str]:
        return [word for key in keys for word in (flag, self.who(key))]

    def _choice(self, use: Use) -> list[object]:
        option = ["--option", use.tier.option] if use.tier.option else []
        return [use.name, *_points(use), *option, *(["--cost", use.spent] if use.spent else [])]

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
                yield "strike"
                yield from ["--qi", qi] if qi else filter(None, [weapon])
                yield from ["-t", self.who(target or "")]
            case commands.Scold(targets=targets):
                yield from ["scold", *self._each("-t", (target.key for target in targets))]
            case commands.Blast():
                yield from self._blast(attack)
        for use in attack.uses:
            choices = ",".join(str(choice) for choice in (use.tier.option, use.spent) if choice)
            named = f"{use.name}={choices}" if choices else use.name
            yield from ["--with", " ".join([use.name, *_points(use)]) if use.points else named]
        yield from [] if attack.place is None else ["--place", self.space(attack.place)]
        yield from [*self._each("--ally", attack.allies), "-c", self.who(attack.attacker)]

    def words(self, command: commands.Command) -> list[object]:
        match command:
            case commands.Strike() | commands.Scold() | commands.Blast():
                return list(self._attack(command))
            case commands.Walk(actor, None, str(toward)):
                return ["move", self.who(actor), "--toward", self.who(toward)]
            case commands.Walk(actor, to, gait=gait):
                return [
                    "move",
                    self.who(actor),
                    self.space(to or 0),
                    *([] if gait == "pace" else [f"--{gait}"]),
                ]
            case commands.SwingDoor(actor, at, opening):
                door = [] if at is None else [self.space(at)]
                return ["door", "open" if opening else "close", *door, "-c", self.who(actor)]
            case commands.UseAbility(actor, use, targets, allies, skill, at=at):
                aims = [*self._each("-t", targets), *self._each("--ally", allies)]
                aims += ["--skill", skill] if skill else []
                aims += [] if at is None else ["--at", self.space(at)]
                return ["ability", *self._choice(use), *aims, "-c", self.who(actor)]
            case commands.React(actor, use, helping, cleanse):
                aims = [*self._each("-t", helping), *(["--cleanse", cleanse] if cleanse else [])]
                return ["react", *self._choice(use), *aims, "-c", self.who(actor)]
            case commands.Force(source, subject, kind, spaces, to):
                where = [] if to is None else [f"@{self.space(to)}"]
                return ["move", self.who(subject), *where, f"--{kind}", spaces, "-c", self.who(source)]
            case commands.SetOffSigil(actor, pattern):
                return ["blast", "--sigil", "--wide", pattern.wide, "-c", self.who(actor)]
            case commands.Quit(key, how):
                return ["combat", "flee" if how == "fled" else "yield", self.who(key)]
            case commands.Punish(actor, target):
                return ["punish", "-t", self.who(target or ""), "-c", self.who(actor)]
            case commands.Stabilize(actor, patient):
                return ["stabilize", self.who(patient), "-c", self.who(actor)]
            case commands.Convert(actor) | commands.Defend(actor) | commands.Move(actor):
                return [type(command).__name__.lower(), "-c", self.who(actor)]
            case commands.Cleanse(actor, condition, focus):
                return ["cleanse", condition, *(["--focus"] if focus else []), "-c", self.who(actor)]
            case commands.MakeCheck(actor, attempt, versus=str(versus)):
                return [
                    "roll",
                    attempt.check.skill,
                    attempt.task,
                    "--vs",
                    self.who(versus),
                    "-c",
                    self.who(actor),
                ]
            case commands.StandUp(actor):
                return ["move", "--stand", "-c", self.who(actor)]
            case commands.EndTurn():
                return ["next"]
        raise LookupError(f"{type(command).__name__} has no words")


def handle(session: Session, member: Character) -> str:
    """A word that means this character and nobody else."""
    try:
        return member.key if session.roster.find(member.key) == member.key else member.name
    except Refusal:
        return member.key
