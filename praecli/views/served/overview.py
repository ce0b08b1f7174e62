"""The parts of the table's page, and of the GM's."""

from collections.abc import Mapping, Sequence
from html import escape

from praecli.results.watching import Scene
from praecli.views.layout.markup import tag
from praecli.views.served.frames import Parts
from praecli.views.watching import parts


def lately(scene: Scene, through_links: Sequence[str]) -> str:
    """The last acts of the fight or lines of the story, and the players' own rolls and changes."""
    rolls = parts.events(through_links) if through_links else []
    if scene.fight:
        lines = parts.events(scene.events)
        if rolls:
            lines += [tag("h2", "Rolls"), *rolls]
    else:
        lines = rolls
        if scene.events:
            lines += [tag("h2", "The story"), *parts.events(scene.events)]
    return "".join(lines)


def _at_a_glance(scene: Scene) -> Parts:
    return {
        "heading": "".join(parts.heading(scene)),
        "map": "".join(parts.figure(scene.map.picture)) if scene.map else "",
        "people": "".join(parts.people(scene)),
    }


def table(scene: Scene, through_links: Sequence[str]) -> Parts:
    return {**_at_a_glance(scene), "events": lately(scene, through_links)}


def gm(scene: Scene, in_full: Sequence[Sequence[str]], links: Mapping[str, str]) -> Parts:
    """`links` has the address of each, by whose it is."""
    events = []
    if acts := [tag("pre", "\n".join(lines)) for lines in reversed(in_full)]:
        events += [tag("h2", "From the players"), '<div class="acts" tabindex="0">', *acts, "</div>"]
    events += [tag("h2", "The log"), *parts.events(scene.events)]
    rows = (f"<li>{tag('b', name)} <code>{escape(link)}</code></li>" for name, link in links.items())
    listed = "".join(parts.listed(rows, "links"))
    return {
        **_at_a_glance(scene),
        "events": "".join(events),
        "links": f"<details><summary>Links to hand out</summary>{listed}</details>",
    }
