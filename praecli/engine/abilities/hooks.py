"""The few fixed places where a coded ability may act."""

from collections.abc import Callable, Sequence

from praecli.core.terms import Total
from praecli.core.values import Value
from praecli.engine.attacks.aims import Declared, RolledAttack
from praecli.engine.commands import Attack, React
from praecli.engine.play import Play
from praecli.engine.steps import Reach
from praecli.engine.triggers import Amendments, Trigger
from praecli.rules.character.abilities import Use
from praecli.rules.character.model import Character


class Answer(Value):
    """What a Reaction would do to a trigger, once it is paid for."""

    amendments: Amendments
    # The allies whom it helps.
    helped: Sequence[str] = ()
    # The places in the attack's dice of those to roll again.
    reroll: Sequence[int] = ()


class SpentMarks(Value):
    """How many of an attack's Marks went to another use, and what that does to the damage."""

    count: int = 0
    damage: Total = Total()
    power: int = 0


UNSPENT = SpentMarks()


class CodedAbility(Value, kw_only=True):
    """The first hooks run when the ability is used. Those named `on_` always run, and ask who has it."""

    # After its cost is paid and its steps are done.
    use: Callable[[Play, Use, Reach], None] | None = None
    # Its `use` rolls dice, so a preview leaves that out.
    rolls: bool = False
    # Its user shares out the Momentum as points.
    takes_points: bool = False
    # It judges the trigger, and refuses one that it does not answer. It changes nothing itself.
    react: Callable[[Play, React, Trigger], Answer] | None = None
    # It is for an ally, so it can be made for a friend with no trigger entered.
    helps: bool = False
    # As a Reaction, it may also Cleanse.
    cleanses: bool = False
    # What the Marks come to, when the attack that it was declared with hits.
    spend_marks: Callable[[Use, int], SpentMarks] | None = None

    # (who, their total)
    on_initiative: Callable[[Play, str, int], None] | None = None
    # After an attack's abilities are paid for, and before it is aimed.
    on_declare: Callable[[Play, Attack, Declared], Declared] | None = None
    # After an attack's aftermath, with the attacker as they were when they rolled.
    on_resolved: Callable[[Play, RolledAttack, Character], None] | None = None
    # More damage for a hit: (target, the attack's dice).
    on_hit: Callable[[Character, Sequence[int]], Total] | None = None
    # After the damage, hit or miss: (attacker, the target as they were before it).
    on_attacked: Callable[[Play, str, Character], None] | None = None
    # When a Blast's Marks have stored Power.
    on_power_stored: Callable[[Play, Declared], None] | None = None
