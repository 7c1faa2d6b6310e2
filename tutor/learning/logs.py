"""Games to review. One that was played here and one that was uploaded are both kept as mjai."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from sqlite_utils import Database

from tutor.rules.errors import Invalid
from tutor.rules.names import counted
from tutor.rules.records import read_rules, write_rules
from tutor.rules.riichi.options import RiichiRules
from tutor.rules.table.export import write_log
from tutor.rules.table.game import table_rules
from tutor.rules.table.mjai import BadLog, is_finished, player_names, split_hands, unpack
from tutor.rules.table.replay import IllegalLine, ReplayedHand, replay
from tutor.rules.table.state import Table
from tutor.store import games
from tutor.store.database import writing
from tutor.store.games import Json, Saved

MOST_UPLOADS = 30


def written(tables: Iterable[Table], names: Sequence[str]) -> tuple[Json, str]:
    """The contents and the log of these finished hands."""
    hands: list[dict[str, Any]] = []
    contents = {"names": names, "hands": hands}

    def noted() -> Iterator[Table]:
        for table in tables:
            assert table.outcome
            contents.update(write_rules(table.rules))
            hands.append(
                {"name": table.deal.name, "honba": table.deal.honba, **table.outcome.as_result()}
            )
            yield table

    return contents, write_log(noted(), names)


def upload(
    db: Database, learner_id: int, title: str, data: bytes, rules: RiichiRules
) -> tuple[str, str]:
    """Keep every whole hand of a file. Gives the game's id, and what was wrong with the rest."""
    if sum(not saved.played_here for saved in games.of_learner(db, learner_id)) >= MOST_UPLOADS:
        raise Invalid(f"You have {MOST_UPLOADS} uploaded games, the most there can be. Delete one.")
    text, faults = unpack(data), []

    def whole_hands() -> Iterator[Table]:
        try:
            yield from (hand.table for hand in replay(text, rules))
        except BadLog as fault:
            faults.append(f"{fault}{f' (Line {fault.line}.)' if fault.line else ''}")
        except IllegalLine as fault:
            faults.append(
                f"Line {fault.line} is not allowed under {rules.name}: {fault} "
                "If the game had other rules, choose them and upload it again."
            )

    contents, log = written(whole_hands(), player_names(text))
    if not contents["hands"]:
        raise Invalid(faults[0])
    if not faults and not is_finished(text):
        faults.append("The log is cut off: it stops before the end of the game.")
    id = secrets.token_urlsafe(9)
    with writing(db):
        games.add(db, learner_id, id, title, 0)
        games.keep_log(db, id, 0, contents, log)
    kept = f"You can review the {counted(len(contents['hands']), 'hand')} before that."
    return id, f"{faults[0]} {kept}" if faults else ""


def hand(db: Database, saved: Saved, number: int) -> ReplayedHand:
    assert saved.contents
    text = split_hands(games.log(db, saved.id))[number]
    return _replayed(text, table_rules(read_rules(saved.contents)))


@lru_cache(maxsize=16)
def _replayed(text: str, rules: RiichiRules) -> ReplayedHand:
    return next(replay(text, rules))
