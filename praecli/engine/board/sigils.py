"""A Minor Sigil goes off."""

from praecli.core.errors import Refusal
from praecli.core.names import title
from praecli.engine import commands, damage, events, ledger, steps
from praecli.engine.board import areas, refusals, zones
from praecli.engine.board.model import Place, Zone
from praecli.engine.play import Play
from praecli.rules.attacks.blasts import Pattern


def _burst(play: Play, zone: Zone, wide: int) -> None:
    """Whatever its TN leaves over goes into Hard strings."""
    survey, centre = play.survey(), zone.spaces[0]
    pattern = Pattern(wide=wide)
    pattern = Pattern(hard=max(0, zone.amount - pattern.tn(survey.book).value), wide=wide)
    victims = areas.caught(survey, areas.around(survey.board.terrain, centre, wide))
    standing = survey.standing()
    nearest = sorted(
        standing,
        key=lambda key: (survey.board.gap(standing[key], Place(centre)), not survey.is_hostile(zone, key)),
    )
    play.set_board(survey.board.without(zone))
    play.tell(events.SigilBurst(survey.board.grid.name(centre), pattern.damage.value, pattern.diameter))
    for key in victims:
        situation = play.defence(play[key], {**play.position.of_target(key), "area": 1})
        damage.deal_aside(play, key, pattern.damage, "bludgeoning", situation)
    if zone.by in play.characters:
        steps.carry_out(
            play,
            title(zone.kind),
            survey.book.zones[zone.kind].after,
            steps.Reach(zone.by, targets=nearest[:1]),
        )


def set_off(play: Play, command: commands.SetOffSigil) -> None:
    """The oldest of someone's Sigils, for their Focus."""
    survey, key = play.survey(), command.actor
    own = [zone for zone in survey.board.zones if zone.by == key and survey.book.zones[zone.kind].bursts]
    if not own:
        raise Refusal(refusals.NoSigil(play[key].name))
    if command.wide and (tn := Pattern(wide=command.wide).tn(survey.book).value) > own[0].amount:
        raise Refusal(refusals.SigilTooWeak(tn, own[0].amount))
    ledger.require_able(play, key, "a Sigil", "focus")
    with ledger.act(play, key, "focus"):
        _burst(play, own[0], command.wide)


def expire(play: Play, turn_of: str) -> None:
    """End the zones that end with this turn. A Sigil ends by going off."""
    for zone in zones.due(play, turn_of):
        if play.survey().book.zones[zone.kind].bursts:
            _burst(play, zone, 0)
        else:
            play.set_board(play.survey().board.without(zone))
            play.tell(events.ZoneEnded(zone.kind))
