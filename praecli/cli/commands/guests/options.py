"""Options that the small systems share."""

from praecli.cli.options import flag, number, text
from praecli.core.errors import Usage
from praecli.core.names import listed
from praecli.core.numbers import LIMIT

DC = number("--dc --tn", "The number to meet.", low=-LIMIT)
AGAINST = number("--against", "An opponent's total.", low=-LIMIT)
VS = text("--vs", "NAME", "Oppose their roll, made by their sheet.")
VS_MOD = number("--vs-mod", "A further modifier for them.", 0, -LIMIT)
PREVIEW = flag("--preview --odds", "Show the exact chance, without rolling.")


def only_with(needed: str, is_given: bool, **dependents: object) -> None:
    """Refuse options that would do nothing without another."""
    idle = ["--" + name.replace("_", "-") for name, value in dependents.items() if value]
    if idle and not is_given:
        raise Usage(f"{listed(idle)} would do nothing without {needed}. Add it, or leave out {listed(idle)}.")
