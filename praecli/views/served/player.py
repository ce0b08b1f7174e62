"""The parts of a player's page."""

import json
from collections.abc import Sequence
from html import escape

from praecli.core.names import title, with_count
from praecli.core.values import replace
from praecli.results.hands import Button, Carried, Hand
from praecli.results.report import as_data
from praecli.results.summary import Summary
from praecli.results.watching import Scene
from praecli.views.layout.markup import tag
from praecli.views.layout.text import dotted
from praecli.views.served import overview
from praecli.views.served.frames import Parts
from praecli.views.summary import gauges
from praecli.views.watching import parts, svg

_PARTS_OF_A_TURN = ("move", "action", "focus", "reaction", "nothing")


def _press(inside: str, line: str) -> str:
    return f'<button type="button" data-line="{escape(line)}">{inside}</button>'


def _button(button: Button) -> str:
    takes = "" if button.takes in ("nothing", button.label.lower()) else title(button.takes)
    detail = dotted(takes, button.cost)
    inside = escape(button.label) + (tag("small", detail) if detail else "")
    if not (button.at_a_space or button.about or button.choices[1:] or button.choices[0].label):
        return _press(inside, button.choices[0].line)
    return f'<button type="button" data-picks="{escape(json.dumps(as_data(button)))}">{inside}</button>'


def _buttons(heading: str, buttons: Sequence[Button]) -> str:
    return (
        f'{tag("h2", heading)}<div class="buttons">{"".join(map(_button, buttons))}</div>' if buttons else ""
    )


def _heading(sheet: Summary, scene: Scene) -> str:
    figures = {
        "HP": gauges.hp_of(sheet),
        "Mana": f"{sheet.mana}/{sheet.max_mana.value}",
        "Momentum": sheet.momentum,
        "Guard": sheet.guard.value,
    }
    shown = "".join(f"<span>{tag('small', name)} {tag('b', value)}</span>" for name, value in figures.items())
    creatures = scene.map.creatures.values() if scene.map else ()
    spaces = [one.at for one in creatures if one.name == sheet.name][:1]
    held = dotted(*gauges.held(sheet, "momentum"), *sheet.holding)
    return "".join(
        [
            f"{tag('h1', sheet.name)}{tag('span', title(sheet.category), sheet.category)}{parts.bar(sheet)}",
            f'<div class="figures">{shown}</div>',
            tag("div", held, "held") if held else "",
            tag("p", dotted(parts.situation(scene), parts.time(scene), *(f"at {space}" for space in spaces))),
        ]
    )


def _map(scene: Scene, name: str) -> str:
    if scene.map is None:
        return ""
    picture = scene.map.picture
    own = next((token.at for token in picture.tokens if token.name == name and not token.npc), picture.focus)
    drawn = "".join(svg.draw(replace(picture, focus=own), to_touch=True))
    return f'<figure><div class="scroll" tabindex="0">{drawn}</div>{"".join(parts.caption(picture))}</figure>'


def _skills(sheet: Summary) -> str:
    buttons = (
        _press(
            escape(title(name)) + tag("small", f"{skill.value.pool.value}d {skill.value.modifier.value:+}"),
            f"roll {name}",
        )
        for name, skill in sheet.skills.items()
    )
    return f'{tag("h2", "Roll")}<div class="buttons skills">{"".join(buttons)}</div>'


def _item(item: Carried) -> str:
    name = with_count(item.name, item.count)
    hidden_name = tag("span", f" {item.name}", "unseen")
    button = _press(escape(item.choice.label) + hidden_name, item.choice.line) if item.choice else ""
    return f"<li>{tag('span', name)}{tag('small', 'equipped') if item.is_equipped else ''}{button}</li>"


def _gear(hand: Hand) -> str:
    sheet = hand.sheet
    load = tag("p", dotted(f"Purse {sheet.purse}", f"{sheet.slots}/{sheet.free_slots} slots"))
    return "".join([tag("h2", "Gear"), load, *parts.listed(map(_item, hand.gear), "gear")])


def player(hand: Hand, scene: Scene, through_links: Sequence[str], can_undo: bool) -> Parts:
    options = sorted(hand.options, key=lambda button: _PARTS_OF_A_TURN.index(button.takes))
    return {
        "heading": _heading(hand.sheet, scene),
        "reactions": _buttons("You can react", hand.reactions),
        "options": _buttons("Your turn" if hand.is_their_turn else "Out of a fight", options),
        "map": _map(scene, hand.sheet.name),
        "skills": _skills(hand.sheet),
        "people": tag("h2", "The order" if scene.fight else "The party") + "".join(parts.people(scene)),
        "events": tag("h2", "What has happened") + overview.lately(scene, through_links),
        "gear": _gear(hand),
        "undo": _press("Undo", "undo") if can_undo else "",
    }
