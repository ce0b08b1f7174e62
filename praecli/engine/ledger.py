"""Counting a turn's Action, Move, Focus and Reaction, and the Bleeding that each act brings."""

from collections.abc import Iterator
from contextlib import contextmanager

from praecli.core.errors import hinted
from praecli.engine import damage, notices
from praecli.engine.play import Play
from praecli.rules.character import abilities, conditions, derived, health, turn
from praecli.rules.character.profiles import profile
from praecli.rules.tables.words import OWN_PARTS, OwnPart, PartOfTurn

# What `State.taken` counts besides the parts of a turn and limited abilities.
BLED = "bled"
_OVER = "over budget"
_LONE_ARCANA, _LONE_ATTACK = "lone arcana", "lone attack"


def require_standing(play: Play, key: str) -> None:
    """Refuse the dead, a throwaway who is down, and whoever has quit the fight."""
    if play[key].is_fighting:
        return
    if play[key].state.quit and play.in_fight(key):
        play.forbid(hinted(f"{play[key].name} has {play[key].state.quit}, and does nothing more.", "is down"))
    if play[key].state.hp > 0:
        return
    health.require_alive(play[key])
    if play.is_out(key):
        play.forbid(hinted(f"{play[key].name} is down, and does nothing more.", "is down"))


def require_able(play: Play, key: str, what: str, part: PartOfTurn) -> None:
    """Refuse someone who is out of the fight, or whom a condition bars from this part of a turn."""
    require_standing(play, key)
    if part in profile(play[key]).bars:
        with play.overrulable():
            abilities.require_unbarred(play[key], what, {part})


def require_threatening(play: Play, key: str) -> None:
    """Refuse someone who threatens nobody."""
    with play.overrulable():
        turn.require_giving(play[key], "threat")


def take(play: Play, key: str, part: PartOfTurn) -> None:
    """Spend a part of someone's turn. Going over is only noted, but a Reaction with none left is refused."""
    character = play[key]
    if part == "nothing" or play.fight is None or play.fight.seat(key) is None or character.is_friend:
        return
    if part == "reaction":
        if derived.is_dead(character) or not turn.reactions_left(character):
            play.forbid(f"{character.name} has no Reaction left this round. It returns as their turn begins.")
        play.put(character.with_state(reactions=character.state.reactions + 1))
    elif not play.previewing:
        _take_own(play, key, part, play.fight.acting)


def _take_own(play: Play, key: str, part: OwnPart, whose_turn: str) -> None:
    character = play[key]
    if whose_turn != key:
        play.say(hinted(f"It is not {character.name}'s turn.", "out of turn"))
    spent = turn.take(character, part)
    if spent is None:
        play.tell(notices.OverBudget(character.name, part))
    play.put(spent or turn.count(character, _OVER))


def has_lone_attack(play: Play, key: str) -> bool:
    """Whether someone has attacked in this turn, and may still add an Arcana to that Action."""
    return turn.taken(play[key], _LONE_ATTACK) > 0


def share_action(play: Play, key: str, attacking: bool, with_arcana: bool) -> PartOfTurn:
    """An attack and an Arcana are one Action, even when they are entered apart. Gives what this one takes."""
    if not play.in_fight(key) or (attacking and with_arcana):
        return "action"
    own, other = (_LONE_ATTACK, _LONE_ARCANA) if attacking else (_LONE_ARCANA, _LONE_ATTACK)
    if turn.taken(play[key], other):
        play.put(turn.count(play[key], other, -1))
        return "nothing"
    play.put(turn.count(play[key], own))
    return "action"


def bleed(play: Play, key: str) -> None:
    """Take the damage of one act, if Bleeding. A Short Bleeding has then had its effect."""
    stacks = conditions.stacks(play[key]).get("bleeding", 0)
    if stacks and not play.is_out(key):
        damage.suffer(play, key, stacks, "Bleeding")
        play.put(turn.count(conditions.end_short(play[key], "bleeding"), BLED))


def complete(play: Play, key: str, part: PartOfTurn) -> None:
    """Bleeding hurts as an Action, a Move or a Focus is completed, so the Cleanse that ends it is free."""
    before = play[key]
    if part in OWN_PARTS and "bleeding" in profile(before).facts and not derived.is_dead(before):
        bleed(play, key)
        damage.tell_of_dying(play, before)


@contextmanager
def act(play: Play, key: str, part: PartOfTurn) -> Iterator[None]:
    """Take a part of the turn for whatever is done inside, and complete it afterwards."""
    take(play, key, part)
    yield
    complete(play, key, part)
