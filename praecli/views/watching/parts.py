"""The pieces of a page of the table, for `watch` and for `serve`. All of their text is escaped."""

from collections.abc import Iterable

from praecli.core.errors import Reason
from praecli.core.names import title
from praecli.results.board import Picture
from praecli.results.combat import Glimpse, OnPaper
from praecli.results.saying import say
from praecli.results.summary import Vitals
from praecli.results.watching import Scene
from praecli.views import clock, combat
from praecli.views.layout.markup import tag
from praecli.views.layout.text import dotted, unstyled
from praecli.views.summary import gauges
from praecli.views.watching import svg


def bar(seen: Vitals) -> str:
    """A browser's own meter has a pale track, which looks full on a dark page when it is empty."""
    percent = 100 * max(0, seen.hp) // max(1, seen.max_hp.value)
    return (
        f'<svg class="bar {seen.category}" aria-hidden="true"><rect width="{percent}%" height="100%"/></svg>'
    )


def person(
    seen: Vitals | Glimpse | OnPaper, label: str = "", is_current: bool = False, known_as: str | None = None
) -> str:
    kind = svg.classes(seen.npc, is_current)
    parts = [tag("i", label) if label else "", tag("b", seen.name)]
    notes = [] if isinstance(seen, OnPaper) else list(seen.holding)
    if isinstance(seen, Vitals):
        parts.append(tag("span", gauges.hp_of(seen), "unknown" if seen.unknown else seen.category))
        if not seen.unknown:
            parts.append(bar(seen))
        if seen.hp <= 0:
            parts.append(tag("span", title(seen.category), seen.category))
        mana = [] if seen.npc else [f"mana {seen.resources['mana']}"]
        notes = [*mana, *gauges.held(seen), *notes]
    elif isinstance(seen, Glimpse) and seen.category:
        parts.append(tag("span", title(seen.category), seen.category))
    if known_as:
        notes.append(f"{known_as} to the players")
    if notes:
        parts.append(tag("small", dotted(*notes)))
    return f'<li class="{kind}">{"".join(parts)}</li>'


def listed(rows: Iterable[str], kind: str) -> list[str]:
    return [f"<ul class={kind}>", *rows, "</ul>"]


def people(scene: Scene) -> list[str]:
    """The order or, with no fight, the party. Each has their label on the map."""
    tokens = scene.map.picture.tokens if scene.map else ()
    marks = dict(zip((one.name for one in tokens), svg.marks(tokens), strict=True))
    if scene.fight:
        rows = (
            person(row.seen, marks.get(row.seen.name, ""), row.current, row.known_as)
            for row in scene.fight.combatants
        )
        return listed(rows, "order")
    return listed((person(member, marks.get(member.name, "")) for member in scene.party or ()), "order")


def events(latest_last: Iterable[Reason]) -> list[str]:
    return listed((tag("li", say(event)) for event in reversed(list(latest_last))), "events")


def figure(picture: Picture) -> list[str]:
    return ["<figure>", *svg.draw(picture), *caption(picture), "</figure>"]


def caption(picture: Picture) -> list[str]:
    return ["<figcaption>", *svg.legend(picture), "</figcaption>"]


def situation(scene: Scene) -> str:
    """The round and the turn, or else the site."""
    if scene.fight is None:
        return (scene.map.site or "") if scene.map else ""
    decided = f"The fight is {scene.fight.decided}" if scene.fight.decided else ""
    return unstyled(dotted(f"Round {scene.fight.round}", combat.whose_turn(scene.fight), decided))


def time(scene: Scene) -> str:
    return dotted(*clock.glance(scene.time))


def heading(scene: Scene) -> list[str]:
    return [tag("h1", situation(scene)), tag("p", time(scene))]
