"""Rolling a check."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.parameters import (
    Flag,
    Names,
    Number,
    Texts,
    WholeParty,
    at_most_one,
)
from praecli.actions.rolling.checks import (
    CheckRequest,
    Rank,
    Tn,
    asked,
    attempt_of,
    attempt_to_roll,
    facts_of,
    result_of,
    result_with,
)
from praecli.actions.rolling.circumstances import Checking
from praecli.actions.session.current import Session
from praecli.core.errors import BadFile, Refusal, Usage
from praecli.core.names import fold
from praecli.core.values import replace
from praecli.results import rolls as results
from praecli.results.rolls import RollResult
from praecli.rules.character.model import Character
from praecli.rules.rolls import attempts
from praecli.rules.rolls.attempts import Attempt

_MOST_ROLLS = 10_000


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
    return result_of(character, made.attempted)


def _resent(session: Session, character: Character, attempt: Attempt, request: CheckRequest) -> None:
    if attempt.task:
        from praecli.actions.people import npcs

        npcs.resent(session, character, attempt.check, request.versus)


def _keep_jump(session: Session, jumper: Character, attempt: Attempt, succeeded: bool) -> None:
    """At a site, it is made in their next walk."""
    encounter = session.encounter
    if encounter.is_in_play and encounter.is_exploring and jumper.key in encounter.present:
        from praecli.rules.character import gaits

        session.save(gaits.having_rolled(jumper, attempt, succeeded))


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
            rolls.append(result_with(facts, attempted))
            if character and (after := attempts.afterwards(character, attempted)) is not character:
                character = session.save(after)
        if character and attempt.task == "jump" and times == 1:
            _keep_jump(session, character, attempt, attempted.outcome == "success")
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
    alone = len(rollers) == 1 and not party and times in (None, 1)
    rolls = []
    for character in rollers:
        try:
            if character and (reaction or alone):
                rolls.append(_roll_once(session, character, request, reaction))
            else:
                rolls += _rolls_of(session, character, request, times or 1)
        except Refusal as refusal:
            if not party or type(refusal) is not Refusal:
                raise
            from praecli.results.session import Skipped

            session.notes.append(Skipped(refusal.reason))
    if times is None and not party and len(rolls) == 1:
        return rolls[0]
    successes = [one for one in rolls if one.outcome == "success"]
    return results.Rolls(rolls, len(successes) if rolls and rolls[0].outcome else None)


def _fallen(session: Session, result: RollResult) -> RollResult:
    """A fall is Bludgeoning, and one that the passive value cancels needed no roll (rulings 7 and 138)."""
    from praecli.actions.session import worlds
    from praecli.engine import commands, events

    if result.fall_damage is None:
        raise Usage("--apply is for a fall, as in: prae roll acrobatics fall feet=30 --apply")
    amount = 0 if result.passive_suffices else result.fall_damage
    happened = worlds.run(session, commands.DealDamage([session.key()], amount))
    return replace(result, fall_damage=amount, dealt=worlds.the(events.Damaged, happened).dealt)


def roll(
    session: Session,
    *words: Annotated[str, Texts("SKILL [TASK [INPUT...]]")],
    tn: Tn = None,
    times: Annotated[int | None, Number("Roll this many times.", low=1, high=_MOST_ROLLS)] = None,
    party: WholeParty = False,
    rank: Rank = None,
    reaction: Annotated[bool, Flag("A Skilled Reaction: it spends the Reaction, and Impairs.")] = False,
    harmony: Annotated[Sequence[str], Names("NAME", "Those who share the roll through that ritual.")] = (),
    led: Annotated[bool, Flag("In Harmony, you act and they assist: no impairment is shared.")] = False,
    apply: Annotated[bool, Flag("Take the damage of a fall.")] = False,
    **how: Unpack[Checking],
) -> RollResult | results.Rolls | results.SharedRoll:
    """Roll a skill, or a task against its TN.

    prae roll lore --boosted
    prae roll lore --tn 9 --dice 7,7,3
    prae roll athletics jump spaces=3
    prae roll acrobatics fall feet=30 --apply
    """
    at_most_one(party=party, rank=rank, reaction=reaction, harmony=harmony)
    at_most_one(times=times, reaction=reaction, harmony=harmony)
    at_most_one(apply=apply, times=times, party=party, rank=rank, harmony=harmony)
    if led and not harmony:
        raise Usage("--led is for a roll in Harmony. Name the others with --harmony.")
    request = asked(words, how, tn, rank)
    if harmony:
        from praecli.actions.rituals.harmony import roll as roll_together

        return roll_together(session, request, harmony, led)
    if apply:
        return _fallen(session, _roll_once(session, session.character(), request, reaction))
    return _roll(session, request, times, party, reaction)
