"""Putting the players' turns in order, for a log that lists each player's turns apart.

Read forwards, a call may fit several discards of the same tile. Read backwards there is no choice,
because each turn shows whose turn came just before it.
"""

from collections import Counter
from collections.abc import Sequence

from tutor.rules.logs.mjai import NORTH_ASIDE, MjaiEvent

# A draw or a call, and then any discard, kan or North that the player made.
LoggedTurn = Sequence[MjaiEvent]


def in_turn_order(turns: Sequence[Sequence[LoggedTurn]], dealer: int) -> list[MjaiEvent]:
    """The events of all the turns. Raises `ValueError` or `LookupError` if they fit no order."""
    before = [[_player_before(own, n, len(turns)) for n in range(len(own))] for own in turns]
    handed_on = Counter(player for own in before for player in own)
    # The dealer's first turn followed nobody's, and the last player's was followed by nobody's.
    handed_on[before[dealer][0]] -= 1
    [player] = [n for n, own in enumerate(turns) if len(own) > handed_on[n]]
    left = [list(own) for own in turns]
    backwards = []
    while any(left):
        backwards.append(left[player].pop())
        player = before[player].pop()
    return [event for turn in reversed(backwards) for event in turn]


def _player_before(own: Sequence[LoggedTurn], number: int, players: int) -> int:
    """Whose turn came just before this one of a player's turns."""
    first = own[number][0]
    actor: int = first["actor"]
    if "target" in first:
        return int(first["target"])
    replaced = number and own[number - 1][-1]["type"].endswith(("kan", NORTH_ASIDE))
    return actor if replaced else (actor - 1) % players
