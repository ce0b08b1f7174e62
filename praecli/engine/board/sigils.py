"""A Minor Sigil goes off."""

from praecli.core.errors import Refusal
from praecli.core.names import counted, title
from praecli.core.values import replace
from praecli.engine import commands, damage, ledger, steps
from praecli.engine.board import areas, zones
from praecli.engine.board.model import Place, Zone
from praecli.engine.play import Play
from praecli.rules.attacks import blasts
from praecli.rules.attacks.blasts import Pattern
from praecli.rules.character import resources


def _burst(play: Play, zone: Zone, asked: Pattern, element: str | None) -> None:
    """As a Blast that succeeds. Whatever its TN leaves over goes into Hard strings."""
    survey, centre = play.survey(), zone.spaces[0]
    pattern = replace(asked, hard=asked.hard + max(0, zone.amount - asked.tn(survey.book).value))
    row = survey.book.elements[element] if element else None
    area, standing = areas.around(survey.board.terrain, centre, pattern.wide), survey.standing()
    nearest = sorted(
        standing,
        key=lambda key: (survey.board.gap(standing[key], Place(centre)), not survey.is_hostile(zone, key)),
    )
    # An effect for one creature goes to the first, so enemies come first.
    victims = sorted(areas.caught(survey, area), key=lambda key: not survey.is_hostile(zone, key))
    play.set_board(survey.board.without(zone))
    play.say(
        f"The Sigil at {survey.board.grid.name(centre)} goes off: {pattern.damage.value} damage, "
        f"{counted(pattern.diameter, 'space')} across."
    )
    for key in victims:
        situation = play.defence(play[key], {**play.position.of_target(key), "area": 1})
        damage.deal_aside(play, key, pattern.damage, row.type if row else "bludgeoning", situation)
    if zone.by not in play.characters:
        return
    play.put(resources.gain(play[zone.by], "power", pattern.soft))
    binding = survey.book.zones[zone.kind].after
    steps.carry_out(play, title(zone.kind), binding, steps.Reach(zone.by, targets=nearest[:1]))
    if row and element:
        reach = steps.Reach(
            zone.by, {"hit": 1, "long": pattern.long}, victims, hits=dict.fromkeys(victims, 1)
        )
        steps.carry_out(play, title(row.effect or element), (*row.after, *row.moves), reach)
        zones.lay_element(play, row, zone.by, centre, area)


def set_off(play: Play, command: commands.SetOffSigil) -> None:
    """The oldest of someone's Sigils, for their Focus."""
    survey, key = play.survey(), command.actor
    own = [zone for zone in survey.board.zones if zone.by == key and survey.book.zones[zone.kind].bursts]
    if not own:
        raise Refusal(f"{play[key].name} has no Minor Sigil on the map. Lay one with an attack first.")
    if command.element:
        blasts.require_element(play[key].build, command.element)
    if command.pattern != Pattern() and (tn := command.pattern.tn(survey.book).value) > own[0].amount:
        raise Refusal(f"That pattern is TN {tn}, and the Sigil holds {own[0].amount}. Use fewer strings.")
    ledger.require_able(play, key, "a Sigil", "focus")
    with ledger.act(play, key, "focus"):
        _burst(play, own[0], command.pattern, command.element or own[0].element)


def expire(play: Play, turn_of: str) -> None:
    """End the zones that end with this turn. A Sigil ends by going off."""
    for zone in zones.due(play, turn_of):
        if play.survey().book.zones[zone.kind].bursts:
            _burst(play, zone, Pattern(), zone.element)
        else:
            play.set_board(play.survey().board.without(zone))
            is_renewed = any(other.kind == zone.kind for other in play.survey().board.zones)
            play.say(f"{'An earlier ' if is_renewed else ''}{title(zone.kind)} is gone from the map.")
