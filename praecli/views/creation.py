"""A new character, and the verdict on one."""

from praecli.actions.sheets.checking import Checked, PartyChecked
from praecli.actions.sheets.creation import Created
from praecli.actions.sheets.growth import Grown
from praecli.core.names import counted, title
from praecli.results.report import Party, members, spelt
from praecli.results.saying import say
from praecli.results.summary import Summary
from praecli.views.layout.tables import table
from praecli.views.layout.text import BOLD, GREEN, RED, bold, dotted, styled
from praecli.views.report import NOTES_ALONE
from praecli.views.summary.lists import dice_of
from praecli.views.summary.screen import show


def _monster(summary: Summary) -> str:
    numbers = (f"HP {summary.hp}", f"Guard {summary.guard.value}", f"Armor {summary.armor.value}")
    attack = f"Strike {dice_of(summary, 'strike')} for {summary.weapon.damage}"
    own = [f"{title(name)} for {line.damage}" for name, line in (summary.attacks or {}).items()]
    return dotted(bold(summary.name), "NPC", *numbers, *(own or [attack]))


def created(result: Created) -> list[str]:
    if isinstance(result.summary, Summary) and result.summary.npc:
        return [_monster(result.summary), f"Written to {result.path}"]
    return [*show(result.summary), "", f"Written to {result.path}"]


def saved(result: Created) -> list[str]:
    """For someone who has just reviewed the sheet."""
    return [f"Written to {result.path}"]


def grown(result: Grown | Party[Grown]) -> list[str]:
    lines = []
    for row in members(result):
        rows = ((one.what, spelt(one.old), "→", bold(spelt(one.new))) for one in row.table)
        lines += [dotted(bold(row.name), f"level {row.level}"), *table(("", ">", "", ""), rows)]
    return [*lines, NOTES_ALONE]


def _checked(row: Checked) -> list[str]:
    verdict = (
        styled("legal", BOLD, GREEN)
        if row.legal
        else styled(counted(len(row.problems), "problem"), BOLD, RED)
    )
    lines = [dotted(bold(row.name), verdict)]
    lines += [
        f"  {bold(title(problem.rule))}: {problem.message} {say(problem.fix)}" for problem in row.problems
    ]
    if row.unspent:
        unspent = ", ".join(f"{what} {count}" for what, count in row.unspent.items())
        lines.append(f"  Unspent: {unspent}. Use `prae choose`.")
    return lines


def check(result: Checked | PartyChecked) -> list[str]:
    rows = result.party if isinstance(result, PartyChecked) else [result]
    return [line for row in rows for line in _checked(row)]
