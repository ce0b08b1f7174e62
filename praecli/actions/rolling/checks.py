"""From a check as someone asks for it to an attempt, and from an attempt to what is reported of it."""

import re
from collections.abc import Sequence
from typing import Annotated, cast

from praecli.actions.parameters import Number, at_most_one
from praecli.actions.rolling.circumstances import Checking, Circumstances, circumstances
from praecli.actions.session.current import Session
from praecli.core.errors import UnknownName, Usage
from praecli.core.names import fold, listed
from praecli.core.numbers import plain_if_any
from praecli.core.terms import Total
from praecli.core.values import Value, fields, replace
from praecli.results.rolls import CheckFacts, Passive, RollResult
from praecli.rules.character import conditions
from praecli.rules.character.model import Character
from praecli.rules.character.profiles import profile
from praecli.rules.rolls import checks
from praecli.rules.rolls.attempts import Attempt, Attempted
from praecli.rules.rolls.checks import Adjustments, Check
from praecli.rules.tables.book import Book
from praecli.rules.tables.words import Context

Tn = Annotated[int | None, Number("The target number.")]
Rank = Annotated[int | None, Number("A bare pool of 1 to 10 dice, with no sheet.", low=1, high=10)]


class CheckRequest(Value):
    """A skill, perhaps with a task and its inputs; or a bare rank."""

    words: Sequence[str]
    circumstances: Circumstances = Circumstances()
    tn: int | None = None
    context: Context | None = None
    versus: str | None = None
    rank: int | None = None


def asked(
    words: Sequence[str], how: Checking, tn: int | None = None, rank: int | None = None
) -> CheckRequest:
    context = cast(
        "Context | None", at_most_one(controlled=how.get("controlled"), dangerous=how.get("dangerous"))
    )
    return CheckRequest(words, circumstances(**how), tn, context, how.get("vs"), rank)


def skill_and_rest(book: Book, words: Sequence[str]) -> tuple[str, list[str]]:
    """The skill may be left out before a task that only one skill has."""
    if not words:
        raise Usage(
            f"Name a skill, or a bare pool with --rank N. The skills are {listed(list(book.skills))}."
        )
    try:
        return book.skills.match(words[0], "skill"), list(words[1:])
    except UnknownName:
        if re.match(r"\d*d\d", words[0]):
            raise Usage(
                f"Plain dice are `prae dice {words[0]}`, and a bare pool is `prae roll --rank N`."
            ) from None
        task = book.tasks.aliases.get(fold(words[0]), fold(words[0]))
        owners = [key.partition(" ")[0] for key in book.tasks if key.partition(" ")[2] == task]
        if len(owners) != 1:
            raise
        return owners[0], [task, *words[1:]]


def as_things_stand(session: Session, character: Character, adjust: Adjustments) -> Adjustments:
    """With what a fight and its map add. Without either, a roll does not wait for the engine."""
    is_seated = character.key in session.encounter.seated.keys
    is_on_a_map = is_seated and session.encounter.fight and session.encounter.fight.board
    if not is_on_a_map and not profile(character).minds_the_fight:
        return adjust
    from praecli.actions.session import worlds
    from praecli.engine.play import Play

    return Play(worlds.load(session), session.dice).for_check(character.key, adjust)


def attempt_of(session: Session, character: Character | None, request: CheckRequest) -> Attempt:
    book = session.book
    adjust = request.circumstances.adjustments(book)
    tn = None if request.tn is None else Total.of("given", request.tn)
    if character is None:
        if request.words[1:]:
            raise Usage("--rank is a bare pool, with no sheet for a task to read. Give --tn instead.")
        named = book.skills.match(request.words[0], "skill") if request.words else None
        return Attempt(checks.bare(book, request.rank or 1, named, adjust), tn, request.context or "common")
    skill, rest = skill_and_rest(book, request.words)
    adjust = as_things_stand(session, character, adjust)
    if rest:
        return _attempt_task(session, character, replace(request, words=rest), skill, adjust)
    if request.versus:
        raise Usage(
            f"--vs needs a task: `prae tn {skill}` lists them. For roll against roll, use `prae contest`."
        )
    return Attempt(checks.build(character, skill, adjust), tn, request.context or "common")


def attempt_to_roll(session: Session, character: Character, request: CheckRequest) -> Attempt:
    """As `attempt_of`, refusing the dead and someone who lacks the rank."""
    attempt = attempt_of(session, character, request)
    session.living([character], passing_over=False)
    checks.require_rank(character, attempt.check.skill)
    return attempt


def _attempt_task(
    session: Session, character: Character, request: CheckRequest, skill: str, adjust: Adjustments
) -> Attempt:
    from praecli.actions.rolling.task_inputs import read_task
    from praecli.rules.rolls import tasks

    task, inputs = read_task(session, character, skill, request.words, request.versus)
    if task.row is None and request.tn is not None:
        attempt = Attempt(checks.build(character, skill, adjust), Total(), task=task.name)
    else:
        attempt = tasks.attempt(character, task, inputs, adjust)
    if attempt.tn is not None and request.tn is not None:
        attempt = replace(attempt, tn=attempt.tn.replaced("given", request.tn), lacking=False)
    return replace(attempt, context=request.context or task.context)


def facts_of(character: Character | None, attempt: Attempt) -> CheckFacts:
    check = attempt.check
    return CheckFacts(
        name=character.name if character else None,
        skill=check.skill,
        task=attempt.task,
        context=attempt.context,
        attack=check.attack,
        pool=check.pool,
        modifier=check.modifier,
        critical_range=check.critical_range,
        passive=check.passive,
        tn=attempt.tn,
        chance=plain_if_any(attempt.chance),
        passive_suffices=attempt.passive_suffices,
        in_effect=conditions.labels(character, conditions.BRIEF) if character else [],
    )


def result_of(character: Character | None, attempted: Attempted) -> RollResult:
    return result_with(facts_of(character, attempted.attempt), attempted)


def result_with(facts: CheckFacts, attempted: Attempted) -> RollResult:
    """For many rolls of one check, whose facts are worked out once."""
    attempt, outcome = attempted.attempt, attempted.outcome
    fall = attempt.fall(attempted.roll.result.value) if attempt.fall and outcome else None
    consequence = attempt.on_failure if outcome in ("failure", "blunder") else None
    return RollResult(
        **fields(facts), **fields(attempted.roll), outcome=outcome, fall_damage=fall, consequence=consequence
    )


def passive_of(check: Check) -> Passive:
    return Passive(check.rank, check.pool, check.modifier, check.passive)
