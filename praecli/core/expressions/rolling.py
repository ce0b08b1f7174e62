"""Rolling a dice expression."""

from collections.abc import Sequence

from praecli.core.dice import Dice
from praecli.core.errors import Usage
from praecli.core.expressions.parsing import Chain, Node, Pool, parse, require_few_enough
from praecli.core.numbers import LIMIT
from praecli.core.terms import Term, Total
from praecli.core.values import Sparse, Value

_LARGEST = LIMIT * LIMIT


class Rolled(Value):
    expression: str
    total: Total
    # Every face, in the order rolled.
    dice: Sequence[int]
    label: Sparse[str] = None


class _Roller:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.faces: list[int] = []

    def roll(self, count: int, sides: int) -> list[int]:
        require_few_enough(len(self.faces) + count)
        faces = self.dice.roll(count, sides)
        self.faces += faces
        return faces

    def again(self, count: int, sides: int) -> list[int]:
        """Typed faces that have run out must not be padded here, or a reroll of 1 would never end."""
        self.dice.check_enough()
        return self.roll(count, sides)

    def standing(self, pool: Pool) -> list[int]:
        faces = self.roll(pool.number, pool.sides)
        while pool.rerolled and (places := [at for at, face in enumerate(faces) if pool.rerolled.has(face)]):
            for place, face in zip(places, self.again(len(places), pool.sides), strict=True):
                faces[place] = face
            if pool.only_once:
                break
        latest = faces
        while pool.exploding and (bursts := [face for face in latest if pool.exploding.has(face)]):
            latest = self.again(len(bursts), pool.sides)
            faces = faces + latest
        return faces

    def pool(self, pool: Pool) -> Term:
        faces = self.standing(pool)
        kept = sorted(faces, reverse=not pool.lowest)[: pool.keep or len(faces) - pool.drop]
        source = f"on {pool.number}d{pool.sides}"
        if pool.rerolled:
            source += " with rerolls"
        if pool.exploding:
            source += " exploding"
        if len(kept) < len(faces):
            source += f", the {'lowest' if pool.lowest else 'highest'} {len(kept)}"
        if pool.successes is None:
            return Term(source, sum(kept))
        low, high = pool.successes.low, min(pool.successes.high, pool.sides)
        counted = str(low) if low >= high else f"{low} to {high}"
        return Term(
            f"{source}, counting each {counted}", len([face for face in kept if pool.successes.has(face)])
        )

    def product(self, chain: Chain) -> Term:
        value, spelt = 1, []
        for operator, node in chain.links:
            term = self.term(node)
            if operator == "/" and not term.amount:
                raise Usage("That divides by 0. Divide by something else.")
            value = value // term.amount if operator == "/" else value * term.amount
            if abs(value) > _LARGEST:
                raise Usage(f"That comes to more than {_LARGEST:,}. Multiply by less.")
            spelt += [operator, str(term.amount) if isinstance(node, int) else f"{term.amount} {term.source}"]
        return Term(f"({' '.join(spelt[1:])})", value)

    def sum(self, chain: Chain) -> Total:
        terms = ((sign, self.term(node)) for sign, node in chain.links)
        return Total(term._replace(amount=-term.amount) if sign == "-" else term for sign, term in terms)

    def term(self, node: Node) -> Term:
        if isinstance(node, int):
            return Term("flat", node)
        if isinstance(node, Pool):
            return self.pool(node)
        if node.links[0][0] == "*":
            return self.product(node)
        inside = self.sum(node)
        return Term(f"({inside.explained()})", inside.value)


def evaluate(text: str, dice: Dice) -> Rolled:
    expression, roller = parse(text), _Roller(dice)
    return Rolled(text, roller.sum(expression.sum), roller.faces, expression.label or None)
