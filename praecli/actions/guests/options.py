"""Options that the small systems share."""

from typing import Annotated

from praecli.actions.parameters import Flag, Number, Text
from praecli.core.errors import Usage
from praecli.core.names import listed
from praecli.core.numbers import LIMIT

Dc = Annotated[int | None, Number("The number to meet.", low=-LIMIT, also="--tn")]
Against = Annotated[int | None, Number("An opponent's total.", low=-LIMIT)]
Vs = Annotated[str | None, Text("NAME", "Oppose their roll, made by their sheet.")]
Mod = Annotated[int, Number("A further modifier.", low=-LIMIT)]
VsMod = Annotated[int, Number("A further modifier for them.", low=-LIMIT)]
Preview = Annotated[bool, Flag("Show the exact chance, without rolling.", "--odds")]


def only_with(needed: str, is_given: bool, **dependents: object) -> None:
    """Refuse options that would do nothing without another."""
    idle = ["--" + name.replace("_", "-") for name, value in dependents.items() if value]
    if idle and not is_given:
        raise Usage(f"{listed(idle)} would do nothing without {needed}. Add it, or leave out {listed(idle)}.")
