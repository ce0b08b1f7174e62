"""The watched table, as a self-contained page that loads itself again. All of its text is escaped."""

from collections.abc import Iterable
from html import escape

from praecli.core.names import title
from praecli.results.combat import Glimpse, OnPaper
from praecli.results.guests import GuestSummary
from praecli.results.saying import say
from praecli.results.summary import Vitals
from praecli.results.watching import Scene
from praecli.views import clock, combat
from praecli.views.layout.markup import head_of_page
from praecli.views.layout.text import dotted, unstyled
from praecli.views.summary import gauges, screen
from praecli.views.watching import svg

_SECONDS_BETWEEN_LOADS = 2


def _tag(name: str, text: object, kind: str = "") -> str:
    return f"<{name}{f' class={kind}' if kind else ''}>{escape(str(text))}</{name}>"


def _bar(seen: Vitals) -> str:
    """A browser's own meter has a pale track, which looks full on a dark page when it is empty."""
    percent = 100 * max(0, seen.hp) // max(1, seen.max_hp.value)
    return (
        f'<span class="bar {seen.category}" aria-hidden="true"><span style="width: {percent}%"></span></span>'
    )


def _person(seen: Vitals | Glimpse | OnPaper, label: str = "", is_current: bool = False) -> str:
    kind = ("enemy" if seen.npc else "friend") + (" current" if is_current else "")
    parts = [_tag("i", label) if label else "", _tag("b", seen.name)]
    notes = [] if isinstance(seen, OnPaper) else list(seen.holding)
    if isinstance(seen, Vitals):
        parts.append(_tag("span", gauges.hp_of(seen), "unknown" if seen.unknown else seen.category))
        if not seen.unknown:
            parts.append(_bar(seen))
        if seen.hp <= 0:
            parts.append(_tag("span", title(seen.category), seen.category))
        notes = [*([] if seen.npc else [f"mana {seen.resources['mana']}"]), *gauges.held(seen), *notes]
    elif isinstance(seen, Glimpse) and seen.category:
        parts.append(_tag("span", title(seen.category), seen.category))
    return f'<li class="{kind}">{"".join(parts)}{_tag("small", dotted(*notes)) if notes else ""}</li>'


def _listed(rows: Iterable[str], kind: str) -> list[str]:
    return [f"<ul class={kind}>", *rows, "</ul>"]


def _body(scene: Scene) -> list[str]:
    if scene.sheet:
        text = unstyled("\n".join(screen.show(scene.sheet)))
        top = [] if isinstance(scene.sheet, GuestSummary) else _listed([_person(scene.sheet)], "order")
        return ["<section>", *top, _tag("pre", text), "</section>"]
    if scene.fight is None and scene.map is None:
        return _listed((_person(member) for member in scene.party or ()), "order")
    picture = scene.map.picture if scene.map else None
    marks = (
        dict(zip((one.name for one in picture.tokens), svg.marks(picture.tokens), strict=True))
        if picture
        else {}
    )
    people = [_person(member, marks.get(member.name, "")) for member in scene.party or ()]
    if scene.fight:
        people = [
            _person(row.seen, marks.get(row.seen.name, ""), row.current) for row in scene.fight.combatants
        ]
    lines = ["<section>", *_listed(people, "order")]
    lines += [*_listed((_tag("li", say(event)) for event in reversed(scene.events)), "events"), "</section>"]
    if picture:
        lines = [
            "<figure>",
            *svg.draw(picture),
            "<figcaption>",
            *svg.legend(picture),
            "</figcaption></figure>",
            *lines,
        ]
    return lines


def scene(result: Scene) -> list[str]:
    heading = dotted(f"Round {result.fight.round}", combat.whose_turn(result.fight)) if result.fight else ""
    if result.map and result.map.site and not result.fight:
        heading = result.map.site
    if result.fight and result.fight.decided:
        heading = dotted(heading, f"The fight is {result.fight.decided}")
    return [
        *head_of_page("Prae", "watch.css"),
        f'<meta http-equiv="refresh" content="{_SECONDS_BETWEEN_LOADS}">',
        f"<header>{_tag('h1', heading)}{_tag('p', dotted(*clock.glance(result.time)))}</header>",
        "<main>",
        *_body(result),
        "</main>",
        "</html>",
    ]
