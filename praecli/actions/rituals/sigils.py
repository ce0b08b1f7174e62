"""Setting off a Sigil (lines 4035 to 4100)."""

from collections.abc import Sequence
from shlex import quote

from praecli.actions.rituals import running
from praecli.actions.rolling.checks import CheckRequest, attempt_of, result_of
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.timekeeping import timers
from praecli.actions.wellbeing import health
from praecli.core.errors import Refusal
from praecli.core.names import counted, listed, title
from praecli.core.values import replace
from praecli.engine import commands
from praecli.engine.refusals import Overrulable
from praecli.results import rituals as results
from praecli.results.friends import tell_to
from praecli.results.health import DamageTaken
from praecli.results.rolls import RollResult
from praecli.rules.character import derived
from praecli.rules.character.health import require_alive, restore_category
from praecli.rules.downtime.clock import MINUTE, ROUND
from praecli.rules.rituals.sigils import Explosion, explosion
from praecli.rules.rolls import attempts

# What stays in the area, by the measure that gives its minutes.
_LEFT = {"minutes of fire": "conflagration", "minutes of stone": "rising spire"}


def _area(session: Session, at: str, radius: int) -> tuple[Sequence[int], list[str]]:
    """Its spaces on the map, and who is in them, the nearest first."""
    from praecli.actions.board import spaces
    from praecli.engine.board import areas

    survey, centre = spaces.scene(session).survey(), spaces.aimed_at(session, at)
    area, distances = areas.around(survey.board.terrain, centre, radius), survey.board.grid.distances(centre)
    return area, sorted(areas.caught(survey, area), key=lambda key: distances[survey.board.places[key].at])


def _note_touch(session: Session, key: str, label: str, toucher: str) -> None:
    """The same creature cannot set it off twice within a minute."""
    entry, clock = session.open(key).records.rituals[label], session.time.clock
    if clock is None:
        return
    lately = {who: moment for who, moment in entry.touched.items() if clock.now - moment < MINUTE}
    if toucher in lately and not session.overruled:
        raise Refusal(
            Overrulable(
                f"{session.name(toucher)} set off {title(label)} less than a minute ago, "
                "and cannot again yet."
            )
        )
    running.keep(session, key, label, replace(entry, touched={**lately, toucher: clock.now}))


def _prolong(session: Session, caster: str, key: str, burst: Explosion) -> RollResult | None:
    """A victim rolls Tinkering, and suffers a round more for each point by which it fails."""
    victim = session.open(key)
    if burst.resist_tn is None or victim.is_friend or derived.is_dead(victim):
        return None
    attempt = attempt_of(session, victim, CheckRequest(["tinkering"], tn=burst.resist_tn))
    attempted = attempts.roll(attempt, session.dice)
    session.save(attempts.afterwards(victim, attempted))
    if (rounds := burst.resist_tn - attempted.roll.result.value) > 0:
        for condition in burst.prolonged:
            worlds.run(session, commands.AddCondition([key], condition, caster, 1 + rounds))
        session.notes.append(
            f"It holds {victim.name} for {counted(rounds, 'more round')}. "
            f"1 mana passes the check instead: prae resist sigil -c {quote(victim.name)}"
        )
    return result_of(victim, attempted)


def _help(session: Session, key: str, burst: Explosion) -> None:
    require_alive(session.open(key))
    if burst.does == "heal":
        worlds.run(session, commands.Heal([key], burst.amount))
    elif session.open(key).is_friend:
        session.notes.append(tell_to(session.name(key), "restore"))
    else:
        session.save(restore_category(session.open(key)))


def _go_off(session: Session, caster: str, victims: Sequence[str], burst: Explosion) -> Sequence[DamageTaken]:
    """Gives the damage of the explosion itself."""
    hurt: Sequence[DamageTaken] = []
    if burst.does == "damage":
        events = worlds.run(session, commands.DealDamage(victims, burst.amount, burst.damage_type, area=True))
        hurt = health.damage_result(session, events).targets
    else:
        _help(session, victims[0], burst)
    if burst.burning:
        worlds.run(session, commands.DealDamage(victims, burst.burning, "pure"))
    for condition in burst.conditions:
        worlds.run(session, commands.AddCondition(victims, condition, caster))
    return hurt


def _stone_rises(minutes: int, names: Sequence[str]) -> str:
    said = f"Stone fills the area for {counted(minutes, 'minute')}."
    return f"{said} It pushes out {listed(names)}, each to a space that they choose." if names else said


def set_off(session: Session, label: str, names: Sequence[str], at: str | None) -> results.SigilSetOff:
    """The first one named, or else the nearest, is whoever touched it."""
    caster = session.character()
    asked, priced = running.priced(caster, label)
    burst = explosion(asked, priced, caster.build.rank(asked.row.skill or "tinkering"))
    area, caught = _area(session, at, burst.radius) if at else ((), [])
    victims = list(dict.fromkeys([*session.keys(names), *caught]))
    hurt: Sequence[DamageTaken] = []
    if victims:
        _note_touch(session, caster.key, label, victims[0])
        hurt = _go_off(session, caster.key, victims, burst)
    checks = [_prolong(session, caster.key, key, burst) for key in victims]
    rolls = [check for check in checks if check]
    for measure, kind in _LEFT.items():
        if minutes := priced.measures.get(measure):
            timers.start(session, "remnant", caster.key, title(kind), minutes * MINUTE)
            rounds, damage = minutes * MINUTE // ROUND, burst.burning
            if session.book.zones[kind].solid:
                damage = 0
                session.notes.append(_stone_rises(minutes, [session.name(key) for key in victims]))
            if area:
                worlds.run(session, commands.LeaveBehind(caster.key, kind, area, rounds, damage))
    running.use_once(session, caster.key, label, priced.measures.get("triggers", 1))
    return results.SigilSetOff(
        caster.name,
        label,
        burst.does,
        burst.amount,
        burst.damage_type,
        burst.burning,
        burst.resist_tn,
        hurt,
        rolls,
    )
