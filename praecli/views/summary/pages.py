"""What goes on a printed character sheet, and on the cheat-sheet of TNs."""

from praecli.core.names import title
from praecli.core.terms import Report
from praecli.rules.tables.book import ATTRIBUTES, CATEGORIES, RANKS
from praecli.views.layout.markup import FORMATS, Page, Section
from praecli.views.layout.text import percent
from praecli.views.lookups import inputs_of
from praecli.views.summary import gauges
from praecli.views.summary import lists as sheet_lists


def _lists(lists: dict[str, list[str]]) -> list[tuple[str, str]]:
    return [(label, ", ".join(parts)) for label, parts in lists.items()]


def _notes(report: Report) -> list[Section]:
    lines = [(title(label), " / ".join(filter(None, text))) for label, text in report["player_notes"].items()]
    return [Section("Notes", lines)] if lines else []


def _skills(report: Report, parent: str) -> Section:
    values = report["attributes"]
    rows = [
        (
            title(name),
            title(RANKS[row["rank"] - 1]) if row["rank"] > 1 else "",
            row["pool"].value,
            f"{row['modifier'].value:+}",
            row["passive"].value,
        )
        for name, row in report["skills"].items()
        if row["category"] == CATEGORIES[parent]
    ]
    subs = ", ".join(f"{title(sub)} {values[sub]}" for sub in ATTRIBUTES[parent])
    return Section(
        f"{title(parent)} {values[parent]}",
        [("", subs)],
        [("Skill", "Rank", "Dice", "Mod", "Passive"), *rows],
    )


def _sheet(report: Report) -> Page:
    if report["system"] != "prae":
        return Page(
            report["name"],
            report["system"],
            [Section("Sheet", _lists(sheet_lists.guest_lists(report))), *_notes(report)],
        )
    tops = report["category_tops"]
    bands = [
        (title(name), f"{low + 1} to {high}")
        for (name, high), low in zip(tops.items(), [0, *tops.values()], strict=False)
    ]
    now = [
        ("HP", gauges.hp_of(report)),
        *((title(name), f"{report[name]}/{report[f'max_{name}'].value}") for name in ("mana", "recovery")),
    ]
    afflictions = {"Holding": gauges.held(report)} if gauges.held(report) else {}
    sections = [
        Section(
            "Health",
            now + _lists(afflictions | sheet_lists.afflictions(report)),
            [("Category", "HP"), *bands[::-1], ("Dying", f"{report['death_threshold']} to 0")],
        ),
        Section("In a fight", table=[("Value", ""), *sheet_lists.derived_values(report).items()]),
        *(_skills(report, parent) for parent in ATTRIBUTES),
        Section("Arms and gear", _lists(sheet_lists.belongings(report))),
    ]
    for kind, label in sheet_lists.ABILITY_KINDS.items():
        known = [
            (sheet_lists.ability_name(one), one["text"]) for one in report["abilities"] if one["kind"] == kind
        ]
        sections += [Section(label, known)] if known else []
    return Page(report["name"], ", ".join(sheet_lists.heading(report)), sections + _notes(report))


def sheets(form: str, report: Report) -> list[str]:
    return FORMATS[form]([_sheet(one) for one in report["sheets"]])


def cheat_sheet(form: str, report: Report) -> list[str]:
    sections = [Section("The ladder", [(f"TN {tn}", text) for tn, text in report["ladder"].items()])]
    for task in report["tasks"]:
        rows = [
            (
                inputs_of(row["inputs"]),
                row["tn"].value,
                *(
                    ["passive" if row["verdict"] == "take your passive" else percent(row["chance"])]
                    if report["name"]
                    else []
                ),
            )
            for row in task["chart"]
            if row["inputs"]
        ]
        lines = [
            (f"Base {task['base']}", task["text"]),
            *task["accepts"].items(),
            *[("", task["note"])] * bool(task["note"]),
        ]
        headings = ("Case", "TN", *["Chance"] * bool(report["name"]))
        sections.append(
            Section(f"{title(task['skill'])}: {task['task']}", lines, [headings, *rows] if rows else ())
        )
    return FORMATS[form](
        [
            Page(
                "Target numbers",
                f"With the chances of {report['name']}" if report["name"] else "Prae",
                sections,
            )
        ]
    )
