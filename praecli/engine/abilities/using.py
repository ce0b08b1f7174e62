"""Using an ability on its own, and the part of that which attacks and Reactions share."""

from praecli.core.errors import Refusal, Usage
from praecli.engine import costs, events, refusals, steps
from praecli.engine.abilities import registry
from praecli.engine.commands import UseAbility
from praecli.engine.play import Play
from praecli.engine.steps import Reach
from praecli.rules.character.abilities import Use
from praecli.rules.character.sources import profile

_ATTACK_NEEDED = {"strike": "strike", "melee": "strike", "blast": "blast", "scold": "scold"}


def attack_needed(use: Use) -> str | None:
    """The kind of attack that a use belongs to, if it cannot be used apart from one."""
    if not use.tier.after and not use.tier.function:
        return None
    return next((_ATTACK_NEEDED[need] for need in use.tier.needs if need in _ATTACK_NEEDED), None)


def begin(play: Play, use: Use, reach: Reach) -> None:
    """Do the steps that a use has at once, and those of any Talent that follows its owner's Tricks."""
    character, tier = play[reach.actor], use.tier
    steps.carry_out(play, use.label, tier.steps, reach)
    if tier.says is not None:
        play.tell(events.LeftToTheTable(use.label, tier.says, character))
    may_touch_an_ally = not tier.steps or any(step.to == "ally" for step in tier.steps)
    if use.ability.kind == "trick" and may_touch_an_ally:
        after_a_trick = Reach(
            reach.actor, {"trick": 1}, reach.targets, reach.allies, reach.hits, reach.damaged
        )
        for source in profile(character).sources:
            if following := [step for step in source.row.after if "trick" in step.when]:
                steps.carry_out(play, source.label, following, after_a_trick)


def run_code(play: Play, use: Use, reach: Reach) -> None:
    """Do whatever a use does in code."""
    if hook := registry.coded(use).use:
        hook(play, use, reach)


def use_ability(play: Play, command: UseAbility) -> None:
    """Use an ability with no attack. Steps that would follow a hit treat each target as hit once."""
    use, targets, allies = command.use, command.targets, command.allies
    if skill := attack_needed(use):
        raise Usage(refusals.PartOfAnAttack(use.label, use.name, skill))
    reached = {step.to for step in (*use.tier.steps, *use.tier.after)}
    if not reached & {"target", "hit", "damaged"}:
        allies = allies or targets
    if "ally" in reached and command.actor in allies and not reached & {"us", "friend"}:
        raise Refusal(refusals.OnlyForAllies(use.label, play[command.actor].name))
    situation = {"hit": 1, "marks": command.marks}
    reach = Reach(
        command.actor, situation, targets, allies, dict.fromkeys(targets, 1), targets, command.skill
    )
    costs.pay_for(play, command.actor, use)
    begin(play, use, reach)
    steps.carry_out(play, use.label, use.tier.after, reach)
    run_code(play, use, reach)
