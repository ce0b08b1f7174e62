"""The rules and the engine know no commands. Where the way out is one, it is added to their sentence here."""

from praecli.core.errors import Reason
from praecli.core.values import Message


def say(reason: Reason) -> str:
    if isinstance(reason, str):
        return reason
    layer = type(reason).__module__.split(".")[1]
    if layer == "engine":
        return _from_the_engine(reason)
    if layer in ("rules", "systems"):
        from praecli.results.ways_out.rules import way_out

        return _joined(reason, way_out(reason))
    return str(reason)


def _joined(reason: Reason, way_out: str | None) -> str:
    return f"{reason} {way_out}" if way_out else str(reason)


def _from_the_engine(message: Message) -> str:
    from praecli.engine.notices import WouldBeRefused
    from praecli.engine.refusals import Overrulable
    from praecli.results.ways_out.engine import way_out

    if isinstance(message, WouldBeRefused):
        return say(message.reason)
    if not isinstance(message, Overrulable):
        return _joined(message, way_out(message))
    said = say(message.reason)
    # One that ends in a command has no full stop.
    if not said.endswith("."):
        return f"{said} (or, as the GM, add --anyway)"
    return f"{said} The GM can allow it with --anyway."
