"""The upkeep as a turn begins and ends. Each function gives the character afterwards, and what happened."""

from praecli.core.names import counted
from praecli.core.terms import Total
from praecli.rules.character import conditions, derived, health, resources
from praecli.rules.character.effects import Situation
from praecli.rules.character.model import Character, Condition

Upkeep = tuple[Character, list[str]]


def _suffer(
    character: Character, amount: int, cause: str, said: list[str], situation: Situation
) -> Character:
    if not amount or derived.category(character) == "dead":
        return character
    character, dealt = health.take(character, Total.of(cause, amount), "pure", situation)
    said.append(f"{character.name} takes {dealt.value} from {cause}.")
    return character


def begin(character: Character, first: Situation | None, situation: Situation) -> Upkeep:
    """`first` is how the fight found them, on their first turn."""
    said: list[str] = []
    state = character.state
    if first is not None:
        gained = derived.initial_momentum(character, first).value
        character = resources.gain(character, "momentum", gained)
    if "stunned" in conditions.stacks(character):
        said.append(f"{character.name} is Stunned: no Action, Move or Focus.")
    if state.stern:
        said.append(f"{character.name} loses Stern's extra {state.stern} Armor.")
    power = state.power
    if power > (safe := character.book.constant("safe_power")):
        power = min(power, state.marked_power)
        said.append(f"{character.name} holds over {safe} Power, and loses {state.power - power}.")
    character = character.with_state(stern=0, reactions=0, power=power, marked_power=0)
    character = _suffer(character, conditions.stacks(character).get("burning", 0), "Burning", said, situation)
    return conditions.end_short(character, "burning"), said


def end(character: Character, acts: int | None, situation: Situation) -> Upkeep:
    """`acts` is the Actions, Moves and Focuses taken, where the table counts differently from prae."""
    said: list[str] = []
    was_dying = derived.category(character) == "dying" and not character.state.stabilized
    taken = character.state.acts if acts is None else acts
    if bleeding := conditions.stacks(character).get("bleeding", 0):
        for _ in range(taken):
            character = _suffer(character, bleeding, "Bleeding", said, situation)
        character = conditions.end_short(character, "bleeding") if taken else character
        if acts is None and not was_dying:
            said.append(
                f"{character.name} bled for {counted(taken, 'act')}; for another count use `next --acts N`."
            )
    character = _suffer(character, was_dying, "dying", said, situation).with_state(acts=0)
    if situation.get("fighting"):
        character = resources.gain(character, "momentum", 1)
    return character, said


def is_due(character: Character, held: Condition, creator: str, round_now: int, starting: bool) -> bool:
    """Whether a condition ends as its creator's turn starts or ends. With none, its holder stands in."""
    early = bool(conditions.row(character.book, held.name).get("ends_at_turn_start"))
    return (
        held.duration in conditions.BRIEF
        and (held.by or character.key) == creator
        and held.round <= round_now
        and (early or not starting)
    )
