"""From a dice expression's text to its parts."""

import re
from typing import NamedTuple

from praecli.core.dice import MOST_DICE
from praecli.core.errors import Usage
from praecli.core.names import quoted
from praecli.core.numbers import LIMIT, MINUS, whole
from praecli.core.values import Value, replace

_DEEPEST = 20
_FACES = r"(>=|<=|>|<|=)? ?(\d+)"
_END = r"(?![a-z]{2})"
_IN_WORDS = r"\b(k|d)(?:eep|rop) (?:the )?(h|l)(?:igh|ow)(?:est)?\b(?: (\d+)\b)?"


class Faces(NamedTuple):
    """The faces from `low` to `high`."""

    low: int
    high: int

    def has(self, face: int) -> bool:
        return self.low <= face <= self.high


class Pool(Value):
    """Some dice. They are rerolled, then explode, then some are kept, and those are summed or counted."""

    number: int
    sides: int
    rerolled: Faces | None = None
    only_once: bool = False
    exploding: Faces | None = None
    keep: int | None = None
    drop: int = 0
    # Which end is kept.
    lowest: bool = False
    successes: Faces | None = None


class Chain(Value):
    """A sum or a product. Each operand follows its operator, and the first one's is + or - or *."""

    links: tuple[tuple[str, "Node"], ...]


Node = int | Pool | Chain


class Expression(Value):
    sum: Chain
    label: str
    # How many dice it starts with.
    dice: int


class _Reader:
    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.text = " ".join(typed.replace(MINUS, "-").split())
        self.place = self.dice = 0
        self.labels: list[str] = []

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.compile(f" ?(?:{pattern})", re.IGNORECASE).match(self.text, self.place)
        if found:
            self.place = found.end()
        return found

    def unreadable(self) -> Usage:
        return Usage(f"{quoted(self.typed)} is not a dice expression. Try 2d6+3, 90+6d10 or 4d6kh3.")

    def sum(self, depth: int) -> Chain:
        if depth > _DEEPEST:
            raise Usage(f"Brackets go at most {_DEEPEST} deep. Use fewer.")
        sign = self.take("([+-])")
        links = [(sign[1] if sign else "+", self.product(depth))]
        while sign := self.take("([+-])"):
            links.append((sign[1], self.product(depth)))
        return Chain(tuple(links))

    def product(self, depth: int) -> Node:
        links = [("*", self.operand(depth))]
        while operator := self.take(r"([*/×]|x(?= ?[\d(]))"):
            links.append(("/" if operator[1] == "/" else "*", self.operand(depth)))
        return Chain(tuple(links)) if links[1:] else links[0][1]

    def operand(self, depth: int) -> Node:
        node: Node
        if self.take(r"\("):
            node = self.sum(depth + 1)
            if not self.take(r"\)"):
                raise self.unreadable()
        elif dice := self.take(r"(\d*)d(\d+|%)"):
            sides = 100 if dice[2] == "%" else whole(dice[2], "The sides of the dice", 1)
            node = self.modified(Pool(whole(dice[1] or 1, "The number of dice", 1, MOST_DICE), sides))
            self.dice += node.number
        elif number := self.take(r"(\d+)"):
            node = whole(number[1], "A number added to dice")
        else:
            raise self.unreadable()
        if label := self.take(r"\[([^\]]*)\]"):
            self.labels.append(label[1].strip())
        return node

    def modified(self, pool: Pool) -> Pool:
        while True:
            chooses = pool.keep is None and not pool.drop
            if chooses and (
                found := self.take(_IN_WORDS) or self.take(rf"(k|d(?=[hl\d]))([hl]?){_END}(\d*)")
            ):
                pool = self.chosen(pool, found)
            elif chooses and pool.number == 1 and (found := self.take(r"(dis)?adv(?:antage)?\b|(dis)\b")):
                pool = replace(pool, number=2, keep=1, lowest=bool(found[1] or found[2]))
            elif not pool.exploding and (found := self.take(rf"(?:!|explod(?:e|ing)\b)(?:{_FACES})?")):
                pool = replace(
                    pool, exploding=_repeating(pool, _faces(found[1], found[2] or str(pool.sides)))
                )
            elif not pool.rerolled and (found := self.take(rf"(?:reroll ?|rr?|(ro)){_FACES}(?:s\b)?")):
                faces = _faces(found[2], found[3])
                pool = replace(pool, rerolled=faces if found[1] else _repeating(pool, faces))
                pool = replace(pool, only_once=bool(found[1]))
            elif not pool.successes and (found := self.take(r"(?:cs)?(>=|<=|>|<|=) ?(\d+)")):
                pool = replace(pool, successes=_faces(found[1], found[2]))
            else:
                return pool

    def chosen(self, pool: Pool, found: re.Match[str]) -> Pool:
        verb, end, count = found[1].lower(), found[2].lower(), found[3] or 1
        if verb == "k":
            return replace(
                pool, keep=whole(count, "The number of dice kept", 1, pool.number), lowest=end == "l"
            )
        # 2d6 d4 is two pools with their sign left out.
        if (found[0].startswith(" ") and not end) or pool.number == 1:
            raise self.unreadable()
        return replace(
            pool, drop=whole(count, "The number of dice dropped", 1, pool.number - 1), lowest=end == "h"
        )

    def label(self) -> str:
        """Words after the dice. Any that look like more arithmetic need a # before them."""
        rest = self.text[self.place :]
        if rest.lstrip().startswith("#"):
            rest = rest.lstrip(" #")
        elif rest and (
            not re.match(r" [^\W\d]", rest) or re.search(r"\d|^ (?:keep|drop|reroll|adv|dis)\b", rest)
        ):
            raise self.unreadable()
        return ", ".join(filter(None, [*self.labels, rest.strip()]))


def _faces(comparison: str | None, typed: str) -> Faces:
    face = whole(typed, "A face of the dice")
    ranges = {">=": (face, LIMIT), ">": (face + 1, LIMIT), "<=": (1, face), "<": (1, face - 1)}
    return Faces(*ranges.get(comparison or "=", (face, face)))


def _repeating(pool: Pool, faces: Faces) -> Faces:
    if faces.has(1) and faces.has(pool.sides):
        raise Usage(f"Every face of a d{pool.sides} would be rolled again, for ever. Leave some out.")
    return faces


def require_few_enough(dice: int) -> None:
    if dice > MOST_DICE:
        raise Usage(f"At most {MOST_DICE:,} dice can be rolled at once.")


def parse(text: str) -> Expression:
    reader = _Reader(text)
    expression = Expression(reader.sum(0), reader.label(), reader.dice)
    require_few_enough(expression.dice)
    return expression
