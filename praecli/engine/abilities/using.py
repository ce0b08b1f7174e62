"""Using an ability on its own, and the part of that which attacks and Reactions share."""

from collections.abc import Sequence

from praecli.core.errors import Refusal, Usage, hinted
from praecli.core.names import title
from praecli.core.values import replace
from praecli.engine import costs, ledger, notices, steps, targeting
from praecli.engine.abilities import refusals as misuses
from praecli.engine.abilities import registry
from praecli.engine.commands import UseAbility
from praecli.engine.play import Play
from praecli.engine.position import Needs
from praecli.engine.steps import Reach
from praecli.rules.character import abilities, health, turn
from praecli.rules.character.abilities import Use
from praecli.rules.character.effects import NOTHING
from praecli.rules.character.profiles import profile
from praecli.rules.rolls import checks
from praecli.rules.tables.character import Tier

_ATTACK_NEEDED = {"strike": "strike", "melee": "strike", "blast": "blast", "scold": "scold"}

_STRUCK = ("hit", "damaged")
# What `State.taken` counts the Momentum of an Arcana under, until the attack that goes with it is made.
_AWAITING = "awaiting "


def attack_needed(use: Use) -> str | None:
    """The kind of attack that a use belongs to, if it cannot be used apart from one."""
    if not use.tier.after and not use.tier.function:
        return None
    return next((_ATTACK_NEEDED[need] for need in use.tier.needs if need in _ATTACK_NEEDED), None)


def is_the_attack(use: Use) -> bool:
    """Whether a Trick is itself an attack, which is then made with the Focus."""
    return use.takes == "focus" and any(need in use.tier.needs for need in ("strike", "scold", "blast"))


def _lay(play: Play, use: Use, zone: str, reach: Reach) -> bool:
    """Put a use's zone on the map, if its user is on one. Naming those who stand in it will do instead."""
    if not play.position.knows(reach.actor):
        return False
    from praecli.engine.board import zones
    from praecli.engine.board.refusals import needs_a_space

    if reach.at is not None:
        zones.conjure(play, reach.actor, use, zone, reach.at)
    elif not any(step.optional and reach.group(step) for step in use.tier.steps):
        with play.excused():
            play.forbid(needs_a_space(use.label))
    return reach.at is not None


def in_range(play: Play, use: Use, reach: Reach) -> Reach:
    """On a map, refuse those whom a use is for if they are too far, and add whoever is in its range."""
    spaces, tier = use.range, use.tier
    if spaces is None or play.board is None:
        return reach
    recipients = {step.to for step in (*tier.steps, *tier.after, *tier.moves)}
    # The range of one that lays a zone is for the zone, and not for the attack that it comes with.
    is_coded = tier.function is not None and tier.zone is None
    aimed = reach.targets if is_coded or "target" in recipients else ()
    helped = reach.allies if is_coded or recipients & {"ally", "friend", "us"} else ()
    for key in (*aimed, *helped):
        play.require_way(reach.actor, key, Needs(use.label, spaces))
    if not reach.situation.get("attack") and any("in range" in step.when for step in tier.moves):
        # With an attack, a target who is too far for the movement is still a target.
        for key in reach.targets:
            play.require_way(reach.actor, key, Needs(use.label, spaces))
    if recipients & {"us", "around"}:
        return replace(reach, around=play.position.within(reach.actor, spaces))
    return reach


def _require_enemies(play: Play, use: Use, reach: Reach) -> None:
    """Refuse an ally as the target of what is only for enemies. With an attack, the targets are its own."""
    if not use.tier.hostile or reach.situation.get("attack"):
        return
    for key in reach.targets:
        if play[key].is_ally_of(play[reach.actor]):
            play.forbid(
                f"{use.label} is for an enemy, and {play[key].name} is not one. Choose another target."
            )


def begin(play: Play, use: Use, reach: Reach) -> None:
    """Do the steps that a use has at once, and those of any Talent that follows its owner's Tricks."""
    character, tier = play[reach.actor], use.tier
    laid = tier.zone is not None and _lay(play, use, tier.zone, reach)
    _require_enemies(play, use, reach)
    if use.points and not registry.coded(use).takes_points:
        raise Usage(f"{use.label} has no points to share out. Leave out the words with an = in them.")
    if laid:
        reach = replace(reach, situation={**reach.situation, "laid": 1})
    steps.carry_out(play, use.label, tier.steps, reach)
    if tier.says is not None and not laid:
        play.tell(notices.LeftToTheTable(use.label, tier.says, character))
    touches_others = not tier.steps or any(step.to != "self" for step in tier.steps)
    if use.ability.kind == "trick" and touches_others:
        aimed_at_allies = any(step.to == "target" for step in tier.steps) and not reach.situation.get(
            "attack"
        )
        touched = [key for key in reach.targets if aimed_at_allies and play[key].is_ally_of(character)]
        allies = [key for key in (*reach.allies, *touched) if key != reach.actor]
        for source in profile(character).following:
            if following := [step for step in source.row.after if "trick" in step.when]:
                steps.carry_out(
                    play, source.label, following, Reach(reach.actor, {"trick": 1}, allies=allies)
                )


