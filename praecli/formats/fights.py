"""The encounter file, format 1: the order, the throwaways' sheets, the turns to reverse, and the site."""

from collections.abc import Mapping
from typing import Any, get_args

from praecli.core.errors import BadFile
from praecli.core.fields import Choice, Flag, Place, Text, Whole
from praecli.core.header import FORMAT, check_format
from praecli.core.names import fold
from praecli.core.numbers import LIMIT
from praecli.core.shapes import REQUIRED, AnyTable, Doc, ListOf, Record
from praecli.core.values import fields, replace
from praecli.engine.fights import MOST_COMBATANTS, Fight, Grant, Grudge, PassedTurn, Seat, Site, Spoils, Wave
from praecli.formats import patches
from praecli.rules.tables.words import RESOURCES, Movement, Sharing

# The whole sheet of each throwaway and each wave's model, as TOML gives it, by key.
# One is read only when it is needed.
Sheets = dict[str, Mapping[str, Any]]


class _Map(AnyTable):
    """Its code is loaded only for a fight that has one."""

    def with_strays(self, new: Any, old: Any) -> Any:
        from praecli.formats import boards

        return boards.SHAPE.with_strays(new, old)


_KEY, _NUMBER = Text(1000), Whole(-2 * LIMIT, 2 * LIMIT)
_SEAT = Record(
    {
        "key": (_KEY, REQUIRED),
        "initiative": (_NUMBER, REQUIRED),
        "modifier": (_NUMBER, 0),
        "tiebreak": (_NUMBER, 0),
        "started": (Flag(), False),
        "delayed": (Flag(), False),
        "stealth": (Flag(), False),
        "gone": (Flag(), False),
        "spent_round": (Whole(), 0),
        "seen": (Flag(), False),
        "secret": (Flag(), False),
        "known_as": (Text(blank=True), ""),
        "shown_as": (Text(blank=True), ""),
        "origin": (Text(1000, blank=True), ""),
        "sheet": (AnyTable(), None),
    },
    known_by=("key",),
)
_WAVE = Record(
    {
        "round": (Whole(1), REQUIRED),
        "model": (_KEY, REQUIRED),
        "npc": (Flag(), True),
        "count": (Whole(1, MOST_COMBATANTS), None),
        "at": (ListOf(Text(10)), ()),
        "hidden": (Flag(), False),
        "shown_as": (Text(blank=True), ""),
        "origin": (Text(1000, blank=True), ""),
        "initiative": (_NUMBER, 0),
        "tiebreak": (_NUMBER, 0),
        "sheet": (AnyTable(), REQUIRED),
    },
    known_by=("model",),
)
_PAIRS = ListOf(Record({"first": (_KEY, REQUIRED), "second": (_KEY, REQUIRED)}))
_GRUDGE = Record(
    {
        "holder": (_KEY, REQUIRED),
        "kind": (Choice("grudge", ("attacker", "victim", "hate", "dislike", "roused")), REQUIRED),
        "other": (_KEY, REQUIRED),
        "until": (Whole(), 0),
    }
)
_GRANT = Record(
    {
        "label": (Text(), REQUIRED),
        "source": (_KEY, REQUIRED),
        "subject": (_KEY, REQUIRED),
        "kind": (Choice("movement", get_args(Movement)), REQUIRED),
        "spaces": (Whole(), REQUIRED),
        "batch": (Whole(), 0),
        "shared": (Choice("way of sharing", get_args(Sharing)), None),
        "ignores_brace": (Flag(), False),
        "flies": (Whole(), 0),
        "price": (Choice("resource", RESOURCES), None),
        "leaves": (ListOf(Text(1000)), ()),
    }
)

