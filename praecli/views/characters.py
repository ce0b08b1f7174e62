"""The folder of sheets."""

from praecli.actions.sheets.characters import (
    Filed,
    InUse,
    ListedSheet,
    Listing,
    Location,
    SheetSchema,
    ToEdit,
    Verified,
)
from praecli.results.saying import say
from praecli.views.layout.tables import table
from praecli.views.layout.text import RED, bold, dim, dotted, styled
from praecli.views.summary.lists import calling


def _about(row: ListedSheet) -> str:
    if row.problem:
        return f"{styled('broken', RED)}: {say(row.problem)}"
    kind = calling(row.calling.level, row.calling.way) if row.calling else row.system
    return dotted(kind, "NPC" if row.npc else "")


def listing(result: Listing) -> list[str]:
    rows = (
        ("*" if row.current else "", bold(row.name), dim(row.file), _about(row)) for row in result.characters
    )
    return table(("", "", "", ""), rows, 0)


def use(result: InUse) -> list[str]:
    lines = [f"Using {bold(result.name)}."] if result.name else []
    if result.follow_turn:
        lines.append("In a fight, commands follow whoever's turn it is.")
    return lines


def path(result: Location | ToEdit) -> list[str]:
    return [result.path]


def verified(result: Verified) -> list[str]:
    return [f"{result.path} reads well."]


def renamed(result: Filed) -> list[str]:
    return [dim(f"Kept in {result.path}")]


def removed(result: Filed) -> list[str]:
    return [f"Removed {bold(result.name)}. `prae undo` brings the sheet back."]


def schema(result: SheetSchema) -> list[str]:
    import json

    return json.dumps(result.schema, indent=2).splitlines()
