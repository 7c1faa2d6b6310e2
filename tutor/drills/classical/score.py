"""Score an Early Classical hand: its points, its faan and its value."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import ClassVar

from tutor.drills.classical.score_mistakes import SCORE_MISTAKES, lacks_its_call
from tutor.drills.common.score import ScoreDrill, count_styles
from tutor.generator.aims import Aim, HandConstraints, aim, in_area
from tutor.generator.chance import DeadEnd
from tutor.generator.wins import (
    CLAIMED,
    CONCEALED_KONG,
    DRAGON_PUNGS,
    EXPOSED_KONG,
    PATTERN_CONSTRAINTS,
    both,
    having,
    plain_win,
)
from tutor.questions import pads
from tutor.questions.fields import Field, NumberField
from tutor.questions.question import Level
from tutor.rules.core.hands import HAND_SIZE, Hand
from tutor.rules.core.position import Position
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import KINDS, WINDS, Tile, Wind, in_order
from tutor.rules.games.classical.explain import SET_NAMES
from tutor.rules.games.classical.patterns import LIMIT, PATTERNS, is_unconnected
from tutor.rules.games.classical.rule_set import ClassicalRules
from tutor.rules.games.classical.value import value_honours
from tutor.rules.games.classical.working import ClassicalWorking
from tutor.rules.scoring.ruleset import RuleSet

_TWO_PAIRS: HandConstraints = {"wait": WaitShape.TWO_PAIRS}
OVER_THE_LIMIT = (
    having("chinitsu", triplets=3, kongs=1),
    having("honitsu", "chun", "seat_wind", kongs=1),
)


def _line_aim(id: str, level: int, *ways: HandConstraints) -> dict[str, Aim]:
    name = SET_NAMES.get(id) or PATTERNS[id].name
    return {id: aim(name, level, *ways or [PATTERN_CONSTRAINTS.get(id, {})])}


AIMS = in_area(
    "classical",
    {
        **_line_aim("basic", 1, {"triplets": 1}),
        **_line_aim("exposed_pung", 1, {"triplets": 1, "calls": 2}),
        **_line_aim("concealed_pung", 1, {"triplets": 1}),
        "major_set": aim("Sets of terminals or honours", 1, {"triplets": 2}),
        **_line_aim("zi_mo", 1),
        **_line_aim("value_pair", 2, {"pair": "value"}),
        **_line_aim("value_honour", 2, *DRAGON_PUNGS, having("seat_wind")),
        "guest_wind": aim("No prevailing wind", 2, having("guest_wind"), having("round_wind")),
        **_line_aim("eye_call", 2, {"wait": WaitShape.SINGLE}),
        **_line_aim("gap_call", 2, {"wait": WaitShape.CLOSED}),
        **_line_aim("edge_call", 2, {"wait": WaitShape.EDGE}),
        "no_point_hand": aim("The no-point hand", 2, both(PATTERN_CONSTRAINTS["ping_hu"], CLAIMED)),
        **_line_aim("two_pair_call", 3, _TWO_PAIRS),
        "claimed_pung": aim("Pung finished by a discard", 3, both(_TWO_PAIRS, CLAIMED)),
        **_line_aim("exposed_kong", 3, EXPOSED_KONG),
        **_line_aim("concealed_kong", 3, CONCEALED_KONG),
        **_line_aim("hun_yi_se", 3),
        **_line_aim("dui_dui_hu", 3),
        **_line_aim("qing_yi_se", 4),
        **_line_aim("hai_di", 4),
        **_line_aim("gang_shang_kai_hua", 4),
        **_line_aim(
            "qiang_gang", 4, both(PATTERN_CONSTRAINTS["qiang_gang"], {"wait": WaitShape.CLOSED})
        ),
        "pure_call": aim("No call on a wider wait", 4, {"wait": WaitShape.SINGLE, "calls": 0}),
        "limit": aim("The limit", 4, *OVER_THE_LIMIT),
        **_line_aim("da_san_yuan", 5),
        **_line_aim("si_xi", 5, PATTERN_CONSTRAINTS["xiao_si_xi"], PATTERN_CONSTRAINTS["da_si_xi"]),
        **_line_aim("jiu_lian_bao_deng", 5),
        **_line_aim("tian_hu", 5),
        **_line_aim("di_hu", 5),
        **_line_aim("thirteen_unconnected", 5, {"unconnected": True}),
        "several_faan": aim("Several faan", 4, having("honitsu", "haku"), having("chun", "hatsu")),
        "all_honours": aim("Honours alone", 5, PATTERN_CONSTRAINTS["zi_yi_se"]),
    },
)


class ClassicalScoreDrill(ScoreDrill):
    games = ("classical",)
    blurb = "Count a winning hand’s points, and double them for each faan."
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Points for pungs",
        2: "Value honours and calls",
        3: "Kongs and one suit",
        4: "Rarer points and the limit",
        5: "Limit hands",
        "real": "A natural mix",
    }
    styles = count_styles(ClassicalRules.counts)
    wrong_rules = SCORE_MISTAKES
    mistakes = SCORE_MISTAKES.mistakes
    natural_mix = (
        ({}, 70),
        *(
            (constraints, 5)
            for constraints in (
                *DRAGON_PUNGS,
                having("seat_wind"),
                PATTERN_CONSTRAINTS["hun_yi_se"],
            )
        ),
        (PATTERN_CONSTRAINTS["dui_dui_hu"], 4),
        (PATTERN_CONSTRAINTS["qing_yi_se"], 1),
    )

    working: ClassicalWorking

    @classmethod
    def aims(cls, rules: ClassicalRules) -> Mapping[str, Aim]:
        absent = {"classical.several_faan"} if rules.own_set_only else set()
        return {id: aim for id, aim in AIMS.items() if id not in absent}

    @classmethod
    def position_for(
        cls, rng: Random, rules: RuleSet, level: int, constraints: HandConstraints
    ) -> Position:
        if constraints.get("unconnected"):
            return Position(_unconnected(rng), seat=rng.choice(list(Wind)))
        return plain_win(rng, rules, level, constraints)

    @classmethod
    def features(cls, working: ClassicalWorking) -> Iterator[str]:
        best, win = working.best, working.best.win
        yield from ("value_honour" if id == "doubled_set" else id for id in best.ids)
        if best.fixed_lines or not win:
            return
        yield from {"no_point_hand", "claimed_pung", "all_honours"}.intersection(working.rulings)
        if any(pung.has_orphan for pung in win.triplets):
            yield "major_set"
        if win.triplets_of(WINDS - value_honours(working.position.seat)):
            yield "guest_wind"
        if lacks_its_call(best):
            yield "pure_call"
        if len(best.faan_lines) > 1 or best.faan > 1:
            yield "several_faan"
        if best.points << best.faan > LIMIT:
            yield "limit"

    def field(self, name: str, label: str, help: str) -> Field:
        if name == "points":
            return NumberField(name, label, help=help, words={"limit": LIMIT})
        spare = " Not needed at the limit." if name == "faan" and len(self.asked) > 1 else ""
        pad = pads.COUNT if name == "faan" else pads.DIGITS
        return NumberField(name, label, help=help + spare, pad=pad)

    def may_leave_out(self, name: str) -> bool:
        if name == "faan" and not self.the_key[name]:
            return True
        return name != "points" and self.working.points == LIMIT


def _unconnected(rng: Random) -> Hand:
    held: tuple[Tile, ...] = ()
    for tile in rng.sample(KINDS, len(KINDS)):
        if is_unconnected(Hand(more := in_order((*held, tile)))):
            held = more
        if len(held) == HAND_SIZE:
            return Hand(held)
    raise DeadEnd
