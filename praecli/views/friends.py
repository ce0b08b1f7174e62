"""The list of friends."""

from praecli.actions.people.friends import Friends
from praecli.core.names import listed
from praecli.views.layout.text import bold


def listing(result: Friends) -> list[str]:
    if not result.friends:
        return ["No friends are listed. Add those whose sheets are elsewhere, as in: prae friend add Bram"]
    return [f"At the table, with their sheets elsewhere: {listed(map(bold, result.friends))}."]
