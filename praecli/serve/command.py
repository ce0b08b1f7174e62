"""`prae serve`, as the help and the completions see it. This file needs none of the extra."""

import sys
from importlib.util import find_spec
from typing import Annotated

from praecli.actions.parameters import Flag, Number
from praecli.cli.app import Typed
from praecli.core.errors import Refusal, Usage
from praecli.core.names import for_shell

# PRAE, on a telephone's keys. It is the same each time, so that links last.
PORT = 7723


def serve(
    typed: Typed,
    *,
    port: Annotated[int, Number(f"{PORT} unless given; 0 takes a free one.", high=65535)] = PORT,
    lan: Annotated[bool, Flag("Let phones in. Only for a network that you trust.")] = False,
    renew: Annotated[bool, Flag("Replace every link or, with -c, that player's.")] = False,
) -> int:
    """Put the table in a browser, with a link for each player's phone.

    It is for this machine only, unless you give --lan. Ctrl-C stops it.

    prae serve --lan
    """
    for name in typed.call.common:
        if name != "character" or not renew:
            raise Usage(
                f"--{name.replace('_', '-')} does nothing for `prae serve` as it stands. Leave it out."
            )
    if not all(map(find_spec, ("starlette", "uvicorn", "segno"))):
        # Pip takes the extra's list from the prae that is installed, and fetches no other.
        install = f'{for_shell(sys.executable)} -m pip install "praecli[serve]"'
        raise Refusal(f"`prae serve` needs an extra. Install it with: {install}")
    from praecli.serve import running

    return running.run(typed, port, lan, renew)
