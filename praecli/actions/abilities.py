"""Using an ability on its own, or as a Reaction."""

from collections.abc import Sequence

from praecli.actions import uses
from praecli.actions.attacks import reporting
from praecli.actions.checks import facts_of, result_of
from praecli.actions.conditions import held_by
from praecli.actions.health import damage_result
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.names import candidates, listed
from praecli.core.values import Value, replace
from praecli.engine import commands, events, notices
from praecli.engine.abilities import registry
from praecli.results.abilities import AbilityResult, Answered
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character


class AbilityRequest(Value):
    name: str
    cost: int | None = None
    option: str | None = None
    targets: Sequence[str] = ()
    allies: Sequence[str] = ()
    skill: str | None = None
    marks: int = 0
    # Those of the dice that Tweak rolls again.
    faces: Sequence[int] = ()
    at: str | None = None

    def use(self, character: Character) -> Use:
        choices = [str(choice) for choice in (self.option, self.cost) if choice is not None]
        return uses.named(character, self.name, choices)


def _user(session: Session, ability: str) -> Character:
    """A friend knows whatever they are said to use."""
    user = session.open(session.anyone())
    if not user.is_friend:
        return user
    known = (session.book.abilities.match(ability, "ability"),)
    return session.assume(user.with_build(replace(user.build, abilities=known)))


def ability(session: Session, request: AbilityRequest) -> AbilityResult:
    character = _user(session, request.name)
    use = request.use(character)
    if registry.coded(use).react:
        return _answer(session, character, use, request, None)
    return _use(session, character, use, request)


def _use(session: Session, character: Character, use: Use, request: AbilityRequest) -> AbilityResult:
    targets, allies = session.keys(request.targets), session.keys(request.allies)
    skill = session.book.skills.match(request.skill, "skill") if request.skill else None
    at = None if request.at is None else uses.space(session, request.at)
    if any(step.swaps for step in use.tier.steps):
        worlds.open_the_fight(session)
    happened = worlds.run(
        session, commands.UseAbility(character.key, use, targets, allies, skill, request.marks, at)
    )
    others = [tier.option for tier in use.ability.uses if tier.option and tier is not use.tier]
    if others and request.option is None and use.tier.option:
        session.notes.append(
            f"That was '{use.tier.option}'; --option also takes {listed(list(dict.fromkeys(others)), 'or')}."
        )
    result = AbilityResult(character.name, use.name, use.spent)
    if made := worlds.first(events.CheckMade, happened):
        result = replace(
            result, roll=result_of(facts_of(made.character, made.attempted.attempt), made.attempted)
        )
    if illusion := worlds.first(notices.IllusionCast, happened):
        result = replace(result, points=illusion.points, detect_tn=illusion.made.detect_tn)
    if struck := worlds.first(notices.IllusionStruck, happened):
        result = replace(result, dice=struck.dice, hit=struck.hit)
    if weak_spot := worlds.first(notices.WeakSpotFound, happened):
        result = replace(result, dice=[weak_spot.face])
    return result


def _reactor(session: Session, ability: str) -> Character:
    """The current character or, if they lack the ability and nobody was chosen, the trigger's one target."""
    current = _user(session, ability)
    if session.chosen is not None or candidates(ability, ((name, name) for name in current.build.known)):
        return current
    trigger = worlds.trigger(session)
    return session.open(trigger.targets[0]) if trigger and len(trigger.targets) == 1 else current


def react(session: Session, request: AbilityRequest, cleansing: str | None) -> AbilityResult:
    reactor = _reactor(session, request.name)
    use = request.use(reactor)
    if use.takes == "reaction" and not registry.coded(use).react:
        return _use(session, reactor, use, request)
    return _answer(session, reactor, use, request, cleansing)


def _answer(
    session: Session, reactor: Character, use: Use, request: AbilityRequest, cleansing: str | None
) -> AbilityResult:
    trigger = worlds.trigger(session)
    for key in trigger.characters if trigger else ():
        session.open(key)
    if cleansing and registry.coded(use).cleanses:
        cleansing = held_by(reactor, cleansing)
    happened = worlds.run(
        session, commands.React(reactor.key, use, session.keys(request.targets), cleansing, request.faces)
    )
    return AbilityResult(reactor.name, use.name, use.spent, blow=_answered(session, happened))


def _answered(session: Session, happened: Sequence[events.Event]) -> Answered | None:
    if strike := worlds.first(events.StrikeMade, happened):
        return reporting.strike_made(session, strike)
    if scold := worlds.first(events.ScoldMade, happened):
        return reporting.scold_made(session, scold)
    if blast := worlds.first(events.BlastCast, happened):
        return reporting.blast_cast(session, blast)
    return damage_result(session, happened) if worlds.first(events.Damaged, happened) else None
