"""Using an ability on its own, or as a Reaction."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from praecli.actions.attacks import reporting
from praecli.actions.fights import uses
from praecli.actions.parameters import Common, Faces, Names, Number, People, Phrase, Targets, Text
from praecli.actions.rolling.checks import result_of
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.wellbeing.conditions import held_by
from praecli.actions.wellbeing.health import damage_result
from praecli.core.names import candidates_among, listed
from praecli.core.values import Flat, Sparse, replace
from praecli.engine import commands, events, notices
from praecli.engine.abilities import registry
from praecli.results.attacks import BlastResult, ScoldResult, StrikeResult
from praecli.results.health import DamageResult
from praecli.results.report import Mixed
from praecli.results.rolls import RollResult
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character

_Cost = Annotated[int | None, Number("The Momentum to spend, which picks the tier.")]
Answered = StrikeResult | ScoldResult | BlastResult | DamageResult


class AbilityResult(Mixed):
    name: str
    ability: str
    cost: int
    roll: Flat[RollResult | None] = None
    # An Illusion's.
    points: Sparse[int] = None
    detect_tn: Sparse[int] = None
    # A Weak Spot's, or those of an Illusion's attack.
    dice: Sparse[Sequence[int]] = None
    hit: Sparse[bool] = None
    # What a Reaction answered, as it now stands.
    blow: Sparse[Answered] = None


def _chosen(character: Character, name: str, *choices: str | int | None) -> Use:
    return uses.named(character, name, [str(choice) for choice in choices if choice is not None])


def _user(session: Session, ability: str) -> Character:
    """A friend knows whatever they are said to use."""
    user = session.open(session.anyone())
    if not user.is_friend:
        return user
    known = (session.book.abilities.match(ability, "ability"),)
    return session.assume(user.with_build(replace(user.build, abilities=known)))


def ability(
    session: Session,
    name: Annotated[str, Phrase("ABILITY")],
    *,
    cost: _Cost = None,
    option: Annotated[str | None, Text("TEXT", "Which of its uses, where it has several.")] = None,
    target: Targets = (),
    ally: Annotated[Sequence[str], Names("NAME", "The ally whom it helps, if it also has a target.")] = (),
    skill: Annotated[str | None, Text("SKILL", "The skill that it Boosts or Impairs.")] = None,
    at: Annotated[str | None, Text("SPACE", "The space that it is laid on, on a map.")] = None,
    marks: Annotated[int, Number("The Marks of an attack rolled without prae.", high=100)] = 0,
    **_common: Unpack[Common],
) -> AbilityResult:
    """Use a Talent, a Trick or an Arcana.

    It costs Momentum in a fight and mana outside one. With an attack, use that attack's --with instead.
    An Illusion's points follow its name, as in `illusion visual=1 touch=2 tn=1`.

    prae ability power stance -c bram
    prae ability cheer -t bram -c wren
    """
    character = _user(session, name)
    use = _chosen(character, name, option, cost)
    if registry.coded(use).react:
        return _answer(session, character, use, target)
    targets, allies = session.keys(target), session.keys(ally)
    skill = session.book.skills.match(skill, "skill") if skill else None
    space = None if at is None else uses.space(session, at)
    return _use(
        session, commands.UseAbility(character.key, use, targets, allies, skill, marks, space), option
    )


def _use(session: Session, command: commands.UseAbility, option: str | None = None) -> AbilityResult:
    character, use = session.open(command.actor), command.use
    if any(step.swaps for step in use.tier.steps):
        worlds.open_the_fight(session)
    happened = worlds.run(session, command)
    others = [tier.option for tier in use.ability.uses if tier.option and tier is not use.tier]
    if others and option is None and use.tier.option:
        session.notes.append(
            f"That was '{use.tier.option}'; --option also takes {listed(list(dict.fromkeys(others)), 'or')}."
        )
    result = AbilityResult(character.name, use.name, use.spent)
    if made := worlds.first(events.CheckMade, happened):
        result = replace(result, roll=result_of(made.character, made.attempted))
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
    if session.chosen is not None or candidates_among(ability, current.build.known):
        return current
    trigger = worlds.trigger(session)
    return session.open(trigger.targets[0]) if trigger and len(trigger.targets) == 1 else current


def react(
    session: Session,
    name: Annotated[str, Phrase("REACTION")],
    *,
    cost: _Cost = None,
    target: Annotated[
        Sequence[str], People("NAME", "Whom it helps: a friend, or one of several who were hurt.", "-t")
    ] = (),
    cleanse: Annotated[str | None, Text("HELD", "The condition that Shrug Off also ends.")] = None,
    reroll: Annotated[
        Sequence[int] | None, Faces("The dice that Tweak takes, if not those that missed.")
    ] = None,
    **_common: Unpack[Common],
) -> AbilityResult:
    """Amend the last attack or damage: Dodge, Shelter, Shrug Off, Tweak, Calm or Wink.

    prae react dodge -c wren
    """
    reactor, faces = _reactor(session, name), reroll or ()
    if cost is None and faces:
        cost = len(faces)
    use = _chosen(reactor, name, cost)
    if use.takes == "reaction" and not registry.coded(use).react:
        return _use(session, commands.UseAbility(reactor.key, use, session.keys(target)))
    return _answer(session, reactor, use, target, cleanse, faces)


def _answer(
    session: Session,
    reactor: Character,
    use: Use,
    helping: Sequence[str],
    cleansing: str | None = None,
    faces: Sequence[int] = (),
) -> AbilityResult:
    if trigger := worlds.trigger(session):
        for key in trigger.characters:
            session.open(key)
    if cleansing and registry.coded(use).cleanses:
        cleansing = held_by(reactor, cleansing)
    happened = worlds.run(session, commands.React(reactor.key, use, session.keys(helping), cleansing, faces))
    return AbilityResult(reactor.name, use.name, use.spent, blow=_answered(session, happened))


def _answered(session: Session, happened: Sequence[events.Event]) -> Answered | None:
    if strike := worlds.first(events.StrikeMade, happened):
        return reporting.strike_made(session, strike)
    if scold := worlds.first(events.ScoldMade, happened):
        return reporting.scold_made(session, scold)
    if blast := worlds.first(events.BlastCast, happened):
        return reporting.blast_cast(session, blast)
    return damage_result(session, happened) if worlds.first(events.Damaged, happened) else None
