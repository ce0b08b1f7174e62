"""The players' account of a fight: what they saw each command do.

It is saved with the command, so that undo takes it back too.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from praecli.actions.players import secrets, sight
from praecli.actions.session import worlds
from praecli.actions.session.current import Session
from praecli.core.names import listed, title
from praecli.core.values import Message, Value, replace
from praecli.engine import commands, events, fights
from praecli.formats import disposable
from praecli.results.combat import InSight
from praecli.results.report import Change, Witnessed, spelt
from praecli.rules.attacks import weapons
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character
from praecli.store import paths

_KEPT = 20
# A look at an enemy tells how hurt they are, and no number.
_OF_AN_ENEMY = ("health", "fled", "yielded")


class AttackSeen(Message):
    attacker: str
    attack: str
    hit: Sequence[str]
    missed: Sequence[str]

    def __str__(self) -> str:
        fates = [
            f"{verb} {listed(names)}"
            for verb, names in (("hits", self.hit), ("misses", self.missed))
            if names
        ]
        return (
            f"{self.attacker}'s {title(self.attack)} {' and '.join(fates)}"
            if fates
            else f"{self.attacker} attacks: {title(self.attack)}"
        )


class UseSeen(Message):
    name: str
    label: str

    def __str__(self) -> str:
        return f"{self.name} uses {self.label}"


class ChangesSeen(Message):
    changes: Sequence[Change]

    def __str__(self) -> str:
        parts = (f"{one.what} {spelt(one.old)} → {spelt(one.new)}" for one in self.changes)
        return " · ".join([self.changes[0].name, *parts])


class Sighting(Value):
    """`keys` are those whom it names."""

    keys: Sequence[str]
    what: AttackSeen | UseSeen | ChangesSeen


class Account(Value):
    sightings: Sequence[Sighting] = ()


class _Attack(NamedTuple):
    attacker: str
    name: str
    # Whether it hit each target.
    targets: Mapping[str, bool]


# What was seen of a command, which is never nothing. On a copy of a game it may never be asked for.
_Passage = Callable[[], Sequence[Sighting]]


def _passages(session: Session) -> Sequence[_Passage]:
    version = session.draft.version(paths.WITNESSED)
    parts = (Sighting, AttackSeen, UseSeen, ChangesSeen, Change)

    def read(_: object) -> Sequence[_Passage]:
        stored = disposable.decode(version.data or b"", session.book, Account, parts) or Account()
        return [lambda: stored.sightings]

    return version.reading("account", read, [])


def _joined(passages: Sequence[_Passage]) -> Account:
    return Account([sighting for passage in passages for sighting in passage()][-_KEPT:])


def account(session: Session) -> Account:
    return _joined(_passages(session))


def _attack(event: events.Event) -> _Attack | None:
    match event:
        case events.StrikeMade(attacker, aim):
            name = (
                "strike"
                if aim.weapon.name in (weapons.UNARMED, *attacker.records.secret)
                else aim.weapon.name
            )
            return _Attack(attacker.key, name, {aim.target: event.verdict == "hit"} if aim.target else {})
        case events.ScoldMade(attacker):
            name = "praise" if all(one.share.praise for one in event.shares) else "scold"
            hits = {one.share.target: one.hits > 0 for one in event.shares if one.share.target}
            return _Attack(attacker.key, name, hits)
        case events.BlastCast(attacker, blast):
            return _Attack(
                attacker.key, blast.natural or "blast", dict.fromkeys(blast.defences, event.verdict == "hit")
            )
    return None


def _attacks(command: commands.Command, happened: Sequence[events.Event]) -> list[_Attack]:
    if isinstance(command, commands.Punish):
        return [_Attack(command.actor, "punish", {command.target: True} if command.target else {})]
    if isinstance(command, commands.React | commands.Judge):
        # It resolves an attack again, which has been told of already.
        return []
    moves = worlds.every(events.Moved, happened)
    punishes = [_Attack(key, "punish", {moved.key: True}) for moved in moves for key in moved.punished_by]
    return [*punishes, *filter(None, map(_attack, happened))]


def _is_covert(user: Character, use: Use) -> bool:
    return user.npc and any(tier.zone and user.book.zones[tier.zone].covert for tier in use.ability.uses)


def _is_disguised(session: Session, key: str) -> bool:
    scene = session.encounter.scene
    seat = scene.seat_or_bystander(key) if scene else None
    return seat is not None and bool(seat.shown_as)


def _deeds(session: Session, called: Mapping[str, str]) -> Iterator[Sighting]:
    for command, happened in session.deeds:
        if isinstance(command, commands.React | commands.UseAbility):
            user = session.open(command.actor)
            if user.key in called and not _is_covert(user, command.use):
                yield Sighting([user.key], UseSeen(called[user.key], command.use.label))
        for attacker, name, targets in _attacks(command, happened):
            if attacker in called:
                shown = [key for key in targets if key in called]
                hit = [called[key] for key in shown if targets[key]]
                missed = [called[key] for key in shown if not targets[key]]
                yield Sighting([attacker, *shown], AttackSeen(called[attacker], name, hit, missed))
        for fired in worlds.every(events.TraitFired, happened):
            if called.get(fired.key) and not _is_disguised(session, fired.key):
                yield Sighting([fired.key], UseSeen(called[fired.key], fired.trait.name))


def _changes(
    touched: Sequence[tuple[Character, Character]],
    characters: Mapping[str, Character],
    called: Mapping[str, str],
    untold: Collection[str],
) -> Iterator[Sighting]:
    keys = secrets.keys_for(characters, called)
    for before, now in touched:
        if now.key in called:
            changes = secrets.open_changes(before, now, keys)
            if now.npc:
                changes = [change for change in changes if change.what in _OF_AN_ENEMY]
            if changes := [change for change in changes if change.what not in untold]:
                opposed = [held.against for held in (*before.state.conditions, *now.state.conditions)]
                named = [key for key in dict.fromkeys([now.key, *opposed]) if key in called]
                yield Sighting(named, ChangesSeen([replace(one, name=called[now.key]) for one in changes]))


def _brought_in(session: Session) -> Iterator[str]:
    for command, happened in session.deeds:
        if isinstance(command, commands.Join):
            yield from (key for group in command.groups for key in group.keys if session.open(key).npc)
        for arrived in worlds.every(events.Arrived, happened):
            yield from arrived.keys


def _fought_or_moved(session: Session) -> Iterator[str]:
    for command, happened in session.deeds:
        for attack in _attacks(command, happened):
            yield from (attack.attacker, *attack.targets)
        for moved in worlds.every(events.Moved, happened):
            yield moved.key


def _with_secret_seats(session: Session, fight: fights.Fight) -> fights.Fight:
    """An enemy who came in secret stays one until they fight or move in the open."""
    keys = set(_brought_in(session) if session.secret else _fought_or_moved(session))
    for seat in fight.present:
        if seat.key in keys and seat.secret != session.secret:
            fight = fight.with_present(replace(seat, secret=session.secret))
    return fight


def _with_secret_zones(session: Session, fight: fights.Fight) -> fights.Fight:
    """A zone laid in secret stays one."""
    laid = [event.zone for _, happened in session.deeds for event in worlds.every(events.ZoneLaid, happened)]
    if not (session.secret and laid and fight.board):
        return fight
    marks = [(zone.kind, zone.by, zone.spaces) for zone in laid]
    zones = (
        zone._replace(secret=True) if (zone.kind, zone.by, zone.spaces) in marks else zone
        for zone in fight.board.zones
    )
    return replace(fight, board=replace(fight.board, zones=tuple(zones)))


def _having_met(session: Session, fight: fights.Fight, seen: Collection[str]) -> fights.Fight:
    """Those in sight have now been seen, and keep the names that the players know them by."""
    seats = {seat.key: seat for seat in fight.present}
    for seat in sight.as_named(fight, session.opened, seen):
        met = replace(seat, seen=seat.seen or seat.key in seen)
        # A walk or a door tells of them itself.
        is_news = met.seen and not seats[seat.key].seen and (fight.places or not session.deeds)
        if is_news and fight.bystander(seat.key):
            session.notes.append(InSight([session.name(seat.key)], in_fight=bool(fight.places)))
        if met != seats[seat.key]:
            fight = fight.with_present(met)
    return fight


def of_a_players_own(session: Session) -> Witnessed:
    """For their answer, whether or not there is a fight to keep an account of."""
    assert session.manner.player
    changed = (now.key for before, now in session.touched() if before != now)
    reaches_others = any(key != session.manner.player.key for key in changed)
    if session.manner.is_rehearsal:
        return Witnessed((), (), reaches_others)
    called = {key: one.name for key, one in session.opened.items() if not one.npc}
    if session.deeds and (scene := session.encounter.scene):
        called |= sight.as_called(scene, session.opened, sight.in_sight(scene, session.opened))
    seen = (one.what for one in _changes(session.touched(), session.opened, called, ("name",)))
    return Witnessed(
        [one.what for one in _deeds(session, called)],
        [change for one in seen if isinstance(one, ChangesSeen) for change in one.changes],
        reaches_others,
    )


def record(session: Session) -> None:
    """Add what the players saw of this command, and remember whom they have seen."""
    worlds.open_the_fight(session)
    assert session.encounter.scene
    fight = _with_secret_zones(session, _with_secret_seats(session, session.encounter.scene))
    seen = sight.in_sight(fight, session.opened)
    if fight.site or any(not isinstance(command, commands.SettingOut) for command, _ in session.deeds):
        fight = _having_met(session, fight, seen)
    if fight.board and fight.board.lights and not session.deeds:
        from praecli.actions.session import remembering

        # A torch may just have been lit.
        fight = remembering.looking_round(fight, session.opened)
    if fight is not session.encounter.scene:
        session.encounter.keep(fight)
    if not fight.places or session.secret:
        return
    called = sight.as_called(fight, session.opened, seen)
    deeds = list(_deeds(session, called))
    changes = partial(_changes, session.touched(), dict(session.opened), called, ("Momentum", "name"))
    if deeds or any(changes()):
        passage: _Passage = cache(lambda: [*deeds, *changes()])
        later = [*_passages(session), passage][-_KEPT:]
        session.draft.defer(
            paths.WITNESSED, lambda _: disposable.encode(_joined(later)), {"account": (later, ())}
        )
