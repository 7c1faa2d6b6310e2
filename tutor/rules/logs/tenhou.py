"""What Tenhou's two log formats, XML and JSON, have in common."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.games.riichi.presets import MAHJONG_SOUL, TENHOU
from tutor.rules.games.three_player.rule_set import MAHJONG_SOUL_3P, TENHOU_3P
from tutor.rules.logs.mjai import BadLog, MjaiEvent
from tutor.rules.scoring.ruleset import RuleSet

_TENHOU = (TENHOU, TENHOU_3P)
_MAHJONG_SOUL = (MAHJONG_SOUL, MAHJONG_SOUL_3P)


class TenhouLog(NamedTuple):
    """A game as either format gives it, with each hand turned into mjai events."""

    names: Sequence[object]
    rules: RuleSet
    hands: Iterable[Sequence[MjaiEvent]]
    seat: int | None = None
    """The player who saved it, if it says."""


def server_rules(players: int, mahjong_soul: bool = False) -> RuleSet:
    """Tenhou's rules for this many players, or Mahjong Soul's."""
    choices = _MAHJONG_SOUL if mahjong_soul else _TENHOU
    return next(rules for rules in choices if len(rules.seats) == players)


def rules_to_seat(players: int, usual: RuleSet) -> RuleSet:
    """The usual rules if they seat this many, and else the same server's, or Tenhou's."""
    if len(usual.seats) == players:
        return usual
    return server_rules(players, any(rules.id == usual.id for rules in _MAHJONG_SOUL))


def start_of_hand(
    number: int,
    honba: int,
    sticks: int,
    scores: Sequence[int],
    indicator: Tile,
    dealt: Sequence[Sequence[Tile]],
) -> MjaiEvent:
    """The event that deals a hand. Tenhou's `number` is 0 for East 1, and 4 for South 1.

    That holds with three players too, whose fourth seat is empty.
    """
    if not dealt[3]:
        scores, dealt = scores[:3], dealt[:3]
    round, dealer = divmod(number, 4)
    return {
        "type": "start_kyoku",
        "bakaze": list(Wind)[round % 4],
        "oya": dealer,
        "honba": honba,
        "kyotaku": sticks,
        "scores": scores,
        "dora_marker": indicator,
        "tehais": dealt,
    }


@contextmanager
def damaged_as_refusal(part: str) -> Iterator[None]:
    """Turns a missing or ill-formed value into a refusal that names this part of the log."""
    try:
        yield
    except BadLog:
        raise
    except (LookupError, TypeError, ValueError):
        raise BadLog(f"{part} is damaged, and cannot be read.") from None