_PASSED_TURN = Record(
    {
        "round": (Whole(1), REQUIRED),
        "turn": (_KEY, REQUIRED),
        "unstarted": (ListOf(_KEY), ()),
        "delayed": (ListOf(_KEY), ()),
        "patches": (ListOf(patches.SHAPE), ()),
        "between": (Flag(), False),
        "zones": (ListOf(AnyTable()), ()),
    },
    known_by=("round", "turn"),
)
_SITE = Record(
    {
        "name": (Text(), REQUIRED),
        "encounter": (Text(1000), REQUIRED),
        "digest": (Text(blank=True), ""),
        "leader": (Text(1000, blank=True), ""),
        "seconds": (Whole(), 0),
        "loot": (ListOf(Text(1000)), ()),
        "xp": (Whole(), 0),
        "bystanders": (ListOf(Record({**_SEAT.fields, "initiative": (_NUMBER, 0)}, known_by=("key",))), ()),
    }
)
SHAPE = Record(
    {
        "format": (Whole(1, FORMAT), None),
        "round": (Whole(1), 0),
        "turn": (_KEY, ""),
        "between": (Flag(), False),
        "follow_turn": (Flag(), False),
        "seats": (ListOf(_SEAT), ()),
        "swaps": (_PAIRS, ()),
        "punished": (_PAIRS, ()),
        "provoked": (_PAIRS, ()),
        "moved": (_PAIRS, ()),
        "grants": (ListOf(_GRANT), ()),
        "swappable": (ListOf(_KEY), ()),
        "contested": (Flag(), False),
        "summoned": (Whole(), 0),
        "loot": (ListOf(Text(1000)), ()),
        "xp": (Whole(), 0),
        "waves": (ListOf(_WAVE), ()),
        "grudges": (ListOf(_GRUDGE), ()),
        "site": (_SITE, None),
        "map": (_Map(), None),
        "history": (ListOf(_PASSED_TURN), ()),
    }
)


def _history(turns: tuple[Doc, ...]) -> tuple[PassedTurn, ...]:
    """A turn whose record is damaged cannot be reversed, nor can any before it; the fight still goes on."""
    history: list[PassedTurn] = []
    for turn in turns:
        try:
            changes = [patches.read(patch) for patch in turn["patches"]]
        except BadFile:
            history.clear()
        else:
            history.append(
                PassedTurn(
                    turn["round"], turn["turn"], turn["unstarted"], turn["delayed"], changes, turn["between"]
                )
            )
    return tuple(history)


def _with_map(fight: Fight, doc: Doc, at: Place) -> Fight:
    from praecli.formats import areas, boards

    board = boards.read(doc["map"], [seat.key for seat in fight.present], at.into("map"))
    turns = doc["history"][len(doc["history"]) - len(fight.history) :]
    history = tuple(
        replace(passed, zones=boards.read_zones(list(turn["zones"]), board.grid, at.into("history")))
        for passed, turn in zip(fight.history, turns, strict=True)
    )
    waves = tuple(
        replace(wave, at=[areas.space(board.grid, name, at.into("waves")) for name in written["at"]])
        for wave, written in zip(fight.waves, doc["waves"], strict=True)
    )
    return replace(fight, board=board, history=history, waves=waves)


def _whose_turn(typed: str, seats: list[Seat]) -> str:
    """In any letter case, unless that leaves a doubt."""
    alike = [seat.key for seat in seats if fold(seat.key) == fold(typed)]
    return alike[0] if len(alike) == 1 else typed


def _seats(docs: tuple[Doc, ...], sheets: Sheets) -> list[Seat]:
    """The sheets of those who have one go into `sheets`."""
    seats = []
    for seat in docs:
        sheet = seat.pop("sheet")
        seats.append(Seat(**seat, throwaway=sheet is not None))
        if sheet is not None:
            sheets[seat["key"]] = sheet
    return seats


def _spoils(doc: Doc) -> Spoils | None:
    return Spoils(doc["loot"], doc["xp"]) if doc["loot"] or doc["xp"] else None


def _site(doc: Doc, sheets: Sheets) -> Site:
    bystanders = tuple(_seats(doc["bystanders"], sheets))
    return Site(
        doc["name"], doc["encounter"], bystanders, doc["leader"], _spoils(doc), doc["seconds"], doc["digest"]
    )


def _require_whole(fight: Fight, has_map: bool, at: Place) -> None:
    if fight.site and not has_map:
        raise at.refuse("has a [site] with no [map]. Put that back.")
    if fight.places or not fight.site:
        for key, value in (("round", fight.round), ("turn", fight.turn), ("seats", fight.places)):
            if not value:
                raise at.refuse(f"has no {key}. Add a line such as: {key} = ...")
    has_twice = any(len({seat.key for seat in seats}) < len(seats) for seats in (fight.places, fight.present))
    if has_twice or (fight.places and fight.turn not in fight.keys):
        raise at.refuse("must seat each combatant once, the one whose turn it is among them.")


