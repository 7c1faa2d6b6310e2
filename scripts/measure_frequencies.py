"""Count what real winning hands are made of, for the hand generator.

    python -m scripts.measure_frequencies ../shared/data/scored-hands.jsonl

This rewrites `tutor/generator/frequencies.py`.
"""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import Any

import click

from tutor.generator.riichi.real_play import patterns_of
from tutor.rules.games.japanese.situation import FLAGS, in_riichi
from tutor.rules.games.riichi.presets import TENHOU
from tutor.rules.games.riichi.scoring.catalogue import HAN_NAMES
from tutor.rules.games.riichi.scoring.working import RiichiWorking
from tutor.rules.records.hand_records import read_position

TARGET = Path(__file__).resolve().parents[1] / "tutor" / "generator" / "frequencies.py"

_HEAD = '''"""What {count:,} real winning hands are made of, under Tenhou's rules.

Written by `scripts/measure_frequencies.py`: change that, not this. Whole numbers count hands.
"""
'''


def read_wins(path: Path) -> list[RiichiWorking]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [TENHOU.score(read_position(json.loads(line))) for line in lines]


def measure(wins: list[RiichiWorking]) -> dict[str, tuple[str, Any]]:
    """Each table by name, with a sentence about it."""
    closed = [win for win in wins if win.position.hand.closed]
    opened = [win for win in wins if not win.position.hand.closed]
    riichi = [win for win in wins if in_riichi(win.position)]
    # Pinfu and the two odd forms leave no choice of wait, and have no room for a kan.
    free = {
        hands is closed: [w for w in hands if w.best.win.is_sets_and_pair and "pinfu" not in w.yaku]
        for hands in (closed, opened)
    }
    return {
        "YAKU_SHARES": (
            "The share of wins with each yaku and each kind of dora.",
            {id: _share(id, wins) for id in HAN_NAMES},
        ),
        "PATTERNS": (
            "By whether the hand is closed, and the yaku that its tiles make.",
            _count((win.position.hand.closed, " ".join(patterns_of(win))) for win in wins),
        ),
        "ENDINGS": (
            "For (closed, has a pattern): by tsumo and flags.",
            {
                (hands is closed, patterned): _count(
                    _ending(win) for win in hands if bool(patterns_of(win)) == patterned
                )
                for hands in (closed, opened)
                for patterned in (True, False)
            },
        ),
        "CALLS": (
            "Open hands, by their number of called melds.",
            _count(sum(not m.group.concealed for m in w.position.hand.melds) for w in opened),
        ),
        "KANS": (
            "For closed and open hands that could hold one: by their kans.",
            {key: _count(map(_kans, hands)) for key, hands in free.items()},
        ),
        "WAITS": (
            "For closed and open hands with a choice of wait: by its shape.",
            {key: _count(w.best.win.wait.value for w in hands) for key, hands in free.items()},
        ),
        "RED_FIVES": ("By red fives held.", _count(win.yaku.get("aka_dora", 0) for win in wins)),
        "URA_SHARE": ("The share of riichi wins with ura dora.", _share("ura_dora", riichi)),
        "TABLES": (
            "By counters, and deposits other than the winner's own.",
            _count((w.position.honba, w.position.sticks - in_riichi(w.position)) for w in wins),
        ),
        "DEALER_SHARE": (
            "The share of wins that are the dealer's.",
            round(sum(win.position.dealer for win in wins) / len(wins), 4),
        ),
    }


def _count(keys: Iterable[Hashable]) -> dict[Any, int]:
    return dict(Counter(keys).most_common())


def _share(id: str, wins: list[RiichiWorking]) -> float:
    return round(sum(id in win.yaku for win in wins) / len(wins), 4)


def _ending(win: RiichiWorking) -> tuple[bool, str]:
    return win.position.tsumo, " ".join(flag for flag in FLAGS if flag in win.position.flags)


def _kans(win: RiichiWorking) -> str:
    return " ".join(sorted(m.type for m in win.position.hand.melds if m.group.is_kan))


@click.command()
@click.argument("hands", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(hands: Path) -> None:
    """Measure the hand records in HANDS."""
    wins = read_wins(hands)
    tables = [f"# {about}\n{name} = {table!r}\n" for name, (about, table) in measure(wins).items()]
    TARGET.write_text("\n".join([_HEAD.format(count=len(wins)), *tables]), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", TARGET], check=True)


if __name__ == "__main__":
    main()
