"""What does not change on a page. It has no script or style of its own, for its policy allows none."""

from collections.abc import Mapping, Sequence

from praecli.views.layout.markup import tag

# The HTML inside each element, by its id.
Parts = Mapping[str, str]
LONGEST_LINE = 500

_LINE = (
    f'<input id="line" maxlength="{LONGEST_LINE}" aria-label="A command" placeholder="{{}}" '
    'autocomplete="off" autocapitalize="none" spellcheck="false" enterkeyhint="go"><button>Do</button>'
)
_DICE = (
    '<input id="dice" inputmode="decimal" maxlength="60" autocomplete="off" placeholder="Real dice" '
    'aria-label="Real dice for your next roll, as in 7 7 3">'
)
_ANSWER = '<div id="answer" role="status" tabindex="0"></div>'
_PICKER = (
    '<form id="picker" hidden><b id="asked"></b><div id="choices"></div>'
    '<input id="space" maxlength="6" autocomplete="off" autocapitalize="none" placeholder="Space" '
    'aria-label="A space, as in c4"><button id="pick">Go</button>'
    '<button type="button" id="cancel">Cancel</button></form>'
)


def _page(name: str, kind: str, body: Sequence[str]) -> str:
    head = [
        "<!doctype html>",
        '<html lang="en">',
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        tag("title", name),
        '<link rel="icon" href="/static/icon.svg">',
        '<link rel="stylesheet" href="/static/watch.css">',
        '<link rel="stylesheet" href="/static/page.css">',
        '<script src="/static/page.js" defer></script>',
        f'<body class="{kind}">',
        '<p id="cut-off" role="alert" hidden></p>',
    ]
    return "\n".join([*head, *body, "</body>", "</html>", ""])


def _slot(parts: Parts, name: str, element: str = "div") -> str:
    return f'<{element} id="{name}">{parts.get(name, "")}</{element}>'


def player(parts: Parts) -> str:
    sections = ("reactions", "options", "map", "skills", "people", "events", "gear")
    typing = f'<form id="typing">{_DICE}{_LINE.format("take 5 fire")}{_slot(parts, "undo", "span")}</form>'
    body = [_slot(parts, "heading", "header"), _slot(parts, "trouble")]
    body += ["<main>", *(_slot(parts, section, "section") for section in sections), "</main>"]
    return _page("Prae", "player", [*body, f"<footer>{_ANSWER}{_PICKER}{typing}</footer>"])


def _overview(parts: Parts, *more: str) -> list[str]:
    beside = "".join(_slot(parts, name) for name in ("people", "events", *more))
    main = f"<main>{_slot(parts, 'map', 'section')}<section>{beside}</section></main>"
    return [_slot(parts, "heading", "header"), _slot(parts, "trouble"), main]


def table(parts: Parts) -> str:
    return _page("Prae", "table", _overview(parts))


def gm(parts: Parts) -> str:
    acts = {"Next": "next", "Play the monsters": "auto --until-player", "Undo": "undo"}
    buttons = "".join(
        f'<button type="button" data-line="{line}">{label}</button>' for label, line in acts.items()
    )
    typing = f'<form id="typing">{buttons}{_LINE.format("damage 5 -t howler")}</form>'
    return _page(
        "Prae, for the GM", "gm", [*_overview(parts, "links"), f"<footer>{_ANSWER}{typing}</footer>"]
    )
