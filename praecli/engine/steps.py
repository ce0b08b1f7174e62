"""The steps of an ability, a critical effect or an element: damage, healing, conditions and gains."""

from collections.abc import Iterable, Mapping, Sequence

from praecli.core.errors import Usage, hinted
from praecli.core.names import title
from praecli.core.terms import Total
from praecli.core.values import Value, replace
from praecli.engine import damage, events, grudges, notices
from praecli.engine.fights import Grant, Grudge
from praecli.engine.play import Play
from praecli.rules.character import conditions, derived, effects, resources
from praecli.rules.character.effects import NOTHING, Situation, whether
from praecli.rules.character.model import Character, Condition
from praecli.rules.tables.effects import Step
from praecli.rules.tables.words import Resource


class Reach(Value):
    """Whom some steps can reach, by key, and the situation in which they are judged."""

    actor: str
    situation: Situation = NOTHING
    targets: Sequence[str] = ()
    allies: Sequence[str] = ()
    # How many times each target was hit.
    hits: Mapping[str, int] = {}
    damaged: Sequence[str] = ()
    skill: str | None = None
    # On a map: those within the ability's range, and the space that it is aimed at.
    around: Sequence[str] = ()
    at: int | None = None
    # The Momentum that a Scold's Marks gave each ally.
    given: Mapping[str, int] = {}

    def group(self, step: Step) -> list[str]:
        """Those whom a step could be done to."""
        match step.to:
            case "self":
                return [self.actor]
            case "target" | "attacker":
                keys: Iterable[str] = self.targets
            case "ally":
                keys = self.allies
            case "friend":
                keys = self.allies or [self.actor]
            case "us":
                keys = [self.actor, *self.allies]
            case "hit":
                keys = self.hits
            case "damaged":
                keys = self.damaged
            case "around":
                keys = self.around
            case "side":
                # Only the play knows them.
                return []
        return list(dict.fromkeys(keys))


def inflict(play: Play, key: str, condition: Condition, creator: str | None, rounds: int = 1) -> None:
    """Give someone a condition. A Short or Round one remembers its creator, whose next turn ends it."""
    if conditions.is_immune(play[key], condition.name):
        play.say(
            f"{play[key].name} is immune to {title(conditions.book_name(play[key].book, condition.name))}."
        )
        return
    if condition.duration in conditions.BRIEF:
        if creator and play.fight:
            condition = condition._replace(by=creator, round=play.fight.next_turn_of(creator) + rounds - 1)
        elif rounds > 1:
            # With no fight to number the rounds, the holder's own turns count it down.
            condition = condition._replace(by=key, round=rounds)
        elif creator:
            condition = condition._replace(by="" if creator == key else creator, round=0)
    play.put(conditions.add(play[key], condition))


def carry_out(play: Play, label: str, steps: Sequence[Step], reach: Reach) -> None:
    """Do each step to the first of its group who qualifies, or to every one. The dead are passed over.

    All are judged on how things stood before the first.
    """
    if not steps:
        return
    before = dict(play.characters)
    actor, batch = before[reach.actor], len(play.fight.grants) if play.fight else 0
    for step in steps:
        keys = reach.group(step)
        if step.to == "side":
            keys = [key for key, one in before.items() if key != actor.key and one.is_ally_of(actor)]
        elif step.to == "us":
            keys += [key for key in reach.around if key not in keys and before[key].is_ally_of(actor)]
        if not keys and not step.optional and not step.against:
            unseen = {**reach.situation, "hits": reach.situation.get("hit", 0)}
            if effects.holds(step, actor, unseen):
                _tell_unreached(play, label, step, reach)
        for key in keys:
            passed_over = step.enemy if before[key].is_ally_of(actor) else step.friendly
            if derived.is_dead(before[key]) or passed_over:
                continue
            times = _times(play, step, actor, before[key], reach)
            if times is None:
                continue
            if step.move is None:
                _do(play, label, step, play[key], times, reach)
            else:
                _grant(
                    play,
                    Grant(label, reach.actor, key, step.move, step.amount * times + step.plus, batch),
                    step,
                )
            if not step.every and step.to != "us":
                break


