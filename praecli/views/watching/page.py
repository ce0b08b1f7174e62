"""The watched table, as a self-contained page that loads itself again."""

from praecli.results.guests import GuestSummary
from praecli.results.watching import Scene
from praecli.views.layout.markup import head_of_page, tag
from praecli.views.layout.text import unstyled
from praecli.views.summary import screen
from praecli.views.watching import parts

_SECONDS_BETWEEN_LOADS = 2


def _body(scene: Scene) -> list[str]:
    if scene.sheet:
        text = unstyled("\n".join(screen.show(scene.sheet)))
        top = []
        if not isinstance(scene.sheet, GuestSummary):
            top = parts.listed([parts.person(scene.sheet)], "order")
        return ["<section>", *top, tag("pre", text), "</section>"]
    if scene.fight is None and scene.map is None:
        return parts.people(scene)
    figure = parts.figure(scene.map.picture) if scene.map else []
    return [*figure, "<section>", *parts.people(scene), *parts.events(scene.events), "</section>"]


def scene(result: Scene) -> list[str]:
    return [
        *head_of_page("Prae", "watch.css"),
        f'<meta http-equiv="refresh" content="{_SECONDS_BETWEEN_LOADS}">',
        f"<header>{''.join(parts.heading(result))}</header>",
        "<main>",
        *_body(result),
        "</main>",
        "</html>",
    ]
