"""What monsters, encounters and ratings have to say."""

from praecli.core.names import listed, quoted, title
from praecli.core.values import Message
from praecli.results import encounters
from praecli.views.wording import say


def word(message: Message) -> str | None:
    match message:
        case encounters.NotAMonster(name):
            return f"{name} is a player's character, and `auto` plays monsters. `prae next` passes the turn."
        case encounters.NothingLeftOfTheTurn(name):
            return f"{name} has used its Action. Players may react, and then `prae next` passes the turn."
        case encounters.NoSuchMonster(typed, names, prepared):
            also = f" The prepared encounters are {listed(prepared)}." if prepared else ""
            return f"There is no monster {quoted(typed)}. Choose from {', '.join(names)}.{also}"
        case encounters.InEncounter(place, reason):
            return f"{place}: {say(reason)}"
        case encounters.NoMonstersToSave():
            return (
                "No monster is standing in this fight. Bring one in with `prae combat add`, and save it then."
            )
        case encounters.EncounterExists(path):
            return f"There is already an encounter at {path}. Choose another name, or add --replace."
        case encounters.OutOfEachOthersReach():
            return (
                "The two sides cannot reach each other, so there is no fight to rate. "
                "Open a way through the map, or start them elsewhere."
            )
        case encounters.PartyGenerated(level, ways):
            return f"This is for a generated party of level {level}: {listed(map(title, ways))}."
        case encounters.AimPassed(aim, count, rating):
            return f"No count makes it {aim}: the nearest is {count}, which is {rating}. Try another monster."
        case encounters.NobodyCanFight():
            return "Nobody in the party is above 0 HP. Let them rest first, with `prae rest long --party`."
        case encounters.NoSuchFight(number, fights):
            return f"There is no fight {number} among {fights}. Give a lower --replay, or more --fights."
    return None