def _times(play: Play, step: Step, actor: Character, recipient: Character, reach: Reach) -> int | None:
    """How many times over a step counts for someone. None if it does not hold."""
    if not (step.when or step.unless or step.any or step.per):
        return 1 // step.over
    key = recipient.key
    situation = {**reach.situation, "hits": reach.hits.get(key, 0), "given": reach.given.get(key, 0)}
    situation |= whether(
        placed=play.position.knows(reach.actor, key),
        in_range=key in reach.around,
        allies_named=bool(reach.allies),
    )
    # A step for a named target asks about that target; any other, about the one acting.
    if step.to == "target":
        placed = play.position.of_target(key) if play.position.knows(key) else NOTHING
        holds = effects.holds(step, recipient, play.defence(recipient, {**placed, **situation}))
    else:
        holds = effects.holds(step, actor, situation)
    return effects.times(step, actor, situation) if holds else None


def _tell_unreached(play: Play, label: str, step: Step, reach: Reach) -> None:
    """With nobody's sheet to hand, say what they would get."""
    if "trick" in step.when or not (step.condition or step.gain):
        return
    hit_someone_unseen = reach.situation.get("hit") and not reach.targets
    if step.to in ("target", "ally") or hit_someone_unseen:
        play.say(notices.nobody_reached(label, step))


def _grant(play: Play, grant: Grant, step: Step) -> None:
    """Only a map has movement to keep count of."""
    if (
        grant.spaces > 0
        and play.position.knows(grant.source, grant.subject)
        and not play.is_out(grant.subject)
    ):
        grant = grant._replace(
            shared=step.shared,
            ignores_brace=step.firm,
            flies=step.flies,
            price=step.price,
            leaves=tuple(step.leaves),
            at_once=step.at_once,
        )
        play.is_unsettled |= step.at_once
        fight = play.running_fight()
        play.fight = replace(fight, grants=(*fight.grants, grant))
        play.tell(events.MayMove(grant))
    elif step.at_once and not play.is_out(grant.subject):
        play.say(f"{grant.label}: {play[grant.subject].name} is {grant.kind}ed {grant.spaces}.")


def _allow_swaps(play: Play, reach: Reach, allies_only: bool) -> None:
    """With no map to say who is in range, everyone may be."""
    if play.fight is None:
        return
    actor = play[reach.actor]
    near = [actor.key, *reach.around] if play.position.knows(actor.key) else play.fight.keys
    keys = [
        key for key in near if not allies_only or key not in play.characters or play[key].is_ally_of(actor)
    ]
    play.fight = replace(play.fight, swappable=tuple(dict.fromkeys([*play.fight.swappable, *keys])))


def _do(play: Play, label: str, step: Step, recipient: Character, times: int, reach: Reach) -> None:
    if step.says is not None:
        play.tell(notices.LeftToTheTable(label, step.says, play[reach.actor]))
    if step.condition is not None and times > 0:
        condition = conditions.parse(recipient.book, step.condition)
        if times > 1:
            condition = condition._replace(stacks=condition.stacks * times)
        if step.against:
            inflict(play, reach.actor, condition._replace(against=recipient.key), reach.actor)
        else:
            inflict(play, recipient.key, condition, reach.actor)
    elif step.swaps is not None:
        _allow_swaps(play, reach, allies_only=step.swaps == "allies")
    elif step.provokes is not None:
        # A provoked Hate is Short, and a Dislike lasts the fight.
        grudges.bear(
            play, Grudge(recipient.key, step.provokes, reach.actor), is_brief=step.provokes == "hate"
        )
    elif step.stance is not None:
        play.put(_with_stance_switched(recipient, step.stance))
    elif step.gain is not None:
        _gain(play, recipient, step.gain, step.amount * times + step.plus)
    elif step.heal is not None and (healing := step.heal * times + step.plus) > 0:
        damage.heal(play, recipient.key, healing)
    elif step.damage is not None:
        amount = Total.of(label, step.damage * times + step.plus)
        damage.deal_aside(play, recipient.key, amount, step.type, by=reach.actor)
    elif step.scene is not None:
        book = recipient.book
        skills = [skill for skill in book.skills if step.category in (None, book.category(skill))]
        if reach.skill is None or reach.skill not in skills:
            raise Usage(
                hinted(f"{label} needs a {step.category or 'named'} skill.", "needs a skill", skills[-1])
            )
        play.put(recipient.with_scene_dice(reach.skill, step.scene))


def _with_stance_switched(character: Character, stance: str) -> Character:
    held = character.state.stances
    if stance in held:
        return character.with_state(stances=tuple(other for other in held if other != stance))
    return character.with_state(stances=(*held, stance))


def _gain(play: Play, character: Character, resource: Resource, amount: int) -> None:
    most = resources.most(character, resource)
    if character.state.held(resource) + amount > most:
        play.say(f"{character.name} holds at most {most} {title(resource)}, so some is lost.")
    play.put(resources.gain(character, resource, amount))
