"""What waits for the end of an act: a monster's phases, its summons, and its Pushes."""

from praecli.core.values import replace
from praecli.engine import arrivals, commands, events, traits
from praecli.engine.play import Play


def _summon(play: Play) -> None:
    happened, play.answered = play.events[play.answered :], len(play.events)
    for event in happened:
        if isinstance(event, events.TraitFired) and event.trait.summon:
            arrivals.summon(play, event.key, event.trait.summon)


def _force(play: Play) -> None:
    """The farthest are pushed first, and the nearest pulled, so that none is driven into the next."""
    if play.fight is None or play.fight.board is None:
        return
    fight, board = play.fight, play.fight.board
    forced = [grant for grant in fight.grants if grant.at_once]
    if not forced:
        return
    from praecli.engine.board import forcing

    play.fight = replace(fight, grants=tuple(grant for grant in fight.grants if not grant.at_once))
    gaps = {grant: board.gap(board.places[grant.source], board.places[grant.subject]) for grant in forced}
    for grant in sorted(forced, key=lambda grant: -gaps[grant] if grant.kind == "push" else gaps[grant]):
        if grant.kind != "slide" and grant.subject != grant.source and play.survey().stands(grant.subject):
            brace = 0 if grant.ignores_brace else None
            forcing.compel(
                play, commands.Force(grant.source, grant.subject, grant.kind, grant.spaces, brace=brace)
            )


def settle(play: Play) -> None:
    """Each of these may bring on another, until the traits' own limit."""
    while play.is_unsettled:
        play.is_unsettled = False
        traits.answer(play)
        traits.stir_phases(play)
        traits.answer(play)
        _force(play)
        _summon(play)
