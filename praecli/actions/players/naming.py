"""A player who acts for themselves, and so can name only those whom the players know."""

from collections.abc import Collection, Mapping

from praecli.actions.session.roster import answering_to
from praecli.core.errors import AmbiguousName, Forbidden, UnknownName
from praecli.core.names import exactly, listed, quoted
from praecli.core.values import Value


class Player(Value):
    """All but `keys` go by the players' own keys and names."""

    key: str
    names: Mapping[str, str]
    enemies: Collection[str]
    # The GM's key, where that is another.
    keys: Mapping[str, str] = {}
    # It is only tried, where nothing is kept, so nobody need see or remember it.
    is_rehearsing: bool = False
    # What they ask for would tell an enemy's numbers.
    keeps_to_the_party: bool = False

    def answering_to(self, text: str) -> list[str]:
        found = [key for key, name in self.names.items() if exactly(name) == exactly(text)]
        if not found:
            found = [text] if text in self.names else answering_to(text, self.names, self.enemies)
        return [self.keys.get(key, key) for key in found]

    def find(self, text: str) -> str:
        """Whoever is unseen gets the answer that a name of nobody's would."""
        found = self.answering_to(text)
        if self.keeps_to_the_party and not set(found).difference(self.enemies):
            raise Forbidden("That takes numbers which only the GM has. Name one of the party, or nobody.")
        if not found:
            raise UnknownName(f"You see nobody called {quoted(text)}. You see {listed(self.names.values())}.")
        if len(found) > 1:
            names = (name for key, name in self.names.items() if self.keys.get(key, key) in found)
            raise AmbiguousName(f"{quoted(text)} could be {listed(names, 'or')}. Type more of the name.")
        return found[0]
