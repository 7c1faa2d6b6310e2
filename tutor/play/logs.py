"""The contents of a finished game, and its log as mjai if it is a game of riichi.

A game's contents list the result of each hand. For a very long upload they list only the first
hands, and a later hand is refereed when somebody opens it.
"""

import secrets
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sqlite_utils import Database

from tutor.coach.commentary import hand_name
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.rules.logs.export import write_log
from tutor.rules.logs.files import GameLog, logged_rules
from tutor.rules.logs.mjai import BadLog, hand_starts, is_finished, player_names
from tutor.rules.logs.replay import IllegalLine, ReplayedHand, replay
from tutor.rules.play.play_rules import has_log
from tutor.rules.play.state import Table
from tutor.rules.records.hand_records import read_rules, write_rules
from tutor.rules.scoring.ruleset import RuleSet
from tutor.store import games
from tutor.store.database import writing
from tutor.store.games import Json, SavedGame

MOST_UPLOADS = 30
MOST_AT_ONCE = 10
"""The most games that one upload may bring, and that one set of questions draws on."""
HANDS_AT_ONCE = 25
"""The most hands of an mjai log that one request referees. Few real games are longer."""


class HandResults(NamedTuple):
    """The results of a run of a game's hands."""

    first: int
    """The number of the run's first hand, from 0."""
    contents: Json
    fault: str = ""
    """What is wrong with the hand after the run, if it could not be refereed."""

    @property
    def preceding(self) -> int:
        """The number of the first hand of the run before this one."""
        return max(self.first - HANDS_AT_ONCE, 0)

    @property
    def following(self) -> int:
        """The number of the next hand that may be sound."""
        return self.first + len(self.contents["hands"]) + bool(self.fault)


class StoredLog(NamedTuple):
    """A finished game's log, with all else that is needed to referee it."""

    mjai: str
    rules: RuleSet
    hand_count: int
    first_format_hands: int

    def first_hands(self) -> "StoredLog":
        """The log cut down to as many hands as one request referees."""
        count = min(self.hand_count, HANDS_AT_ONCE)
        end = [*hand_starts(self.mjai), len(self.mjai)][count]
        return self._replace(mjai=self.mjai[:end], hand_count=count)

    def hands(self, first: int) -> Iterator[ReplayedHand]:
        """Referee each hand in turn from hand `first`. Raises `Invalid` at one that is faulty."""
        starts = [*hand_starts(self.mjai), len(self.mjai)]
        for number in range(first, self.hand_count):
            text = self.mjai[starts[number] : starts[number + 1]]
            line = 1 + self.mjai.count("\n", 0, starts[number])
            try:
                yield _replayed(text, self.rules, line, number < self.first_format_hands)
            except (BadLog, IllegalLine) as fault:
                raise Invalid(_described(fault, GameLog(self.mjai, self.rules))) from None


def written(tables: Sequence[Table], names: Sequence[str]) -> tuple[Json, str]:
    """The contents and the log of these finished hands. The log is empty if the game has none."""
    hands = [
        {"name": hand_name(each.deal, each.rules), "honba": each.deal.honba, **outcome.as_result()}
        for each in tables
        if (outcome := each.outcome)
    ]
    contents = {
        "names": names,
        "hands": hands,
        "first_format_hands": sum(table.first_format for table in tables),
        **(write_rules(tables[0].rules) if tables else {}),
    }
    return contents, write_log(tables, names) if tables and has_log(tables[0].rules) else ""


def upload(db: Database, learner_id: int, title: str, log: GameLog) -> tuple[str, str]:
    """Keep every whole hand of a log. Gives the game's id, and what was wrong with the rest."""
    if sum(not saved.played_here for saved in games.of_learner(db, learner_id)) >= MOST_UPLOADS:
        raise Invalid(f"You have {MOST_UPLOADS} uploaded games, the most there can be. Delete one.")
    count = len(hand_starts(log.mjai))
    tables, fault = _refereed(log, 1, count)
    if not tables:
        raise Invalid(fault)
    contents, mjai = written(tables, player_names(log.mjai))
    if not fault and count > len(tables):
        # The file is kept as it came, so that a later fault can be given its line.
        contents, mjai = {**contents, "hand_count": count}, log.mjai
    elif fault or not is_finished(log.mjai):
        fault = fault or "The log is cut off: it stops before the end of the game."
        fault += f" You can review the {counted(len(tables), 'hand')} before that."
    id = secrets.token_urlsafe(9)
    with writing(db):
        games.add(db, learner_id, id, title, 0)
        games.keep_log(db, id, 0, {**contents, "seat": log.seat}, mjai)
    return id, fault


def hand_count(contents: Json) -> int:
    """How many hands the game has, whether or not they have been refereed."""
    count: int = contents.get("hand_count", len(contents["hands"]))
    return count


def results(db: Database, saved: SavedGame, first: int) -> HandResults:
    """The results that the contents list or, beyond those, the results from hand `first` on."""
    assert saved.contents
    if first < len(saved.contents["hands"]):
        return HandResults(0, saved.contents)
    log = games.log(db, saved.id)
    start, left = hand_starts(log)[first], hand_count(saved.contents) - first
    rest = GameLog(log[start:], _rules(saved))
    tables, fault = _refereed(rest, 1 + log.count("\n", 0, start), left)
    contents, _ = written(tables, saved.contents["names"])
    return HandResults(first, {**saved.contents, **contents}, fault)


def stored(db: Database, saved: SavedGame) -> StoredLog:
    assert saved.contents
    count = hand_count(saved.contents)
    first_format_hands = saved.contents.get("first_format_hands", count)
    return StoredLog(games.log(db, saved.id), _rules(saved), count, first_format_hands)


@lru_cache(maxsize=16)
def _replayed(text: str, rules: RuleSet, line: int, first_format: bool) -> ReplayedHand:
    return next(replay(text, rules, line, first_format))


def _rules(saved: SavedGame) -> RuleSet:
    assert saved.contents
    return logged_rules(read_rules(saved.contents))


def _refereed(log: GameLog, line: int, count: int) -> tuple[list[Table], str]:
    """The first hands of a log that has `count`, and the fault that cut them short, if any."""
    tables = []
    # A short log is read to its end, where there may be a fault after the last hand.
    most = HANDS_AT_ONCE if count > HANDS_AT_ONCE else HANDS_AT_ONCE + 1
    if log.converted:
        most = count + 1
    try:
        for each in islice(replay(log.mjai, log.rules, line), most):
            tables.append(each.table)
    except (BadLog, IllegalLine) as fault:
        return tables, _described(fault, log)
    return tables, ""


def _described(fault: BadLog | IllegalLine, log: GameLog) -> str:
    place = log.place_of(fault)
    if isinstance(fault, IllegalLine):
        return (
            f"{place} is not allowed under {log.rules.name}: {fault} "
            "If the game had other rules, choose them and upload it again."
        )
    return f"{fault} ({place}.)" if place else str(fault)
