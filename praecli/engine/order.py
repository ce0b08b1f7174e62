"""Who is in the fight, and in what order: joining, leaving, swapping and ending it."""

from collections.abc import Sequence
from typing import assert_never

from praecli.core.errors import Refusal, hinted
from praecli.core.numbers import LIMIT
from praecli.core.values import replace
from praecli.engine import arrivals, commands, costs, events, refusals, sites, turns
from praecli.engine.abilities import registry
from praecli.engine.fights import MOST_COMBATANTS, Fight, Seat, Wave
from praecli.engine.play import Play
from praecli.rules.character import conditions, derived
from praecli.rules.character.model import Character
from praecli.rules.downtime import rests


def perform(play: Play, command: commands.OrderCommand) -> None:
    """Carry out a command that changes the order, or whose turn it is."""
    match command:
        case commands.EndTurn():
            turns.end_turn(play, command.acts, command.for_good)
        case commands.FinishTurn():
            turns.finish_turn(play, command.acts)
        case commands.LoneTurn():
            turns.lone_turn(play, command.actor, command.acts)
        case commands.GoBack():
            turns.go_back(play)
        case commands.Delay():
            turns.delay(play, command.initiative)
        case commands.Join():
            _join(play, command)
        case commands.Leave():
            _leave(play, command.key)
        case commands.Quit():
            _quit(play, command)
        case commands.Reveal():
            _reveal(play, command.key)
        case commands.Swap():
            _swap(play, command)
        case commands.EndFight():
            _end(play)
        case _:
            assert_never(command)


def _join(play: Play, command: commands.Join) -> None:
    beginning = play.fight is None or not play.fight.places
    if beginning:
        play.fight = replace(play.fight or Fight(1, "", ()), round=1)
    for group in command.groups:
        _seat(play, group)
    if command.waves:
        play.fight = replace(play.running_fight(), waves=tuple(_timed(play, wave) for wave in command.waves))
    for order in command.setting:
        from praecli.engine.board import orders

        orders.perform(play, order)
    fight = play.running_fight()
    if play.has_two_sides():
        fight = play.fight = replace(fight, contested=True)
    others_have_acted = any(
        seat.started and not seat.delayed and seat.key != fight.turn for seat in fight.places
    )
    on_first_turn = fight.round == 1 and not fight.history and not others_have_acted
    if beginning or command.restart:
        if not on_first_turn:
            raise Refusal(
                hinted(
                    "Only the first turn of a fight can start over, and this one is under way.",
                    "fight under way",
                )
            )
        # Whoever had the turn has had its upkeep already, and must not have it twice.
        if waiting := fight.seat(fight.turn):
            play.fight = fight.with_seat(replace(waiting, delayed=True))
        play.trigger = None
        turns.give_turn(play, 0)
    elif on_first_turn and fight.seats[0].key != fight.turn:
        play.say(hinted("Those ahead of the current turn first act in round 2.", "joined too late"))


def _initiative_die(play: Play, key: str) -> int:
    (face,) = play.dice.roll(1)
    play.tell(events.InitiativeRolled(key, face))
    return face


def _timed(play: Play, wave: Wave) -> Wave:
    """Its initiative is rolled with everyone's, so that passing a turn never needs a die."""
    initiative, tiebreak = wave.initiative, play.dice.random.randrange(LIMIT)
    if initiative is None:
        modifier = derived.initiative(play.reserves.models[wave.model]).value
        initiative = _initiative_die(play, wave.model) + modifier
    return replace(wave, initiative=initiative, tiebreak=tiebreak)


def _seat(play: Play, group: commands.Entrants) -> None:
    fight = play.running_fight()
    lurking = [key for key in group.keys if key in fight.lurking]
    if len(fight.seats) + len(group.keys) > MOST_COMBATANTS:
        raise Refusal(refusals.fight_full(MOST_COMBATANTS))
    tiebreak = play.dice.random.randrange(LIMIT)
    for key in group.keys:
        if fight.seat(key):
            raise Refusal(hinted(f"{play[key].name} is already in the fight.", "already fighting"))
        modifier, initiative = derived.initiative(play[key]).value, group.initiative
        if initiative is None:
            initiative = _initiative_die(play, key) + modifier
        seat = Seat(key, initiative, modifier, tiebreak, throwaway=group.throwaway, origin=group.origin)
        seat = replace(seat, stealth=group.stealth or group.hidden)
        if play[key].state.quit or play[key].state.fired:
            play.put(play[key].with_state(quit=None, fired=()))
        if not group.throwaway and _has_had_turn(fight, key):
            seat = replace(seat, spent_round=fight.round)
        fight = sites.seated(play, fight.with_seat(seat), key)
        for hook in registry.ON_INITIATIVE:
            hook(play, key, initiative)
    play.fight = fight
    if group.shown_as or group.hidden:
        arrivals.disguise(play, group.keys, group.shown_as, group.hidden)
    if lurking:
        arrivals.disguise(play, lurking, "", hidden=True)


