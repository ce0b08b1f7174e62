"""The flag that gets a refused command through, so that the whole command can be offered."""

from praecli.core.errors import Reason

# By the message's name, so that no refusal waits for another family's modules.
FLAGS = {
    "Overrulable": "--anyway",
    "NoPortentInFight": "--anyway",
    "NotRanged": "--thrown",
    "NoRoom": "--swap",
    "NameTaken": "--replace",
    "OnlyForMonsters": "--npc",
    "MisspeltCondition": "--new",
}


def flag_for(reason: Reason) -> str | None:
    # The rules' own way out comes before the GM's.
    gait = getattr(getattr(reason, "reason", None), "enough", None)
    return f"--{gait}" if gait else FLAGS.get(type(reason).__name__)
