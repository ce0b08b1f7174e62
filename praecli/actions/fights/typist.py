"""The engine's commands, as a table would have typed them."""

import re
from collections.abc import Callable, Iterable, Mapping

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


def _valued(flag: str, value: str | int | None) -> list[object]:
    """Nothing, where there is no value or it is 0."""
    return [flag, value] if value else []


def _declared(use: Use) -> str:
    """As it follows --with."""
    if use.points:
        return " ".join([use.name, *_points(use)])
    choices = ",".join(str(choice) for choice in (use.tier.option, use.spent) if choice)
    return f"{use.name}={choices}" if choices else use.name


def _choice(use: Use) -> list[object]:
    return [use.name, *_points(use), *_valued("--option", use.tier.option), *_valued("--cost", use.spent)]


class Typist:
    def __init__(self, handles: Mapping[str, str], space: Callable[[int], str] = str) -> None:
        """`handles` has the word for each of those whose key will not do."""
        self._handles, self.space = handles, space

    def who(self, key: str) -> str:
        return self._handles.get(key, key)

    def _each(self, flag: str, keys: Iterable[str]) -> list[str]:
        return [word for key in keys for word in (flag, self.who(key))]

    def _where(self, flag: str, space: int | None) -> list[str]:
        return [] if space is None else [flag, self.space(space)]

    def _blast(self, blast: commands.Blast) -> list[object]:
        words: list[object]
        if blast.natural:
            words = ["attack", blast.natural]
        else:
            words = ["blast", "--cast"]
            for name, count in blast.pattern.strings.items():
                words += _valued(f"--{name}", count)
            words += _valued("--power", blast.power)
        if blast.harden:
            words.append("--best")
        words += _valued("--element", blast.element)
        words += self._where("--at", blast.at)
        for space in blast.shaped:
            words += self._where("--shape", space)
        return [*words, *self._each("-t", blast.targets)]

    def _strike(self, strike: commands.Strike) -> list[object]:
        words: list[object] = ["strike"]
        if strike.qi:
            words += ["--qi", strike.qi]
        elif strike.weapon:
            words.append(strike.weapon)
        return [*words, "-t", self.who(strike.target or "")]

    def _attack(self, attack: commands.Strike | commands.Scold | commands.Blast) -> list[object]:
        match attack:
            case commands.Strike():
                words = self._strike(attack)
            case commands.Scold(targets=targets):
                words = ["scold", *self._each("-t", (target.key for target in targets))]
            case commands.Blast():
                words = self._blast(attack)
        for use in attack.uses:
            words += ["--with", _declared(use)]
        words += self._where("--place", attack.place)
        return [*words, *self._each("--ally", attack.allies), "-c", self.who(attack.attacker)]

    def words(self, command: commands.Command) -> list[object]:
        match command:
            case commands.Strike() | commands.Scold() | commands.Blast():
                return self._attack(command)
            case commands.Walk(actor, None, str(toward)):
                return ["move", self.who(actor), "--toward", self.who(toward)]
            case commands.Walk(actor, to, gait=gait):
                how = [] if gait == "pace" else [f"--{gait}"]
                return ["move", self.who(actor), self.space(to or 0), *how]
            case commands.SwingDoor(actor, at, opening):
                door = [] if at is None else [self.space(at)]
                return ["door", "open" if opening else "close", *door, "-c", self.who(actor)]
            case commands.UseAbility(actor, use, targets, allies, skill, at=at):
                aims = [*self._each("-t", targets), *self._each("--ally", allies)]
                more = [*_valued("--skill", skill), *self._where("--at", at)]
                return ["ability", *_choice(use), *aims, *more, "-c", self.who(actor)]
            case commands.React(actor, use, helping, cleanse):
                more = [*self._each("-t", helping), *_valued("--cleanse", cleanse)]
                return ["react", *_choice(use), *more, "-c", self.who(actor)]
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
