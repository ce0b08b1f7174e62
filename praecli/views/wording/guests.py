"""The four small systems."""

from praecli.core.names import listed, title
from praecli.core.values import Message
from praecli.systems import games


def word(message: Message) -> str | None:
    match message:
        case games.Unconscious(name, system):
            cure = "prowess wound --heal" if system == "prowess" else "vitals rest"
            return (
                f"{name} is unconscious, and cannot roll. `prae {cure}` brings them round, "
                "or the GM can allow it with --anyway."
            )
        case games.NoCheckDue(name):
            return f"No check is due for {name}. `prae stamina act` says when one is."
        case games.NothingToTrack():
            return "Name what to set in up to 200 characters, as in: prae stamina set hunger 2"
        case games.NotSetDirectly("max stamina"):
            return "Maximum Stamina is Health + Discipline. Set one of them, as in: prae stamina set health 3"
        case games.NotSetDirectly("progress"):
            return "Progress belongs to a skill. Name it, as in: prae stamina set fishing 2"
        case games.NotSetDirectly(name):
            return (
                f"'{name}' is counted for each item. Name the item, as in `prae stamina set net -2` "
                "for its Durability or `prae stamina set net 0 --breaks`."
            )
        case games.SpellDcMisused(what):
            return f"Only a spell has a Spell DC. Roll spell in place of {what}, or leave out --spell-dc."
        case games.NoResistanceNamed(resistances):
            return f"A Spell DC is met by a resistance. Name it with --vs-skill {listed(resistances, 'or')}."
        case games.OnlyInRitual():
            return "--helpers and --longer are part of a ritual. Add --ritual."
        case games.OnlyYourself():
            return (
                "An effect on yourself reaches nobody else. "
                "Leave out --proximity, --shape and --sympathetic, or give another --kind."
            )
        case games.HarmsNobody(kind):
            return f"A {kind} effect deals no damage. Leave out --harm and --pools, or give --kind damage."
        case games.HealsOnlyHealth():
            return "Healing restores Health alone. Leave out --pools."
        case games.SympatheticArea():
            return (
                "Sympathetic targeting is for single targets, not areas. Leave out --shape or --sympathetic."
            )
        case games.TooMuchEffort(name, domain, effort, available, cap):
            return (
                f"That takes {effort} Effort, and {name} has {available} in {title(domain)}. "
                f"Spend less; --ritual and --resources raise it, as far as {cap} plus --helpers."
            )
    return None
