"""Finding, making, opening and saving sheets."""

from shlex import quote

from praecli.core import saving
from praecli.core.names import counted, listed, quoted
from praecli.core.values import Message
from praecli.results import characters, creation, session
from praecli.rules.character.monsters import FEELINGS, SUBJECTS
from praecli.views.wording import say

_COMMANDS = {
    "prae": "`prae roll` and the other plain commands",
    "stamina": "`prae stamina act`, `rest`, `maintain` or `idle`",
    "effort": "`prae effort build` or `resolve`",
    "prowess": "`prae prowess roll`, `recover` or `wound`",
    "vitals": "`prae vitals roll`, `damage` or `rest`",
}


def word(message: Message) -> str | None:
    return _saving(message) or _session(message) or _characters(message)


def _saving(message: Message) -> str | None:
    match message:
        case saving.NothingToReverse(verb):
            return f"There is nothing to {verb}. `prae log` shows what has been done."
        case saving.TooFewToReverse(verb, most):
            return f"The journal has only {counted(most, 'change')} to {verb}: prae {verb} {most}"
        case saving.JournalDamaged(verb, folder):
            return (
                f"The journal's record of that change is damaged, and was set aside in {folder}. "
                f"Your sheets are untouched. Run `prae {verb}` again for the change beyond it."
            )
        case saving.ChangedByHand(verb, path, command, beyond):
            refused = (
                f"{path} was changed by hand since `prae {command}`, and to {verb} that would erase the "
                "edit. Change the value with `prae set` or `prae edit` instead."
            )
            return f"{refused} Run `prae undo` again to take back `prae {beyond}`." if beyond else refused
        case saving.PassedOver(command):
            return f"`prae {command}` stands, for its sheet has been edited by hand."
        case saving.CopyKept(path, copy):
            return f"prae did not write {path} as it was, so a copy is kept as {copy}."
        case saving.SetAside(file, path):
            return f"What {file} held is kept as {path}"
        case saving.SaveAbandoned(command, edited, unsaved, record):
            return (
                f"`prae {command}` was interrupted, and {', '.join(edited)} changed since, "
                f"so it was not finished. Check {', '.join(unsaved)}; {record} has the rest."
            )
        case saving.SaveFinished(command, taken_back):
            if taken_back:
                return f"`prae {command}` was interrupted and cannot be finished, so it has been taken back."
            return f"`prae {command}` was interrupted, and has now been finished."
        case saving.SaveUnfinished(command, path, fault):
            return (
                f"`prae {command}` is not fully saved: {path}: {fault}. Every sheet is whole. "
                "Mend that, and the next command finishes the change."
            )
    return None


def _session(message: Message) -> str | None:
    match message:
        case session.PlaysAnotherGame(name, system, wanted):
            return (
                f"{name} plays {system}, and this command is for {wanted}. "
                f"Use {_COMMANDS[system]}, or name another character with -c."
            )
        case session.NoSheetAt(path):
            return f"There is no sheet at {path}. `prae list` shows those that there are."
        case session.NoneChosen(keys):
            return (
                f"No character is chosen, and there are several: {listed(keys)}. "
                f"Add -c NAME, or choose one, as in: prae use {quote(keys[0])}"
            )
        case session.ChosenIsGone(key):
            return (
                f"The character in use, {key}, is gone. `prae list` shows those whom `prae use` can choose."
            )
        case session.SecondCopy(path, name, original):
            return (
                f"{path} is a second sheet for {name}, as a sync tool's conflict copy is, and is skipped. "
                f"Merge it into {original} and delete it, or give it a name of its own."
            )
        case session.HasCopies(name, copies, key):
            return (
                f"{name} could be {listed(copies, 'or')}. Add the number or, to change the sheet "
                f"that they were copied from, give {quote(key + '.toml')}."
            )
        case session.WouldNotOpen(reason):
            return f"That would leave a file that does not open, so nothing was changed. {say(reason)}"
        case session.NoParty():
            return "There is no party yet: it is every Prae character not marked npc. Make one: prae new"
        case session.LeftOutOfParty(reason):
            return f"Left out of the party: {say(reason)}"
        case session.Skipped(reason):
            return f"Skipped: {say(reason)}"
        case session.PassedOverDead(name):
            return f"{name} is dead, and is passed over."
        case session.FightUnreadable(reason):
            return f"{say(reason)} Or drop the fight with `prae combat end`."
        case session.CombatantUnreadable(reason, key):
            return f"{say(reason)} Or take them out of the fight: prae combat remove '{key}'"
    return None


def _characters(message: Message) -> str | None:
    match message:
        case characters.HasNoSheet(name):
            return f"{name} has no sheet, and lives only in this fight. Use -c, or `prae combat`."
        case characters.StillFighting(name):
            return f"{name} is in the fight. Take them out first: prae combat remove {quote(name)}"
        case characters.StillNamed(name, encounters):
            return (
                f"{name} is still named in {listed(encounters)}. `prae encounter list` shows what each holds."
            )
        case characters.NameOverlaps(name, others):
            return f"There is also {listed(others)}, so type the whole of a name to tell {name} apart."
        case characters.HidesBuiltIn(name):
            return f"{name} now means this sheet, in encounters too, and no longer the bestiary's."
        case characters.NoFileToRemove(name):
            return f"{name} has no file to remove. `prae list` shows those that do."
        case creation.UnknownSubject(attitude):
            return (
                f"The attitude {quoted(attitude)} names nothing that prae knows. "
                f"Give {listed(FEELINGS, 'or')}, and then {listed(SUBJECTS, 'or')}."
            )
        case session.BuiltIn(name):
            return (
                f"{name} is in the bestiary, which play does not change. Bring a copy into a fight with "
                f'`prae combat add "{name}"`, or make it a sheet with `prae bestiary {name} --copy`.'
            )
        case creation.NeedsAName():
            return "Give the character a name, as in: prae new Ash --random"
        case creation.NameTaken(name, path):
            return f"{name} already exists, in {path}. Choose another name, or add --replace."
        case creation.NotForThatGame(system):
            return f"A {system} character takes only --attribute, --skill and --random. Leave the rest out."
        case creation.OnlyForMonsters():
            return "--hp, --guard and their like describe a monster. Add --npc, or leave them out."
        case creation.StillToChoose(name, unspent):
            choices = ", ".join(f"{what} {count}" for what, count in unspent.items())
            return f"{name} has still to choose: {choices}. Spend them with `prae choose`."
        case creation.AtTopLevel(name, level):
            return (
                f"{name} is level {level}, where the book's table ends. `prae check` lists what is unspent."
            )
    return None
