"""Roll against roll, and plain dice."""

from collections.abc import Sequence
from typing import Annotated, Literal, Unpack

from praecli.actions.parameters import Common, Faces, Flag, Phrase, Text
from praecli.actions.rolling.checks import CheckRequest, attempt_of, facts_of
from praecli.actions.rolling.circumstances import Contested, circumstances
from praecli.actions.session.current import Session
from praecli.core.dice import Dice, TypedDice
from praecli.core.errors import Usage
from praecli.core.expressions.rolling import Rolled, evaluate
from praecli.core.terms import Total
from praecli.core.values import fields, replace
from praecli.results.report import Result
from praecli.results.rolls import CheckFacts
from praecli.rules.character import health
from praecli.rules.character.model import Character
from praecli.rules.rolls import checks
from praecli.rules.rolls.checks import Roll

Decider = Literal["result", "marks", "rank", "defender"]


class ContestRoll(CheckFacts, Roll, kw_only=True):
    pass


class Contest(Result):
    winner: str | None
    decided_by: Decider | None
    rolls: Sequence[ContestRoll]


class DiceRolled(Rolled, Result):
    pass


def _rival_dice(
    session: Session, character: Character, ours: CheckRequest, faces: Sequence[int] | None
) -> Dice:
    """Typed faces beyond our own are theirs; with none to spare, their dice are random."""
    dice = session.dice
    if faces is not None:
        return TypedDice(0, faces)
    if isinstance(dice, TypedDice) and dice.given <= attempt_of(session, character, ours).check.pool.value:
        return Dice(dice.random.getrandbits(64))
    return dice


def contest(
    session: Session,
    skill: Annotated[str, Text("SKILL")],
    *,
    vs: Annotated[str | None, Text("NAME", "The other side, who defends unless it is a race.")] = None,
    vs_skill: Annotated[str | None, Text("SKILL", "Their skill, if it is another.")] = None,
    vs_dice: Annotated[Sequence[int] | None, Faces("Their real dice.")] = None,
    race: Annotated[bool, Flag("Both act: a tie goes to the higher rank, or stands.")] = False,
    **how: Unpack[Contested],
) -> Contest:
    """Roll against someone else's roll. Marks only break ties.

    prae contest athletics --vs bram --race
    prae contest sneak --vs bram --vs-skill awareness
    """
    if vs is None:
        raise Usage("A contest needs another side. Add --vs NAME.")
    ours, theirs = CheckRequest([skill], circumstances(**how)), CheckRequest([vs_skill or skill])
    actor, other = session.character(), session.target(vs)
    if actor.key == other.key:
        raise Usage(f"{actor.name} cannot be both sides of a contest. Name someone else with --vs.")
    their_dice = _rival_dice(session, actor, ours, vs_dice)
    rolls: list[ContestRoll] = []
    standings: list[tuple[int, ...]] = []
    for character, request, dice in ((actor, ours, session.dice), (other, theirs, their_dice)):
        if character.is_friend:
            from praecli.results.friends import tell_to

            skill = session.book.skills.match(request.words[0], "skill")
            session.notes.append(tell_to(character.name, "contest", skill, standings[0][0]))
            return Contest(None, None, rolls)
        health.require_alive(character)
        attempt = attempt_of(session, character, request)
        rolled = checks.read(attempt.check, dice.roll(attempt.check.pool.value))
        standings.append(checks.contest_order(attempt.check, rolled, race))
        without_marks = Total.of("highest", rolled.highest) + attempt.check.modifier
        rolls.append(
            ContestRoll(
                **fields(facts_of(character, attempt)), **fields(replace(rolled, result=without_marks))
            )
        )
        session.save(checks.after_rolling(character, attempt.check))
    if their_dice is not session.dice:
        their_dice.check_all_used()
    deciders: tuple[Decider, ...] = ("result", "marks", "rank")
    for decider, own, rivals in zip(deciders, standings[0], standings[1], strict=True):
        if own != rivals:
            return Contest(actor.name if own > rivals else other.name, decider, rolls)
    return Contest(None, None, rolls) if race else Contest(other.name, "defender", rolls)


def plain_dice(
    session: Session, expression: Annotated[str, Phrase("EXPRESSION")], **_common: Unpack[Common]
) -> DiceRolled:
    """Roll plain dice, with + - * / and brackets, and then any label.

    After the dice: kh3 or kl1 keeps, dl1 or dh1 drops, ! explodes, r1 rerolls (ro1 only once), and >=8 counts
    successes. ! and r may take a test too, as in !>=5 or ro<3. Division rounds down.

    prae dice 90+6d10
    prae dice 4d6kh3
    prae dice "(2d4+1)*3 coins"
    """

    return DiceRolled(**fields(evaluate(expression, session.dice)))
