"""The reference's pages, and what each yaku's entry says under one rule set."""

from typing import NamedTuple

from tutor.course.blocks.block import position_in
from tutor.course.combinations import in_play, rules_with_yaku
from tutor.course.lesson import Lesson
from tutor.rules.core.position import Position
from tutor.rules.games.registry import games_by_lineage
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.games.riichi.scoring.yakuman import DOUBLE_WHEN
from tutor.rules.scoring.explanation import Explanation
from tutor.rules.scoring.patterns import Pattern


class ReferencePage(NamedTuple):
    address: str
    title: str
    blurb: str
    emblem: str = ""
    also: str = ""
    """What else people call it, with commas between."""


REFERENCE_PAGES = {
    "Riichi": (
        ReferencePage(
            "/reference/yaku",
            "All the yaku",
            "Every yaku and yakuman at a glance, with an example of each.",
            "345m",
            "yaku list, list of yaku, winning hands, yakuman list, 役一覧",
        ),
        ReferencePage(
            "/reference/scores",
            "Score table",
            "What each han and fu pays, for the dealer and the others, by ron and tsumo.",
            "5p0p",
            "scoring table, points table, payment table, score chart, scoring, points, 点数表",
        ),
        ReferencePage(
            "/reference/fu",
            "Fu table",
            "Every source of fu, and the three exceptions.",
            "999s",
            "minipoints table, fu chart, counting fu, 符計算",
        ),
        ReferencePage(
            "/reference/rule-sets",
            "Rule sets side by side",
            "Where Tenhou, Mahjong Soul, EMA, WRC and M.League differ.",
            "567z",
            "presets, rules, rule sets, Mahjong Soul, majsoul, EMA, WRC, M.League, Tenhou rules",
        ),
        ReferencePage(
            "/reference/tiles",
            "The tiles",
            "All 34 kinds, with their names and how to type them.",
            "1m1p1s",
            "tile names, notation, mpsz, tile list, 牌",
        ),
        ReferencePage(
            "/reference/cheat-sheet",
            "Cheat sheet",
            "Yaku, fu and payments on one sheet of paper, to print for the table.",
            "1234z",
            "print, printable, PDF, crib, quick reference, summary",
        ),
        ReferencePage(
            "/reference/table-sheet",
            "Sheet for the table",
            "Sticks, manners and penalties on one sheet of paper, for a club or a tournament.",
            "124m",
            "penalty table, list of penalties, conduct sheet, referee",
        ),
        ReferencePage(
            "/glossary",
            "Glossary",
            "Every term in English, romaji and kanji.",
            "6z",
            "terms, dictionary, vocabulary, Japanese words",
        ),
    ),
    "Other games": (
        *(
            ReferencePage(f"/reference/{rules.id}", rules.game_name, *rules.reference[:3])
            for rules in games_by_lineage()
            if rules.reference
        ),
        ReferencePage(
            "/reference/chinese-patterns",
            "Chinese patterns",
            "The patterns that the Chinese games share.",
            "123s",
        ),
        ReferencePage(
            "/calculator/history",
            "One hand through history",
            "The same tiles, scored by each game that can take them.",
            "19m",
        ),
    ),
}


class YakuEntry(NamedTuple):
    yaku: Pattern
    played: bool
    closed: str
    open: str
    """The yaku's value in an open hand, or nothing if it needs a closed one."""
    position: Position
    explanation: Explanation
    """The working of its example, which is `position`."""
    doubles_on_its_hardest_wait: bool

    @property
    def address(self) -> str:
        return yaku_address(self.yaku.id)

    @property
    def places(self) -> tuple[int, ...]:
        """The example's tiles that earn the yaku."""
        rows = self.explanation.sections[0].rows
        return next((tuple(row.places) for row in rows if row.id == self.yaku.id), ())


def yaku_address(id: str) -> str:
    return f"/reference/yaku/{id}"


def yaku_entry(note: Lesson, rules: RiichiRules) -> YakuEntry:
    id, example = note.slug, position_in(note.body.blocks[0].spec)
    under = rules_with_yaku(id, rules)
    return YakuEntry(
        ALL_YAKU[id],
        in_play(id, rules),
        under.worth(id),
        under.worth(id, opened=True) if under.patterns[id].open_value else "",
        example,
        under.score(example).explain(),
        rules.double_yakuman and id in DOUBLE_WHEN,
    )
