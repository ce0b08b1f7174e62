"""The `prae` script."""

import atexit
import gc
import os
import sys


def _leave_at_once(statuses: list[int]) -> None:
    """All is flushed by now, and taking the modules apart would be a twentieth of a roll's time."""
    if statuses:
        os._exit(statuses[0])


def main() -> None:
    args = sys.argv[1:]
    # A command lives for a tenth of a second, and collecting during its imports would cost a tenth of that.
    gc.disable()
    if args[:1] == ["__complete"]:
        # Answered before Typer is imported, so that Tab feels instant.
        from praecli.cli.completion.candidates import answer

        answer(args[1:])
        return
    statuses: list[int] = []
    if not os.environ.get("PRAE_DEBUG"):
        # It is the first hook of this run, and so the last to be called.
        atexit.register(_leave_at_once, statuses)
    from praecli.cli.dispatch import finish

    statuses.append(finish(args))
    sys.exit(statuses[0])


if __name__ == "__main__":
    main()