def _has_had_turn(fight: Fight, key: str) -> bool:
    """Whether someone who left had their turn in this round first."""
    place = fight.place_of(key)
    if place is None:
        return False
    seat = fight.places[place]
    return seat.spent_round == fight.round or (seat.started and place < turns.place_after_turn(fight))


def _seat_of(play: Play, key: str) -> Seat:
    seat = play.running_fight().seat(key)
    if seat is None:
        raise Refusal(refusals.not_fighting(play[key].name))
    return seat


def _stand_down(play: Play, seat: Seat) -> None:
    # Someone whose sheet cannot be read is not in the world, and must still be able to leave.
    if not seat.throwaway and seat.key in play.characters and not play[seat.key].is_friend:
        was = play[seat.key]
        play.put(rests.end_of_fight(was).with_state(quit=was.state.quit if was.npc else None))


def _quit(play: Play, command: commands.Quit) -> None:
    quitter, fight = play[_seat_of(play, command.key).key], play.running_fight()
    if play.is_out(quitter.key):
        raise Refusal(f"{quitter.name} is out of the fight already. Nothing more is needed.")
    play.put(quitter.with_state(quit=command.how))
    if fight.board:
        play.set_board(fight.board.with_place(quitter.key, None))


def _reveal(play: Play, key: str) -> None:
    fight, unmasked = play.running_fight(), conditions.end(play[key], lambda held: held.is_named("hidden"))
    seat = fight.bystander(key) or _seat_of(play, key)
    is_lurking = key in fight.lurking
    if not seat.shown_as and not seat.secret and not is_lurking and unmasked is play[key]:
        raise Refusal(f"{unmasked.name} is neither Hidden nor under another name. Nothing more is needed.")
    play.put(unmasked)
    revealed = replace(seat, shown_as="", secret=False, seen=seat.seen and not seat.shown_as)
    play.fight = fight.with_present(replace(revealed, stealth=False) if is_lurking else revealed)


def _leave(play: Play, key: str) -> None:
    """If it was their turn, what it would have ended ends, and the next turn begins."""
    fight, seat = play.running_fight(), _seat_of(play, key)
    if len(fight.seats) == 1:
        _end(play)
        return
    creators = {held.by for other in fight.keys if other != key for held in play[other].state.conditions}
    if fight.board:
        creators |= {zone.by for zone in fight.board.zones}
        fight = sites.without(play, fight, seat)
    kept = tuple(place for place in fight.places if not place.gone or place.key in creators)
    fight = replace(fight, places=kept).with_seat(replace(seat, gone=True))
    play.fight, play.trigger = fight, None
    if key == fight.turn:
        turns.expire(play, key, starting=False)
        play.fight = replace(play.running_fight(), history=())
        turns.give_turn(play, turns.place_after_turn(fight))
    _stand_down(play, seat)


def _require_augury(play: Play, swapped: Sequence[str]) -> None:
    """One that was entered in this round sets the limits. Else it is enough that someone knows Augury."""
    fight = play.running_fight()
    if fight.swappable:
        for key in swapped:
            if key not in fight.swappable:
                play.forbid(
                    f"This round's Augury does not reach {play[key].name}. "
                    "It is for allies within 6, or for 7 anyone."
                )
    elif any(play[key].is_friend or _can_swap(play[key]) for key in fight.keys):
        play.say("No Augury has been entered in this round, so its limits are the table's to judge.")
    else:
        play.forbid("Only an Augury swaps initiatives, and nobody in this fight knows it.")


def _can_swap(character: Character) -> bool:
    tiers = (
        tier for name in costs.known_abilities(character) for tier in character.book.abilities[name].uses
    )
    return any(step.swaps for tier in tiers for step in tier.steps)


def _swap(play: Play, command: commands.Swap) -> None:
    first, second = _seat_of(play, command.first), _seat_of(play, command.second)
    fight = play.running_fight()
    _require_augury(play, (first.key, second.key))
    play.fight = replace(fight, swaps=(*fight.swaps, (first.key, second.key)))
    play.say(
        f"{play[first.key].name} and {play[second.key].name} swap initiatives as round {fight.round + 1} "
        "opens."
    )


def _end(play: Play) -> None:
    fight = play.running_fight()
    for seat in fight.seats:
        _stand_down(play, seat)
    play.fight, play.trigger = sites.after(play, fight) if fight.site else None, None
