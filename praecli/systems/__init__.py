"""The four small games.

Each folder has a `sheet` module, with SHAPE, settle, summary, problems and create, and a `rules` module.
"""

# What to offer someone who has used another game's command.
COMMANDS = {
    "prae": "`prae roll` and the other plain commands",
    "stamina": "`prae stamina act`, `rest`, `maintain` or `idle`",
    "effort": "`prae effort build` or `resolve`",
    "prowess": "`prae prowess roll`, `recover` or `wound`",
    "vitals": "`prae vitals roll`, `damage` or `rest`",
}
