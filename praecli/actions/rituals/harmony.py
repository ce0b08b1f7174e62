"""The roll that Harmony shares."""

from collections.abc import Sequence

from praecli.actions.rituals import running
from praecli.actions.rolling.checks import CheckRequest, attempt_of, attempt_to_roll, result_of
from praecli.actions.session.current import Session
from praecli.core.errors import Refusal
from praecli.core.values import replace
from praecli.results.friends import tell_to
from praecli.results.rolls import SharedRoll
from praecli.rules.character.model import Character
from praecli.rules.rolls import attempts
from praecli.rules.rolls.attempts import Attempt
from praecli.rules.rolls.harmony import shared_impairments
from praecli.rules.tables.words import BASIC


def _use_harmony(session: Session, people: Sequence[Character]) -> None:
    for caster in people:
        for label in caster.records.rituals:
            asked, priced = running.priced(caster, label)
            if asked.row.function != "harmony":
                continue
            if len(people) - 1 > priced.contributors:
                raise Refusal(
                    f"This Harmony joins {priced.contributors} besides {caster.name}, not {len(people) - 1}. "
                    "Name fewer, or cast it with encompass."
                )
            running.use_once(session, caster.key, label, priced.measures.get("uses", 1))
            return
    raise Refusal("None of them has Harmony running. Cast it first: prae ritual harmony --cast")


def _sharing(
    session: Session, one: Character, request: CheckRequest, own: Attempt, everyone: Sequence[Attempt]
) -> Attempt:
    lost = shared_impairments(own.check, [attempt.check for attempt in everyone])
    return attempt_of(session, one, replace(request, circumstances=replace(request.circumstances, dice=lost)))


def roll(session: Session, request: CheckRequest, names: Sequence[str], led: bool) -> SharedRoll:
    """A group action shares every impairment. One that is `led` does not, and its helpers need Basic rank."""
    leader = session.character()
    everyone = [leader, *(other for other in session.targets(names) if other.key != leader.key)]
    people = [one for one in everyone if not one.is_friend]
    each = [attempt_to_roll(session, one, request) for one in people]
    for one, attempt in zip(people, each, strict=True):
        if led and one is not leader and attempt.check.rank < BASIC:
            raise Refusal(f"{one.name} needs Basic rank in that skill to assist. Leave them out.")
    if not led:
        each = [_sharing(session, one, request, own, each) for one, own in zip(people, each, strict=True)]
    _use_harmony(session, everyone)
    rolled = [attempts.roll(attempt, session.dice) for attempt in each]
    best = max(rolled, key=lambda one: (one.outcome == "success", one.roll.result.value))
    rolls = []
    for one, attempted in zip(people, rolled, strict=True):
        rolls.append(result_of(one, attempted))
        session.save(attempts.afterwards(session.open(one.key), replace(attempted, outcome=best.outcome)))
    skill, result = best.attempt.check.skill or "", best.roll.result.value
    session.notes += [tell_to(one.name, "harmony", skill, result) for one in everyone if one.is_friend]
    return SharedRoll(best.roll.result, best.outcome, rolls)
