"""Strikes, Scolds and Blasts."""

from collections.abc import Iterable, Sequence

from praecli.core.names import counted, title
from praecli.core.terms import Total
from praecli.core.values import fields
from praecli.results import attacks as results
from praecli.results.report import Named
from praecli.views.layout.tables import table
from praecli.views.layout.text import CYAN, bold, decimal, dim, dotted, outcome, percent, styled
from praecli.views.rolls import dice_line, faces, in_effect, marks_of, pool_of

_LARGEST_PICTURE, _PREVIEW_ROWS = 4, 8


def _footing(attack: results.AttackFacts, more: str) -> list[str]:
    return [
        dim(f"  {dotted(pool_of(attack.pool, attack.critical_range), more)}"),
        *in_effect(attack.in_effect),
    ]


def _footing_to_hit(attack: results.AttackFacts) -> list[str]:
    to_hit = f"to hit {attack.modifier.value:+}"
    return _footing(attack, f"{to_hit}: {attack.modifier.explained()}" if attack.modifier.terms else to_hit)


def _softened(damage: Total, dealt: Total | None) -> str:
    """What the target's side did to the damage."""
    if dealt is None or not (terms := Total(dealt.terms[len(damage.terms) :]).spoken()):
        return ""
    return f"; {', '.join(f'{term.amount:+} {term.source}' for term in terms)} = {dealt.value} dealt"


def _made_of(amount: Total) -> str:
    return dim(f" ({amount.explained()})") if len(amount.spoken()) > 1 else ""


def _guard(facts: results.StrikeFacts) -> str:
    if facts.guard is None:
        return ""
    return f"{facts.target}'s Guard {facts.guard.value}" if facts.target else f"Guard {facts.guard.value}"


def _after_armor(dealt: float | None) -> str:
    return "" if dealt is None else f"{decimal(dealt)} after Armor"


def _strike_preview(result: results.StrikePreview) -> list[str]:
    damage = decimal(result.expected_damage)
    if result.chance is None:
        parts = [f"{damage} damage on a hit, on average"]
    else:
        parts = [f"{bold(f'{percent(result.chance)} to hit')} {_guard(result)}", f"{damage} damage expected"]
    parts.append(_after_armor(result.expected_dealt))
    return [dotted(result.name, title(result.weapon), *parts), *_footing_to_hit(result)]


def _strike_verdict(result: results.StrikeResult) -> str:
    damage = bold(f"{result.damage.value} damage")
    if result.hit is None:
        return f"{damage} if it hits"
    verdict = outcome("hit" if result.hit else "miss")
    if guard := _guard(result):
        verdict += f" against {guard}"
    return dotted(verdict, damage) if result.hit else verdict


def strike(result: results.StrikeResult | results.StrikePreview) -> list[str]:
    if isinstance(result, results.StrikePreview):
        return _strike_preview(result)
    damage = result.damage
    answer = bold(f"{title(result.weapon)} {result.result.value}")
    lines = [dotted(result.name, answer, _strike_verdict(result)), dice_line(result)]
    if result.hit is not False:
        lines.append(f"  {result.damage_type} damage: {damage.explained()}{_softened(damage, result.dealt)}")
    lines += [f"  {bold(title(effect.name))}: {effect.text}" for effect in result.effects]
    return lines + _footing(result, "" if result.chance is None else f"chance {percent(result.chance)}")


def _needed(share: results.ShareFacts) -> str:
    if share.tn is None:
        return ""
    return f"{share.hits_on}+ against {'Praise' if share.praise else 'Guard'} {share.tn.value}"


def _share_preview(row: results.SharePreview) -> tuple[str, ...]:
    share = row.share
    expected = f"{percent(row.chance)}, {decimal(row.expected)} {'healing' if share.praise else 'damage'}"
    return share.name or "target", counted(share.pool, "die", "dice"), _needed(share), expected


def _share_effect(row: results.Scolded | results.Praised) -> str:
    hits = counted(row.hits, "hit")
    if isinstance(row, results.Praised):
        return f"{hits}, {row.healing.value} healing{_made_of(row.healing)}"
    dealt = row.taken.dealt if row.taken else None
    return f"{hits}, {row.damage.value} damage{_made_of(row.damage)}{_softened(row.damage, dealt)}"


def _scold(
    result: results.ScoldResult | results.ScoldPreview,
    answer: str,
    harm: str,
    more: str,
    rows: Iterable[Sequence[str]],
) -> list[str]:
    """Praise alone does no harm, so none is told."""
    if all(row.share.praise for row in result.targets):
        heading = dotted(result.name, "Praise", answer, more)
    else:
        heading = dotted(result.name, "Scold", answer, harm, more)
    return [heading, *table(("", "", "", ""), rows), *_footing_to_hit(result)]