def run_code(play: Play, use: Use, reach: Reach) -> None:
    """Do whatever a use does in code."""
    if hook := registry.coded(use).use:
        hook(play, use, reach)


def _allies(play: Play, command: UseAbility) -> Sequence[str]:
    """Those named as allies are taken to be. Targets stand in for them only if on the actor's side."""
    use, actor = command.use, play[command.actor]
    reached = {step.to for step in (*use.tier.steps, *use.tier.after)} or {step.to for step in use.tier.moves}
    allies = command.allies
    if not allies and not reached & {"target", "hit", "damaged"}:
        allies = [key for key in command.targets if play[key].is_ally_of(actor)]
        others = [key for key in command.targets if key not in allies]
        if others and reached & {"ally", "friend", "us"}:
            play.forbid(misuses.not_an_ally(use.label, play[others[0]].name))
            allies = command.targets
    if "ally" in reached and actor.key in allies and not reached & {"us", "friend"}:
        raise Refusal(f"{use.label} is for an ally, not for {actor.name}. Name someone else.")
    for key in allies:
        health.require_alive(play[key])
    return allies


def _marks_so_far(play: Play, key: str, use: Use) -> int:
    """An Arcana that is entered after the attack of its Action has that attack's Marks."""
    trigger = play.trigger
    if use.ability.kind != "arcana" or not ledger.has_lone_attack(play, key):
        return 0
    if trigger is None or trigger.attack is None or trigger.attacker != key:
        return 0
    return checks.read(trigger.attack.aim.check, trigger.dice).marks.value


def use_ability(play: Play, command: UseAbility) -> None:
    """Use an ability with no attack. Steps that would follow a hit treat each target as hit once."""
    key, use, targets = command.actor, command.use, command.targets
    if skill := attack_needed(use):
        raise Usage(hinted(f"{use.label} is part of a {title(skill)}.", "part of an attack", skill, use.name))
    allies = _allies(play, command)
    if not targets and any(step.to == "target" for step in use.tier.steps):
        targets, allies = allies, ()
    situation = {"hit": 1, "marks": command.marks or _marks_so_far(play, key, use)}
    reach = Reach(
        key, situation, targets, allies, dict.fromkeys(targets, 1), targets, command.skill, at=command.at
    )
    targeting.require_alive(play, targets)
    # Where they stand has a say only in the price of an Arcana.
    costs.pay_for(play, key, use, play.position.of_attacker(key) if use.ability.kind == "arcana" else NOTHING)
    reach = in_range(play, use, reach)
    part = use.takes
    if use.ability.kind == "arcana" and part == "action":
        part = ledger.share_action(play, key, attacking=False, with_arcana=True)
        if part == "action" and play.in_fight(key) and not play[key].npc:
            play.say(hinted(f"An attack may still share {use.label}'s Action.", "lone arcana", use.name))
    with ledger.act(play, key, part):
        begin(play, use, reach)
        steps.carry_out(play, use.label, use.tier.after, reach)
        run_code(play, use, reach)
        if play.board:
            steps.carry_out(play, use.label, use.tier.moves, reach)
    if (
        part == "action"
        and not targets
        and play.in_fight(key)
        and any(step.to in _STRUCK for step in use.tier.after)
    ):
        play.put(turn.count(play[key], _AWAITING + use.name, use.spent))


def awaited(play: Play, key: str) -> list[Use]:
    """What is left of an Arcana that was used on its own, for the attack that shares its Action."""
    attacker, found = play[key], []
    for word, spent in attacker.state.taken.items():
        name = word.removeprefix(_AWAITING)
        if name != word and name in attacker.book.abilities:
            use = abilities.choose(attacker.book, name, cost=spent)
            after, moves = (
                [step for step in part if step.to in _STRUCK] for part in (use.tier.after, use.tier.moves)
            )
            found.append(replace(use, tier=Tier(after=after, moves=moves, range=use.tier.range)))
            play.put(turn.count(play[key], word, -spent))
    return found
