"""Rolls, passive values, odds and contests."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Unpack

from praecli.actions.parameters import (
    Common,
    Faces,
    Flag,
    Names,
    Number,
    Phrase,
    Text,
    Texts,
    WholeParty,
    at_most_one,
)
from praecli.actions.rolling.checks import (
    CheckRequest,
    as_things_stand,
    asked,
    attempt_of,
    attempt_to_roll,
    facts_of,
    passive_of,
    result_of,
)
from praecli.actions.rolling.circumstances import Checking, Contested, Standing, circumstances
from praecli.actions.session.current import Session
from praecli.core.dice import Dice, TypedDice
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.names import fold
from praecli.core.numbers import plain
from praecli.core.terms import Total
from praecli.core.values import fields, replace
from praecli.results import rolls as results
from praecli.results.report import Party, one_or_party
from praecli.results.rolls import RollResult
from praecli.results.session import Skipped
from praecli.rules.character import health
from praecli.rules.character.model import Character
from praecli.rules.rolls import attempts, checks
from praecli.rules.rolls.attempts import Attempt
from praecli.rules.rolls.odds import SIDES

if TYPE_CHECKING:
    pass

# A modifier of a million must not list a million certainties.
_CERTAIN_RESULTS_LISTED = 30
_MOST_ROLLS = 10_000
_Passive = results.OnePassive | results.Passives


_Tn = Annotated[int | None, Number("The target number.")]
_Rank = Annotated[int | None, Number("A bare pool of 1 to 10 dice, with no sheet.", low=1, high=10)]


def _is_fighting(session: Session, key: str) -> bool:
    try:
        return session.in_fight(key)
    except BadFile as error:
        # A broken encounter must not keep anyone from rolling.
        session.warnings.append(error.reason)
        return False


def _roll_in_fight(session: Session, key: str, request: CheckRequest, reaction: bool) -> RollResult:
    from praecli.actions.session import worlds
    from praecli.engine import commands, events
    from praecli.engine.checks import chance_to_slip_away

    if reaction:
        worlds.run(session, commands.SkilledReaction(key))
    character = session.open(key)
    chance = chance_to_slip_away(character)
    if (
        chance
        and session.in_fight(chance.against)
        and request.versus is None
        and request.tn is None
        and "hide" in map(fold, request.words)
    ):
        request = replace(request, versus=chance.against)
    attempt = attempt_to_roll(session, character, request)
    versus = None
    if request.versus and attempt.task == "hide":
        versus = session.target(request.versus).key
    made = worlds.the(
        events.CheckMade, worlds.run(session, commands.MakeCheck(key, attempt, reaction, versus))
    )
    _resent(session, character, attempt, request)
    return result_of(facts_of(character, attempt), made.attempted)


def _resent(session: Session, character: Character, attempt: Attempt, request: CheckRequest) -> None:
    if attempt.task:
        from praecli.actions.people import npcs

        npcs.resent(session, character, attempt.check, request.versus)


def _rolls_of(
    session: Session, character: Character | None, request: CheckRequest, times: int
) -> list[RollResult]:
    rolls: list[RollResult] = []
    while len(rolls) < times:
        attempt = (
            attempt_to_roll(session, character, request) if character else attempt_of(session, None, request)
        )
        if character and attempt.task == "hide" and not session.overruled:
            from praecli.rules.character.abilities import require_unbarred

            require_unbarred(character, "Hide", {"action"})
        facts, before = facts_of(character, attempt), character
        # The check stays the same until a roll changes the roller, as by using up a Short condition.
        while len(rolls) < times and character is before:
            attempted = attempts.roll(attempt, session.dice)
            rolls.append(result_of(facts, attempted))
            if character and (after := attempts.afterwards(character, attempted)) is not character:
                character = session.save(after)
        if before and times == 1:
            _resent(session, before, attempt, request)
    return rolls


def _roll_once(session: Session, character: Character, request: CheckRequest, reaction: bool) -> RollResult:
    if reaction or _is_fighting(session, character.key):
        return _roll_in_fight(session, character.key, request, reaction)
    result = _rolls_of(session, character, request, 1)[0]
    if character.state.portent:
        from praecli.actions.rituals import portent

        after = session.open(character.key).state
        portent.remember(session, portent.LastRoll(character.key, request, character.state, after))
    return result


def _roll(
    session: Session, request: CheckRequest, times: int | None, party: bool, reaction: bool
) -> RollResult | results.Rolls:
    rollers: Sequence[Character | None] = [None] if request.rank else session.selected(party)
    rolls, alone = [], len(rollers) == 1 and not party and times in (None, 1)
    for character in rollers:
        try:
            if character and (reaction or alone):
                rolls.append(_roll_once(session, character, request, reaction))
            else:
                rolls += _rolls_of(session, character, request, times or 1)
        except Refusal as refusal:
            if not party or type(refusal) is not Refusal:
                raise
            session.notes.append(Skipped(refusal.reason))
    if times is None and not party and len(rolls) == 1:
        return rolls[0]
    successes = [one for one in rolls if one.outcome == "success"]
    return results.Rolls(rolls, len(successes) if rolls and rolls[0].outcome else None)


def roll(
    session: Session,
    *words: Annotated[str, Texts("SKILL [TASK [INPUT...]]")],
    tn: _Tn = None,
    times: Annotated[int | None, Number("Roll this many times.", low=1, high=_MOST_ROLLS)] = None,
    party: WholeParty = False,
    rank: _Rank = None,
    reaction: Annotated[bool, Flag("A Skilled Reaction: it spends the Reaction, and Impairs.")] = False,
    harmony: Annotated[Sequence[str], Names("NAME", "Those who share the roll through that ritual.")] = (),
    led: Annotated[bool, Flag("In Harmony, you act and they assist: no impairment is shared.")] = False,
    **how: Unpack[Checking],
) -> RollResult | results.Rolls | results.SharedRoll:
    """Roll a skill, or a task against its TN.

    prae roll lore --boosted
    prae roll lore --tn 9 --dice 7,7,3
    prae roll athletics jump spaces=3
    """
    at_most_one(party=party, rank=rank, reaction=reaction, harmony=harmony)
    at_most_one(times=times, reaction=reaction, harmony=harmony)
    if led and not harmony:
        raise Usage("--led is for a roll in Harmony. Name the others with --harmony.")
    request = asked(words, how, tn, rank)
    if harmony:
        from praecli.actions.rituals.harmony import roll as roll_together

        return roll_together(session, request, harmony, led)
    return _roll(session, request, times, party, reaction)


def passive(
    session: Session,
    *words: Annotated[str, Texts("SKILL [TASK [INPUT...]]")],
    party: WholeParty = False,
    **how: Unpack[Standing],
) -> _Passive | Party[_Passive]:
    """The value that you may take instead of rolling.

    prae passive
    prae passive awareness --party
    """
    request = CheckRequest(words, circumstances(**how))
    rows: list[_Passive] = []
    for character in session.selected(party):
        if request.words:
            check = attempt_of(session, character, request).check
            rows.append(
                results.OnePassive(**fields(passive_of(check)), name=character.name, skill=check.skill or "")
            )
        else:
            adjust = as_things_stand(session, character, request.circumstances.adjustments(session.book))
            skills = {
                skill: passive_of(checks.build(character, skill, adjust)) for skill in session.book.skills
            }
            rows.append(results.Passives(character.name, skills=skills))
    return one_or_party(rows, party)


def odds(
    session: Session,
    *words: Annotated[str, Texts("SKILL [TASK [INPUT...]]")],
    tn: _Tn = None,
    rank: _Rank = None,
    **how: Unpack[Checking],
) -> results.Odds:
    """The exact chance of each result.

    prae odds lore --tn 12
    prae odds --rank 4 --cr 1
    """
    request = asked(words, how, tn, rank)
    character = None if request.rank else session.character()
    attempt = attempt_of(session, character, request)
    check, outcomes = attempt.check, attempt.check.outcomes()
    possible = [check.result(highest, marks, attempt.controlled) for highest, marks, _ in outcomes]
    lowest = max(min(1, *possible), min(possible) - _CERTAIN_RESULTS_LISTED)
    return results.Odds(
        **fields(facts_of(character, attempt)),
        mean_marks=plain(check.share(sum(marks * ways for _, marks, ways in outcomes))),
        at_least={tn: plain(check.chance(tn, attempt.controlled)) for tn in range(lowest, max(possible) + 1)},
        highest_at_least={
            face: plain(check.share(sum(ways for highest, _, ways in outcomes if highest >= face)))
            for face in range(1, SIDES + 1)
        },
    )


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
) -> results.Contest:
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
    rolls: list[results.ContestRoll] = []
    standings: list[tuple[int, ...]] = []
    for character, request, dice in ((actor, ours, session.dice), (other, theirs, their_dice)):
        if character.is_friend:
            from praecli.results.friends import TellTo

            skill = session.book.skills.match(request.words[0], "skill")
            session.notes.append(TellTo(character.name, "contest", skill, standings[0][0]))
            return results.Contest(None, None, rolls)
        health.require_alive(character)
        attempt = attempt_of(session, character, request)
        rolled = checks.read(attempt.check, dice.roll(attempt.check.pool.value))
        standings.append(checks.contest_order(attempt.check, rolled, race))
        without_marks = Total.of("highest", rolled.highest) + attempt.check.modifier
        rolls.append(
            results.ContestRoll(
                **fields(facts_of(character, attempt)), **fields(replace(rolled, result=without_marks))
            )
        )
        session.save(checks.after_rolling(character, attempt.check))
    if their_dice is not session.dice:
        their_dice.check_all_used()
    deciders: tuple[results.Decider, ...] = ("result", "marks", "rank")
    for decider, own, rivals in zip(deciders, standings[0], standings[1], strict=True):
        if own != rivals:
            return results.Contest(actor.name if own > rivals else other.name, decider, rolls)
    return results.Contest(None, None, rolls) if race else results.Contest(other.name, "defender", rolls)


def plain_dice(
    session: Session, expression: Annotated[str, Phrase("EXPRESSION")], **_common: Unpack[Common]
) -> results.DiceRolled:
    """Roll plain dice, with + - * / and brackets, and then any label.

    After the dice: kh3 or kl1 keeps, dl1 or dh1 drops, ! explodes, r1 rerolls (ro1 only once), and >=8 counts
    successes. Division rounds down.

    prae dice 90+6d10
    prae dice 4d6kh3
    prae dice "(2d4+1)*3 coins"
    """
    from praecli.core.expressions.rolling import evaluate

    return results.DiceRolled(**fields(evaluate(expression, session.dice)))