def read(raw: Mapping[str, Any], at: Place) -> tuple[Fight, Sheets]:
    check_format(raw, at)
    doc, sheets = SHAPE.read(raw, at), Sheets()
    seats = _seats(doc["seats"], sheets)
    site = _site(doc["site"], sheets) if doc["site"] else None
    for wave in doc["waves"]:
        if wave["model"] in sheets:
            raise at.into("waves").refuse("must give each wave a model of its own.")
        sheets[wave["model"]] = wave.pop("sheet")
    swaps, punished, provoked, moved = (
        tuple((pair["first"], pair["second"]) for pair in doc[key])
        for key in ("swaps", "punished", "provoked", "moved")
    )
    fight = Fight(
        doc["round"],
        _whose_turn(doc["turn"], seats),
        tuple(seats),
        _history(doc["history"]),
        swaps,
        punished,
        doc["between"],
        provoked=provoked,
        is_followed=doc["follow_turn"],
        moved=moved,
        grants=tuple(Grant(**grant) for grant in doc["grants"]),
        swappable=doc["swappable"],
        contested=doc["contested"],
        grudges=tuple(Grudge(**grudge) for grudge in doc["grudges"]),
        waves=tuple(Wave(**wave | {"at": ()}) for wave in doc["waves"]),
        summoned=doc["summoned"],
        spoils=_spoils(doc),
        site=site,
    )
    _require_whole(fight, doc["map"] is not None, at)
    if doc["map"] is not None:
        fight = _with_map(fight, doc, at)
    return fight, sheets


def _spoils_doc(spoils: Spoils | None) -> Doc:
    return {"loot": tuple(spoils.loot), "xp": spoils.xp} if spoils else {}


def _site_doc(site: Site, sheets: Sheets) -> Doc:
    bystanders = [fields(seat) | {"sheet": sheets.get(seat.key)} for seat in site.bystanders]
    return fields(site) | _spoils_doc(site.spoils) | {"encounter": site.stem, "bystanders": bystanders}


def to_table(fight: Fight, sheets: Sheets) -> Doc:
    history = [
        {
            "round": passed.round,
            "turn": passed.turn,
            "unstarted": tuple(passed.unstarted),
            "delayed": tuple(passed.delayed),
            "between": passed.between,
            "patches": tuple(
                patches.to_doc(change) for change in passed.changes if change.before != change.after
            ),
        }
        for passed in fight.history
    ]
    seats = [fields(seat) | {"sheet": None if seat.gone else sheets.get(seat.key)} for seat in fight.places]
    name = fight.board.grid.name if fight.board else None
    waves = [
        fields(wave) | {"at": tuple(map(name, wave.at)) if name else (), "sheet": sheets[wave.model]}
        for wave in fight.waves
    ]
    doc = {
        "format": FORMAT,
        "round": fight.round,
        "turn": fight.turn,
        "between": fight.between,
        "follow_turn": fight.is_followed,
        "seats": tuple(seats),
        "grudges": tuple(grudge._asdict() for grudge in fight.grudges),
        "grants": tuple(grant._asdict() for grant in fight.grants),
        "swappable": fight.swappable,
        "contested": fight.contested,
        "summoned": fight.summoned,
        **_spoils_doc(fight.spoils),
        "site": _site_doc(fight.site, sheets) if fight.site else None,
        "waves": tuple(waves),
        "history": tuple(history),
    }
    paired = {
        "swaps": fight.swaps,
        "punished": fight.punished,
        "provoked": fight.provoked,
        "moved": fight.moved,
    }
    for key, pairs in paired.items():
        doc[key] = tuple({"first": first, "second": second} for first, second in pairs)
    if fight.board:
        from praecli.formats import boards

        doc["map"] = boards.to_table(fight.board)
        for turn, passed in zip(history, fight.history, strict=True):
            turn["zones"] = tuple(boards.zones_table(passed.zones, fight.board.grid))
    table: Doc = SHAPE.write(doc)
    return table
