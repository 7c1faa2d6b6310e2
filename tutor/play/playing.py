"""A learner's game against bots, stored at each move."""

import json
import secrets
from collections import OrderedDict
from threading import Lock
from typing import NamedTuple

from sqlite_utils import Database

from tutor.play import logs
from tutor.rules.play.actions import Action, Move
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.game import Game, Length
from tutor.store import games
from tutor.store.database import writing
from tutor.store.games import SavedGame

LENGTHS = {Length.HAND: "One hand", Length.EAST: "East-only game", Length.HALF: "Half game"}
YOU = "You"
# From the learner's seat, in turn order.
_NAMES = (YOU, "Crane", "Heron", "Sparrow")

# Games by their records, to save playing each again from its seed at every move.
CACHED_GAMES = 64
_cache: OrderedDict[str, Game] = OrderedDict()
_lock = Lock()


class GameInPlay(NamedTuple):
    saved: SavedGame
    game: Game
    since: int
    """How many of the hand's events came before the learner's last move."""

    @property
    def last_move(self) -> Action | None:
        own = (each for each in reversed(self.game.actions) if each.player == self.saved.player)
        return next(own, None)

    @property
    def can_take_back(self) -> bool:
        """Whether a move can be undone: only within the hand, and before its review is seen."""
        last = self.last_move
        return bool(last and last.move is not Move.NEXT_HAND and not self.saved.contents)


def lengths(rules: RuleSet) -> dict[Length, str]:
    """The name of each length of game."""
    if "round" in rules.known_fields:
        return LENGTHS
    return LENGTHS | {Length.EAST: "One round", Length.HALF: "Two rounds"}


def names(player: int, seats: int) -> list[str]:
    """Each player's name, where the learner is `player`."""
    return [_NAMES[(seat - player) % seats] for seat in range(seats)]


def start(db: Database, learner_id: int, rules: RuleSet, length: Length, id: str) -> None:
    """Deal a new game, unless the learner already has this one."""
    player = secrets.randbelow(len(rules.seats))
    game = Game.start(rules, secrets.token_hex(16), length).play_bots([player])
    with writing(db):
        if not games.find(db, learner_id, id):
            games.add(db, learner_id, id, f"{lengths(rules)[length]}, {rules.name}", player)
            store(db, id, 0, game, 0)


def resume(db: Database, saved: SavedGame) -> GameInPlay:
    record, since, step = games.record(db, saved.id)
    game = _cache.get(record) or Game.from_record(json.loads(record))
    _remember(record, game)
    return GameInPlay(saved._replace(step=step), game, since)


def play(db: Database, current: GameInPlay, action: Action) -> None:
    """Play and store the learner's move and the bots' replies. Raises `Illegal`."""
    saved, game = current.saved, current.game
    since = 0 if action.move is Move.NEXT_HAND else len(game.table.events)
    store(db, saved.id, saved.step, game.play(action).play_bots([saved.player]), since)


def take_back(db: Database, current: GameInPlay) -> None:
    if current.can_take_back:
        game = current.game.take_back(current.saved.player)
        store(db, current.saved.id, current.saved.step, game, len(game.table.events))


def finish(db: Database, current: GameInPlay) -> None:
    """Close a game that is over, which opens its review."""
    saved, game = current.saved, current.game
    if game.over and not saved.contents:
        players = names(saved.player, len(game.table.players))
        games.keep_log(db, saved.id, saved.step, *logs.written(game.tables, players))


def store(db: Database, id: str, step: int, game: Game, since: int) -> None:
    record = json.dumps(game.as_record())
    if games.advance(db, id, step, record, since):
        _remember(record, game)


def _remember(record: str, game: Game) -> None:
    with _lock:
        _cache[record] = game
        _cache.move_to_end(record)
        if len(_cache) > CACHED_GAMES:
            _cache.popitem(last=False)
