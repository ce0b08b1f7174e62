"""A monster's traits fire (ruling 134). What stirs them is noted on the play, and answered here."""

from praecli.core.values import replace
from praecli.engine import events, steps
from praecli.engine.play import Play, Stir
from praecli.rules.character import derived
from praecli.rules.character import traits as wording
from praecli.rules.character.monsters import Cue, Trait
from praecli.rules.tables.effects import Step
from praecli.rules.tables.words import HEALTH_CATEGORIES, HealthCategory

# For one command, so that two traits that set each other off come to an end.
MOST_FIRINGS = 10
_PHASES: dict[Cue, HealthCategory] = {"marred": "marred", "desperate": "desperate", "dropped": "dying"}


def _is_for_nobody(play: Play, step: Step, stir: Stir) -> bool:
    if step.to in ("attacker", "target"):
        return stir.by is None
    return step.to in ("around", "ally") and not play.position.knows(stir.key)


def _fire(play: Play, trait: Trait, stir: Stir) -> None:
    owner = play[stir.key]
    if (trait.is_phase or trait.effects) and trait.name not in owner.state.fired:
        play.put(owner.with_state(fired=(*owner.state.fired, trait.name)))
    play.tell(events.TraitFired(owner.key, trait))
    if trait.is_phase or not trait.steps or any(_is_for_nobody(play, step, stir) for step in trait.steps):
        play.say(f"{owner.name}'s {trait.name}: {wording.described(owner.book, trait).rstrip('.')}.")
    around = play.position.within(owner.key, trait.range)
    reach = steps.Reach(
        owner.key,
        targets=[stir.by] if stir.by else [],
        allies=[key for key in around if play[key].is_ally_of(owner)],
        around=around,
    )
    # Nobody is there to choose, so a step is for everyone whom it names.
    whole = [
        replace(step, every=True, optional=True, at_once=step.move in ("push", "pull"))
        for step in trait.steps
    ]
    whole = [replace(step, to="self") if step.to == "friend" else step for step in whole]
    steps.carry_out(play, trait.name, whole, reach)


def _firings(play: Play, key: str, trait: Trait) -> int:
    return play.events.count(events.TraitFired(key, trait))


def answer(play: Play) -> None:
    """Fire the traits that have been stirred, and any that those set off."""
    while play.stirs:
        stir = play.stirs.pop(0)
        owner = play[stir.key]
        if stir.by == stir.key:
            stir = stir._replace(by=None)
        if stir.by:
            play.hurt_by[stir.key] = stir.by
        for trait in owner.build.traits:
            if trait.on != stir.cue or (trait.is_phase and trait.name in play[stir.key].state.fired):
                continue
            if _firings(play, stir.key, trait) < MOST_FIRINGS:
                _fire(play, trait, stir)
            else:
                play.say(
                    f"{owner.name}'s {trait.name} has fired {MOST_FIRINGS} times for one act, "
                    "which is the limit, so the chain stops here."
                )


def stir_phases(play: Play) -> None:
    """A phase comes on entering its Health Category, or any lower one."""
    depth = HEALTH_CATEGORIES.index
    for key, was in play.fallen_from.items():
        now = derived.category(play[key])
        for cue, category in _PHASES.items():
            if depth(now) > depth(was) and depth(now) >= depth(category):
                play.stir(key, cue, play.hurt_by.get(key))
    play.fallen_from.clear()


def foretell(play: Play, key: str) -> None:
    """For a preview: what an attack on someone would set off."""
    target = play[key]
    for trait in target.build.traits:
        if trait.on in ("attacked", "damaged"):
            play.say(f"{target.name} has {trait.name}: {wording.described(target.book, trait).rstrip('.')}.")
