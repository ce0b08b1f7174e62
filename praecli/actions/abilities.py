"""Using an ability, on its own or with an attack."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from praecli.actions import blows, steps
from praecli.actions.extras import Extras
from praecli.actions.rolls import Attempt, described, set_up, thrown
from praecli.actions.session.current import Session
from praecli.actions.steps import Cast
from praecli.core.errors import Refusal, Usage
from praecli.core.names import listed, title
from praecli.core.terms import Report
from praecli.rules.character import abilities, effects, resources
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import NOTHING, Situation
from praecli.rules.character.model import Character, Condition
from praecli.rules.rolls import checks

REACTIONS = ("dodge", "shelter", "shrug off", "calm", "wink", "tweak")


class Request(NamedTuple):
    name: str
    cost: int | None = None
    option: str | None = None
    targets: Sequence[str] = ()
    allies: Sequence[str] = ()
    skill: str | None = None
    marks: int = 0

    def use(self, character: Character) -> Use:
        choices = [str(choice) for choice in (self.option, self.cost) if choice is not None]
        return abilities.choose(character, abilities.find(character, self.name), choices)


def pay_for(session: Session, key: str, use: Use, attack: Situation = NOTHING) -> None:
    """With an attack, an Arcana shares its Action, and a Trick that is an attack takes its place."""
    character, in_fight = session.open(key), session.in_fight(key)
    abilities.require_allowed(character, use)
    fighting = in_fight or character.state.momentum > 0
    if "peace" in use.row(character).get("needs", ()) and in_fight:
        raise Refusal(
            f"That use of {use.label(character)} is for outside a fight. Wait for `prae combat end`."
        )
    character = abilities.pay(character, use, fighting, attack)
    if not (attack and (use.takes(character) == "action" or use.row(character).get("needs"))):
        character = abilities.take_part_of_turn(character, use.takes(character), in_fight)
    if not fighting and use.row(character).get("cost"):
        session.notes.append(
            f"Outside a fight, {use.label(character)} costs 1 mana at its lowest tier (a house ruling)."
        )
    session.save(character)


def begin(session: Session, use: Use, cast: Cast) -> None:
    """What a use does at once."""
    character = session.open(cast.actor)
    row, label = use.row(character), use.label(character)
    steps.apply(session, label, row.get("steps", ()), cast)
    if "says" in row:
        steps.say(session, label, row["says"], character)
    touched = "steps" not in row or any(step.get("to") == "ally" for step in row["steps"])
    if touched and use.ability(character)["kind"] == "trick":
        for source in effects.sources(character):
            following = [step for step in source.row.get("after", ()) if "trick" in step.get("when", ())]
            steps.apply(session, source.label, following, cast._replace(situation={"trick": 1}))


def ability(session: Session, request: Request) -> Report:
    character = session.character()
    use = request.use(character)
    row, label = use.row(character), use.label(character)
    if row.get("function") in REACTIONS:
        from praecli.actions.reactions import react

        return react(session, request, None)
    attacks = [need for need in row.get("needs", ()) if need in ("strike", "blast", "scold", "melee")]
    if attacks and ("after" in row or "function" in row):
        attack = attacks[0].replace("melee", "strike")
        raise Usage(f'{label} is part of a {title(attack)}. Use: prae {attack} --with "{use.name}"')
    targets = [target.key for target in session.targets(request.targets)]
    allies = [ally.key for ally in session.targets(request.allies)]
    reaches = {step.get("to") for step in (*row.get("steps", ()), *row.get("after", ()))}
    if not reaches & {"target", "hit", "damaged"}:
        allies = allies or targets
    if "ally" in reaches and character.key in allies and not reaches & {"us", "friend"}:
        raise Refusal(f"{label} is for an ally, not for {character.name}. Name someone else.")
    skill = request.skill and session.book.match("skills", request.skill, "skill")
    situation = {"hit": 1, "marks": request.marks}
    cast = Cast(character.key, situation, targets, allies, dict.fromkeys(targets, 1), targets, skill)
    pay_for(session, character.key, use)
    begin(session, use, cast)
    steps.apply(session, label, row.get("after", ()), cast)
    report = perform(session, use, cast)
    options = [
        other["option"] for other in use.ability(character)["uses"] if "option" in other and other is not row
    ]
    if options and request.option is None and "option" in row:
        session.notes.append(
            f"That was '{row['option']}'; --option also takes {listed(dict.fromkeys(options), 'or')}."
        )
    return {"name": character.name, "ability": use.name, "cost": use.spent} | report


def perform(session: Session, use: Use, cast: Cast) -> Report:
    function = _FUNCTIONS.get(use.row(session.open(cast.actor)).get("function", ""))
    return function(session, use, cast) if function else {}


def _vanish(session: Session, use: Use, cast: Cast) -> Report:
    character = session.open(cast.actor)
    versus = next(iter(cast.targets), None)
    setup = set_up(session, character, Attempt(["sneak", "hide"], Extras(impaired=1), versus=versus))
    if versus is None:
        setup = setup._replace(tn=None)
        session.notes.append("The TN is 10 plus their passive Awareness. With -t NAME, prae settles it.")
    roll = described(character, setup) | thrown(setup, session.dice)
    session.save(checks.after_rolling(character, setup.check))
    if versus:
        steps.settle_hiding(session, cast.actor, roll["outcome"])
    return roll


def _illusion(session: Session, use: Use, cast: Cast) -> Report:
    tn = session.open(cast.actor).rank("deception")
    session.notes.append(
        f"Illusion: {use.spent} points to spend. Seeing through it is TN {tn}, plus what they add."
    )
    return {"points": use.spent, "detect_tn": tn}


def _weak_spot(session: Session, use: Use, cast: Cast) -> Report:
    faces = session.dice.roll(1)
    for key in cast.targets[:1]:
        steps.inflict(session, key, Condition("combat", "weak spot", faces[0]), cast.actor)
    session.notes.append(f"Weak Spot: an attack that shows a {faces[0]} deals that enemy 1 more.")
    return {"dice": faces}


def _quick_draw(session: Session, use: Use, cast: Cast) -> Report:
    character = session.open(cast.actor)
    if not effects.total(character, "alacrity").value:
        raise Refusal(
            "Quick Draw needs a large weapon or two weapons in hand, and no heavy armor. Equip them first."
        )
    session.save(resources.gain(character, "alacrity", 1))
    return {}


def _woven_blade(session: Session, use: Use, cast: Cast) -> Report:
    blow = blows.recall(session, "That use of Blade Weaving")
    if (blow.kind, blow.attacker) != ("blast", cast.actor):
        raise Refusal("That use of Blade Weaving follows your own Blast. Cast one first.")
    if stacks := (blow.tn - session.book.constant("blast_tn")) // 2:
        steps.inflict(session, cast.actor, Condition("short", "woven blade", stacks), cast.actor)
    return {}


_FUNCTIONS: dict[str, Callable[[Session, Use, Cast], Report]] = {
    "vanish": _vanish,
    "illusion": _illusion,
    "weak spot": _weak_spot,
    "quick draw": _quick_draw,
    "woven blade": _woven_blade,
}
