"""Which of those at a site come into a fight."""

from collections.abc import Sequence
from shlex import quote

from praecli.actions.players import sight
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.actions.session.roster import answering_to
from praecli.core.errors import AmbiguousName
from praecli.core.names import listed, quoted, unnumbered
from praecli.core.values import replace
from praecli.engine.commands import Entrants
from praecli.engine.fights import Fight
from praecli.results.board import ForTheGm
from praecli.rules.character import derived
from praecli.rules.character.model import Character


def _scene(session: Session) -> Fight:
    worlds.open_the_fight(session)
    assert session.encounter.scene
    return session.encounter.scene


def _standing_by(session: Session) -> list[Character]:
    """Those who are on the map, and could fight."""
    scene = _scene(session)
    assert scene.site and scene.board
    keys = [seat.key for seat in scene.site.bystanders if seat.key in scene.board.places]
    everyone = (session.opened[key] for key in keys if key in session.opened)
    return [one for one in everyone if one.is_fighting or not (one.npc or derived.is_dead(one))]


def called(session: Session, text: str) -> list[str]:
    """The site's monsters that a name means: one of them, or all of a kind who are in sight."""
    scene = session.encounter.scene
    if scene is None or scene.site is None:
        return []
    monsters = {one.key: one.name for one in _standing_by(session) if session.is_throwaway(one.key)}
    everyone = session.roster.names()
    found = answering_to(text, everyone, session.encounter.names)
    if len({unnumbered(everyone[key]) for key in found}) != 1:
        return []
    found = [key for key in monsters if key in found or key in session.roster.copies_of(found[0])]
    seen = sight.in_sight(_scene(session), session.opened)
    if len(found) > 1 and not any(key in seen for key in found):
        names = listed((monsters[key] for key in found), "or")
        raise AmbiguousName(f"{quoted(text)} could be {names}, and none is in sight. Add the number.")
    return [key for key in found if key in seen] or found


def tell_of_the_unseen(session: Session, joining: Sequence[str] = ()) -> None:
    """The monsters whom the party does not see, and who have a line to it or to one who joins a fight."""
    from praecli.engine.board import sightlines

    scene, everyone = _scene(session), _standing_by(session)
    assert scene.board
    places, seen = scene.board.places, sight.in_sight(scene, session.opened)
    watched = [one for one in everyone if not one.npc or one.key in joining]
    views = {one.name: sightlines.of(scene.board.terrain).view(places[one.key].at) for one in watched}
    unseen = [one for one in everyone if one.npc and one.key not in seen and one.key not in joining]
    for one in unseen:
        at = places[one.key].at
        if other := next((name for name, view in views.items() if at in view), None):
            where = f"{one.name} is unseen at {scene.board.grid.name(at)}, with a line to {other}"
            session.notes.append(
                ForTheGm(f"{where}: prae combat add {quote(one.name)}" if joining else f"{where}.")
            )


def drawn_in(session: Session, named: Sequence[Character], party: bool) -> list[Character]:
    """Besides those named: the party, unless some of it is named; and whom they see, unless a monster is."""
    seen = sight.in_sight(_scene(session), session.opened)
    sides = {one.npc for one in named if not party or one.npc}
    keys = [one.key for one in named]
    joining = [
        one
        for one in _standing_by(session)
        if one.key in seen and one.key not in keys and one.npc not in sides
    ]
    if not any(one.npc for one in (*named, *joining)):
        session.notes.append("No monster is in sight. `prae combat add NAME` brings one in.")
    tell_of_the_unseen(session, [*keys, *(one.key for one in joining)])
    return joining


def in_packs(session: Session, groups: Sequence[Entrants]) -> list[Entrants]:
    """A site's monsters of one kind are one group, so that those whose initiatives tie act together."""
    packs: dict[object, Entrants] = {}
    for place, group in enumerate(groups):
        is_found = not group.throwaway and session.is_throwaway(group.keys[0])
        kind = (
            (unnumbered(session.name(group.keys[0])), group.initiative, group.stealth) if is_found else place
        )
        packs[kind] = replace(group, keys=[*packs[kind].keys, *group.keys]) if kind in packs else group
    return list(packs.values())