def scold(result: results.ScoldResult | results.ScoldPreview) -> list[str]:
    if isinstance(result, results.ScoldPreview):
        return _scold(
            result,
            answer=bold(f"{percent(result.chance)} for a hit"),
            harm=f"{decimal(result.expected_damage)} damage expected",
            more=_after_armor(result.expected_dealt),
            rows=map(_share_preview, result.targets),
        )
    rows = (
        (
            row.share.name or "target",
            faces(row.dice, result.marked, False),
            _needed(row.share),
            _share_effect(row),
        )
        for row in result.targets
    )
    return _scold(
        result,
        answer=bold(counted(result.hits, "hit")),
        harm=bold(f"{result.damage} Psychic damage"),
        more=marks_of(result.marks),
        rows=rows,
    )


def _area(wide: int) -> list[str]:
    if not 0 < wide <= _LARGEST_PICTURE:
        return []
    rows = [["o"] * (2 * wide + 1 - abs(row)) for row in range(-wide, wide + 1)]
    rows[wide][wide] = "*"
    return ["  " + " " * (2 * wide + 1 - len(row)) + styled(" ".join(row), CYAN) for row in rows]


def _covered(result: results.BlastPreview) -> list[str]:
    if result.picture is None:
        return _area(result.pattern.wide)
    from praecli.views.board.drawing import draw

    return draw(result.picture, _PREVIEW_ROWS)


def _kind(facts: results.BlastFacts) -> str:
    kind = f"{title(facts.element)} Blast" if facts.element else title(facts.natural or "blast")
    return f"{kind} at {facts.at}" if facts.at else kind


def _pattern(facts: results.BlastFacts, with_effect: bool) -> list[str]:
    strings = ", ".join(f"{count} {title(name)}" for name, count in facts.pattern.strings.items() if count)
    reach = dotted(f"range {facts.range}", f"diameter {facts.diameter}", counted(facts.spaces, "space"))
    if facts.shape:
        reach = dotted(
            f"a {facts.shape} of {facts.range}", counted(len(facts.area), "space") if facts.area else ""
        )
    damage = bold(f"{facts.damage.value} damage")
    if facts.damage.value != facts.pattern.damage.value:
        damage += _made_of(facts.damage)
    lines = ["  " + dotted("" if facts.natural else strings or "no strings", damage, reach)]
    if facts.effect and with_effect:
        lines.append(f"  {facts.effect}")
    return lines


def _blast_preview(result: results.BlastPreview) -> list[str]:
    dealt = result.expected_dealt
    simply_lands = result.natural and not result.tn.value
    odds = ["no roll"] if simply_lands else [bold(f"TN {result.tn.value}"), bold(percent(result.chance))]
    rows = (
        (
            f"{row.change:+} {title(row.string)}",
            row.tn,
            percent(row.chance),
            decimal(row.expected_damage),
            "" if row.expected_dealt is None else decimal(row.expected_dealt),
        )
        for row in result.nearby
    )
    nearby = table(("", ">TN", ">chance", ">expected", "" if dealt is None else ">dealt"), rows)
    return [
        dotted(
            result.name,
            _kind(result),
            *odds,
            f"{decimal(result.expected_damage)} damage expected",
            "" if dealt is None else f"{decimal(dealt)} dealt in all",
        ),
        *_pattern(result, with_effect=True),
        *([] if simply_lands else _footing_to_hit(result)),
        *_covered(result),
        *([] if result.picture or result.natural else nearby),
    ]


def blast(result: results.BlastResult | results.BlastPreview) -> list[str]:
    if isinstance(result, results.BlastPreview):
        return _blast_preview(result)
    effects = _pattern(result, with_effect=result.outcome == "success")
    effects += [
        f"  {row.name}: {result.damage.value} damage{_softened(result.damage, row.dealt)}"
        for row in result.targets
    ]
    if not result.dice:
        return [dotted(result.name, bold(_kind(result)), "no roll"), *effects]
    answer = bold(f"{_kind(result)}{',' if result.at else ''} {result.result.value}")
    return [
        dotted(result.name, answer, f"{outcome(result.outcome)} against TN {result.tn.value}"),
        dice_line(result),
        *effects,
        *_footing(result, f"chance {percent(result.chance)}"),
    ]


def patterns(result: results.SavedPatterns) -> list[str]:
    if not result.patterns:
        return [f"{result.name} has no saved patterns. Save one: prae blast --hard 3 --save NAME"]
    rows = [
        (bold(name), ", ".join(f"{key} {value}" for key, value in fields(pattern).items() if value))
        for name, pattern in result.patterns.items()
    ]
    return table(("", ""), rows, 0)


def any_blast(
    result: results.BlastResult | results.BlastPreview | results.SavedPatterns | Named,
) -> list[str]:
    if isinstance(result, results.SavedPatterns):
        return patterns(result)
    return [] if isinstance(result, Named) else blast(result)


def any_attack(result: results.AnyAttack) -> list[str]:
    if isinstance(result, results.BlastResult | results.BlastPreview):
        return blast(result)
    return scold(result) if isinstance(result, results.ScoldResult | results.ScoldPreview) else strike(result)
