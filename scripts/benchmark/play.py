"""The server's part of a turn: the move, the bots, the write, the coach and the page."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from scripts.benchmark.figures import Figure
from scripts.benchmark.table import TURN_MS
from tutor.cli.server import settle_collector
from tutor.play import playing
from tutor.rules.games.registry import games as usual_rule_sets
from tutor.rules.play.play_rules import is_playable
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.bots import choose
from tutor.rules.table.view import view
from tutor.store import games
from tutor.store.database import connect
from tutor.web.app import create_app

GAMES = 5


def run() -> Iterator[Figure]:
    return (_turns(rules) for rules in usual_rule_sets().values() if is_playable(rules))


def _turns(rules: RuleSet) -> Figure:
    with TemporaryDirectory() as folder:
        # The first game compiles the templates and fills the shanten caches.
        times = sorted([ms for game in [*_games(Path(folder), rules)][1:] for ms in game])
    median, high = times[len(times) // 2], times[len(times) * 99 // 100]
    return Figure(
        f"{rules.game_name}: {len(times):,} turns of {GAMES} half games, with the full coach",
        f"median {median:.1f} ms, 99th percentile {high:.1f} ms, slowest {times[-1]:.1f} ms",
        f"99% under {TURN_MS} ms",
        high < TURN_MS,
    )


def _games(folder: Path, rules: RuleSet) -> Iterator[list[float]]:
    """A bot stands in for the learner, and its own thinking is not timed."""
    client, db = create_app(folder).test_client(), connect(folder)
    settle_collector()
    [token, *_] = re.findall(r'name="csrf_token" value="([^"]+)"', client.get("/play").text)
    for _ in range(GAMES + 1):
        wanted = {"csrf_token": token, "length": "half", "rules": rules.id}
        address = client.post("/play", data=wanted).location
        times = []
        while not (sitting := playing.resume(db, games.of_learner(db, 1)[0])).game.over:
            seen = view(sitting.game.table, sitting.saved.player)
            move = "next_hand" if seen.outcome else choose(seen).words
            form = {"csrf_token": token, "step": sitting.saved.step, "do": move, "sure": move}
            started = process_time()
            reply = client.post(address, data=form, headers={"HX-Request": "true"})
            times.append(1000 * (process_time() - started))
            assert reply.status_code == 200
        yield times
    db.close()
