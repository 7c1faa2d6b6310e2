"""Bots play 1,000 hands of each game. Each is audited, and riichi's are replayed as mjai too."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from time import process_time

from scripts.benchmark.figures import Figure
from tutor.cli.server import settle_collector
from tutor.rules.games.japanese.payments import DEPOSIT
from tutor.rules.games.registry import PRESETS, games
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.logs.export import write_log
from tutor.rules.logs.replay import replay
from tutor.rules.play.actions import Action, Move
from tutor.rules.play.play_rules import is_playable, play_rules
from tutor.rules.play.state import Table
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.bots import choose
from tutor.rules.table.game import Game, Length
from tutor.rules.table.view import view

HANDS = 1000
TURN_MS = 100


def run() -> Iterator[Figure]:
    playable = [game for game in games().values() if is_playable(game)]
    settle_collector()
    for game in playable:
        yield from _figures([each for each in PRESETS.values() if each.game == game.game])


def _figures(presets: Sequence[RuleSet]) -> Iterator[Figure]:
    turns: list[float] = []
    resumes: list[float] = []
    ends: Counter[str] = Counter()
    faults, name = 0, presets[0].game_name
    for seed, rules in zip(count(), cycle(presets)):
        game = _played(Game.start(rules, f"benchmark {seed}", Length.HALF), turns)
        faults += len(audit(game))
        ends.update(table.outcome.end for table in game.tables if table.outcome)
        started = process_time()
        Game.from_record(game.as_record())
        resumes.append(1000 * (process_time() - started))
        if ends.total() >= HANDS:
            break
    endings = ", ".join(f"{number} {end}" for end, number in ends.most_common())
    hands = f"{name}: {ends.total():,} bot hands ({endings})"
    yield Figure(hands, f"{faults} faults", "none", not faults)
    for work, times, target in (
        ("a move, the bots' replies and the next view", turns, TURN_MS),
        ("a whole half game, from its seed and actions", resumes, 5 * TURN_MS),
    ):
        measured = f"median {sorted(times)[len(times) // 2]:.1f} ms, slowest {max(times):.1f} ms"
        yield Figure(f"{name}: {work}", measured, f"under {target} ms", max(times) < target)


def audit(game: Game) -> list[str]:
    """What is wrong with a game: a tile or a point astray, or a log that replays otherwise."""
    rules = game.table.rules
    play, faults = play_rules(rules), []
    full_set, points = Counter(play.tiles), len(rules.seats) * play.starting_points
    for number, played in enumerate(game.tables):
        assert played.outcome
        tables = [played, *(table for _, table in game.steps(number))]
        checks = {
            "tiles": all(_tiles(table) == full_set for table in tables),
            "points": all(sum(table.scores) + DEPOSIT * table.sticks == points for table in tables),
        }
        if isinstance(rules, RiichiRules):
            [replayed] = replay(write_log([played]), rules)
            checks["result"] = replayed.outcome.as_result() == played.outcome.as_result()
            checks["events"] = replayed.table.events == played.events
        faults += [f"{played.deal.name}: {name}" for name, right in checks.items() if not right]
    return faults


def _tiles(table: Table) -> Counter[object]:
    tiles = [tile for part in table.wall for tile in part]
    for player in table.players:
        tiles += *player.hand.tiles, *player.set_aside
        tiles += [discard.tile for discard in player.river if not discard.called]
    return Counter(tiles)


def _played(game: Game, turns: list[float]) -> Game:
    """Player 0 stands in for a learner, whose own thinking is not timed."""
    game = game.play_bots([0])
    seen = view(game.table, 0)
    while not game.over:
        action = Action(0, Move.NEXT_HAND) if seen.outcome else choose(seen)
        started = process_time()
        game = game.play(action).play_bots([0])
        seen = view(game.table, 0)
        turns.append(1000 * (process_time() - started))
    return game
