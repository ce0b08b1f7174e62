"""Those who come to a fight that is under way: waves, and the summoned."""

import re
from collections.abc import Collection, Sequence

from praecli.core.names import fold, listed, title
from praecli.core.values import replace
from praecli.engine import events
from praecli.engine.fights import MOST_COMBATANTS, Seat, Wave
from praecli.engine.play import Play
from praecli.engine.steps import inflict
from praecli.rules.character import derived
from praecli.rules.character.model import NUMBERED_NAME, Character, Condition
from praecli.rules.character.monsters import MOST_SUMMONED, Summons


def copy_names(name: str, count: int | None, taken: Collection[str]) -> list[str]:
    """Numbered on from those whose keys are taken; without a count, just the one."""
    if count is None and fold(name) not in taken:
        return [name]
    numbered = (re.fullmatch(re.escape(fold(name)) + r" (\d{1,6})", key) for key in taken)
    # Without a count, whoever has the bare name is the first.
    last = max((int(found[1]) for found in numbered if found), default=1 if count is None else 0)
    return [f"{name[:NUMBERED_NAME]} {last + step}" for step in range(1, (count or 1) + 1)]


def disguise(play: Play, keys: Sequence[str], shown_as: str, hidden: bool) -> None:
    """Keep from the players what some who have just been seated are, or that they are there at all."""
    fight = play.running_fight()
    taken = [
        fold(seat.shown_as or play[seat.key].name) for seat in fight.seats if seat.key in play.characters
    ]
    names = copy_names(title(shown_as), len(keys) if len(keys) > 1 else None, taken) if shown_as else []
    for seat, name in zip(filter(None, map(fight.seat, keys)), names, strict=False):
        fight = fight.with_seat(replace(seat, shown_as=name))
    play.fight = fight
    for key in keys if hidden else ():
        inflict(play, key, Condition("combat", "hidden"), None)


def _bring(play: Play, model: Character, count: int | None, like: Seat, spaces: Sequence[int]) -> list[str]:
    """As many as there is room for, in the order and on the map."""
    fight, keys = play.running_fight(), list[str]()
    taken = [*play.characters, *(seat.key for seat in fight.places), *play.reserves.taken]
    # A lone copy may have the key of its own sheet, which then goes by its path.
    taken += [stem for stem in play.reserves.stems if count or stem != fold(model.name)]
    for place, name in enumerate(copy_names(model.name, count, taken)):
        copy = replace(model, key=fold(name), build=replace(model.build, name=name))
        is_full = len(play.running_fight().seats) >= MOST_COMBATANTS
        if not is_full and play.board:
            from praecli.engine.board import deploying

            is_full = not deploying.set_down(
                play, copy, spaces[min(place, len(spaces) - 1)] if spaces else None
            )
        if is_full:
            play.say(f"There is no room in the fight for {name}, so no more of them come.")
            break
        play.characters[copy.key] = copy
        play.fight = play.running_fight().with_seat(replace(like, key=copy.key))
        keys.append(copy.key)
    if keys:
        # Going back a turn could not take them out again.
        fight = play.running_fight()
        play.fight = replace(fight, history=(), contested=fight.contested or play.has_two_sides())
    return keys


def _tell(play: Play, keys: Sequence[str], by: str | None = None) -> None:
    if keys:
        play.tell(events.Arrived(keys, by))
        verb = "join" if len(keys) > 1 else "joins"
        play.say(f"{listed(play[key].name for key in keys)} {verb} the fight.")


def _arrive(play: Play, wave: Wave) -> None:
    model = play.reserves.models[wave.model]
    modifier = derived.initiative(model).value
    like = Seat("", wave.initiative or 0, modifier, wave.tiebreak, stealth=wave.hidden, throwaway=True)
    keys = _bring(play, model, wave.count, replace(like, origin=wave.origin), wave.at)
    if keys:
        disguise(play, keys, wave.shown_as, wave.hidden)
    _tell(play, keys)


def as_round_opens(play: Play) -> None:
    """Bring in the waves that are due."""
    fight = play.running_fight()
    play.fight = replace(fight, waves=tuple(wave for wave in fight.waves if wave.round > fight.round))
    for wave in fight.waves:
        if wave.round <= fight.round:
            _arrive(play, wave)


def summon(play: Play, key: str, summons: Summons) -> None:
    """They stand beside their summoner, on its side, and take their turns straight after its own."""
    fight, summoner = play.fight, play[key]
    if fight is None or (seat := fight.seat(key)) is None:
        return
    model, count = play.reserves.models.get(fold(summons.name)), MOST_SUMMONED - fight.summoned
    if model is None:
        play.say(f"{summoner.name} summons nobody, for the sheet of {summons.name} is gone or does not open.")
        return
    if count < summons.number:
        play.say(f"A fight has at most {MOST_SUMMONED} summoned monsters, and {summoner.name} calls no more.")
    if count <= 0:
        return
    like = Seat("", seat.initiative, seat.modifier, seat.tiebreak, throwaway=True)
    spaces = [fight.board.places[key].at] if fight.board and key in fight.board.places else []
    model = derived.rested(model.key, replace(model.build, npc=summoner.npc))
    keys = _bring(play, model, min(count, summons.number), like, spaces)
    play.fight = replace(play.running_fight(), summoned=fight.summoned + len(keys))
    _tell(play, keys, key)
