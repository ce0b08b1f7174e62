"""The `prae` script."""

import gc
import sys


def main() -> None:
    args = sys.argv[1:]
    # A command lives for a tenth of a second, and collecting during its imports would cost a tenth of that.
    gc.disable()
    if args[:1] == ["__complete"]:
        # Answered before Typer is imported, so that Tab feels instant.
        from praecli.cli.completion.candidates import answer

        answer(args[1:])
        return
    from praecli.cli.dispatch import finish

    status = finish(args)
    # Python would otherwise search everything for cycles as it exits, which is a thirtieth of a roll's time.
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
