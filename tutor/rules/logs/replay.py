"""Refereeing an mjai log: its tiles stack the wall, and its moves are played as actions."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.rules.core.hands import Hand
from tutor.rules.core.names import in_words
from tutor.rules.core.tiles import COPIES, Tile, Wind
from tutor.rules.logs.log_player import LogPlayer, ReplayStep
from tutor.rules.logs.mjai import NORTH_ASIDE, BadLog, LogEvent, LoggedHand, read_log
from tutor.rules.play.deal import Deal
from tutor.rules.play.objection import Illegal, Objection
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Outcome, Table
from tutor.rules.play.wall import Wall, one_too_many
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.referee import begin


class IllegalLine(Illegal):
    """A line of a log has a move or a tile that the rules do not allow."""

    def __init__(self, objection: Objection, line: int) -> None:
        super().__init__(objection)
        self.line = line


class ReplayedHand(NamedTuple):
    steps: tuple[ReplayStep, ...]
    outcome: Outcome

    @property
    def table(self) -> Table:
        """The table as the hand ended."""
        return self.steps[-1].table


def replay(
    text: str, rules: RuleSet, first_line: int = 1, first_format: bool = False
) -> Iterator[ReplayedHand]:
    """Each hand in turn, until the log ends or raises `IllegalLine` or `BadLog`.

    `first_line` numbers the lines of a part of a log. `first_format` is as for a `Table`.
    """
    previous = None
    for logged in read_log(text, first_line):
        hand = replay_hand(logged, rules, previous, first_format)
        previous = hand.table
        yield hand


def replay_hand(
    logged: LoggedHand,
    rules: RuleSet,
    previous: Table | None = None,
    first_format: bool = False,
) -> ReplayedHand:
    """One hand of `read_log`. `previous` supplies the scores, if the log leaves them out."""
    start = logged.start.fields
    players = len(rules.seats)
    first_scores = (play_rules(rules).starting_points,) * players
    scores = start.get("scores", previous.scores if previous else first_scores)
    if (dealt := len(start["tehais"])) != players:
        found, wanted = in_words(dealt), in_words(players)
        raise BadLog(
            f"This is a {found}-player game, and {rules.name} is for {wanted}.", logged.start.line
        )
    if len(scores) != players:
        raise BadLog("This hand does not have a score for each player.", logged.start.line)
    if start["bakaze"] not in rules.seats:
        raise BadLog("There is no North round with three players.", logged.start.line)
    _check_players(logged.start, players)
    sticks = start.get("kyotaku", previous.sticks if previous else 0)
    deal = Deal(scores, start["bakaze"], start["oya"], start["honba"], sticks)
    hands, wall, impossible = _stacked(logged, rules)
    follower = LogPlayer(begin(rules, deal, hands, wall)._replace(first_format=first_format))
    for entry in logged.entries:
        if impossible and entry.line == impossible.line:
            raise impossible
        _check_players(entry, players)
        try:
            follower.follow(entry)
        except Illegal as illegal:
            raise IllegalLine(illegal.objection, entry.line) from None
    if logged.fault:
        raise logged.fault
    assert follower.table.outcome
    return ReplayedHand(tuple(follower.steps), follower.table.outcome)


def _check_players(entry: LogEvent, players: int) -> None:
    if players < len(Wind) and players in map(entry.fields.get, ("actor", "target", "oya")):
        raise BadLog(f"There is no player {players} in a three-player game.", entry.line)


def _stacked(
    logged: LoggedHand, rules: RuleSet
) -> tuple[tuple[Hand, ...], Wall, IllegalLine | None]:
    """The wall that the log shows, as far as the first tile that no set could supply."""
    parts: dict[str, list[Tile]] = {"live": [], "replacements": []}
    play = play_rules(rules)
    dead, norths = play.dead_wall, COPIES if "kita" in rules.known_fields else 0
    room = {"dora": dead.dora, "replacements": dead.replacements + norths}
    seen: dict[int, list[Tile]] = {}
    impossible = None
    for line, part, tile in _shown_tiles(logged):
        tiles, alike = parts.setdefault(part, []), seen.setdefault(tile.kind, [])
        drawn = len(parts["live"]) + len(parts["replacements"])
        is_drawn = part in ("live", "replacements")
        if len(tiles) == room.get(part) or (is_drawn and drawn == play.live_tiles):
            break
        foreign = tile.plain not in rules.kinds
        if reason := f"This game has no {tile}." if foreign else one_too_many(tile, alike):
            impossible = IllegalLine(Objection("impossible_tile", reason, (tile,)), line)
            if line == logged.start.line:
                raise impossible
            break
        tiles.append(tile)
        alike.append(tile)
    del parts["hands"]
    hands = [Hand(tiles) for tiles in logged.start.fields["tehais"]]
    return *play.deal("", hands, **parts), impossible


def _shown_tiles(logged: LoggedHand) -> Iterator[tuple[int, str, Tile]]:
    start = logged.start
    yield from ((start.line, "hands", tile) for hand in start.fields["tehais"] for tile in hand)
    source, ura = "live", 0
    for entry in (start, *logged.entries):
        line, type, fields = entry
        if "dora_marker" in fields:
            yield line, "dora", fields["dora_marker"]
        elif type.endswith("kan") or type == NORTH_ASIDE:
            source = "replacements"
        elif type == "tsumo":
            yield line, source, fields["pai"]
            source = "live"
        elif type == "hora":
            # Each of several winners may list the same ones.
            yield from ((line, "ura", tile) for tile in entry.ura[ura:])
            ura = max(ura, len(entry.ura))
