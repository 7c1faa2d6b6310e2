"""Say what a discard allows, whose claim wins, and when a kan may be made."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import ClassVar

from tutor.drills.riichi.board_drill import BoardDrill
from tutor.drills.riichi.calls import cases
from tutor.drills.riichi.calls.cases import NOT_LEFT, discard, holding, own_turn, rivals, swap
from tutor.generator.riichi.board_aims import BoardAim, Case
from tutor.generator.riichi.named_boards import named_data
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.rules.core.names import Name
from tutor.rules.play.moment import LEFT
from tutor.rules.records.hand_records import Record
from tutor.rules.table.board import Board

_AIMS = {
    "calls.chi": BoardAim(
        Name("Calling a sequence", "chi", "チー"),
        1,
        [
            Case(discard(cases.sequence, [LEFT]), "chi", 5),
            Case(discard(cases.false_sequence, [LEFT]), "no_sequence", 3),
            Case(discard(cases.false_sequence, [LEFT]), "chi_honour"),
        ],
    ),
    "calls.chi_left": BoardAim(
        Name("Chi only from the left"),
        1,
        [
            Case(discard(cases.sequence, [LEFT]), "chi"),
            Case(discard(cases.sequence, NOT_LEFT), "chi_from_left"),
        ],
    ),
    "calls.pon": BoardAim(
        Name("Calling a triplet", "pon", "ポン"),
        1,
        [Case(discard(holding(2)), "pon", 3), Case(discard(holding(1)), "no_pair", 2)],
    ),
    "calls.ron": BoardAim(
        Name("Winning on a discard", "ron", "ロン"),
        1,
        [
            Case(discard(cases.a_wait), "ron", 3),
            Case(discard(cases.nearly_a_wait), "not_complete", 2),
        ],
    ),
    "calls.open_kan": BoardAim(
        Name("Calling a kan", "daiminkan", "大明槓"),
        2,
        [
            Case(discard(holding(3)), "open_kan", 2),
            Case(discard(holding(2)), "no_triplet"),
            Case(discard(cases.fourth_of_a_pon), "no_triplet"),
        ],
    ),
    "calls.closed_kan": BoardAim(
        Name("Closed kan", "ankan", "暗槓"),
        2,
        [
            Case(own_turn(cases.four_alike), "closed_kan", 3),
            Case(own_turn(cases.three_alike), "no_kan"),
            Case(own_turn(cases.three_and_a_chi), "no_kan"),
            Case(own_turn(cases.pon_and_fourth), "added_kan"),
        ],
    ),
    "calls.added_kan": BoardAim(
        Name("Added kan", "shouminkan", "小明槓"),
        2,
        [
            Case(own_turn(cases.pon_and_fourth), "added_kan", 3),
            Case(own_turn(cases.pon_and_neighbour), "no_kan"),
            Case(own_turn(cases.three_and_a_chi), "no_kan"),
            Case(own_turn(cases.four_alike), "closed_kan"),
        ],
    ),
    "calls.priority": BoardAim(
        Name("Whose claim wins"),
        2,
        [
            Case(rivals("chi", "pon"), weight=3),
            Case(rivals("chi", "open_kan")),
            Case(rivals("chi", "ron")),
            Case(rivals("pon", "ron"), weight=2),
            Case(rivals("open_kan", "ron")),
            Case(rivals("chi", "pon", "ron")),
        ],
    ),
    "calls.multiple_ron": BoardAim(
        Name("Several players claim ron"),
        3,
        [
            Case(rivals("ron", "ron"), weight=3),
            Case(rivals("ron", "ron", "pon")),
            Case(rivals("ron", "ron", "chi")),
            Case(rivals("ron", "ron", "ron"), weight=2),
        ],
        "multiple_ron",
    ),
    "calls.last_discard": BoardAim(
        Name("The last discard"),
        3,
        [
            Case(discard(holding(2), left=[0]), "last_discard", 2),
            Case(discard(cases.sequence, [LEFT], left=[0]), "last_discard"),
            Case(discard(cases.a_wait, left=[0]), "ron", 2),
            Case(discard(holding(2), left=[1, 2, 3]), "pon", 2),
            Case(discard(cases.sequence, [LEFT], left=[1, 2]), "chi"),
        ],
    ),
    "calls.in_riichi": BoardAim(
        Name("No calls after riichi"),
        3,
        [
            Case(discard(cases.callable_when_ready, [LEFT], riichi="own"), "call_in_riichi", 3),
            Case(discard(cases.callable_when_ready, [LEFT], riichi="other"), weight=2),
        ],
    ),
    "calls.swap": BoardAim(
        Name("Swap calling", "kuikae", "喰い替え"),
        4,
        [
            Case(swap("other"), weight=2),
            Case(swap("same")),
            Case(swap("same", "other")),
            Case(swap("near")),
            Case(swap("middle", "other")),
            Case(cases.swap_after_pon),
        ],
        "swap_calling",
        lambda rules: not rules.swap_calling,
    ),
    "calls.ron_barred": BoardAim(
        Name("A complete hand that may not ron"),
        4,
        [
            Case(discard(cases.a_plain_wait, barred="yaku"), "no_yaku"),
            Case(discard(cases.a_wait, barred="furiten"), "furiten_discard"),
            Case(discard(cases.a_wait, barred="yaku"), "ron", 2),
        ],
    ),
    "calls.kan_limits": BoardAim(
        Name("When no kan may be made"),
        5,
        [
            Case(own_turn(cases.four_alike, left=[0]), "kan_on_empty_wall"),
            Case(own_turn(cases.four_alike, left=[1, 2]), "closed_kan"),
            Case(own_turn(cases.pon_and_fourth, kans=4), "fifth_kan"),
            Case(own_turn(cases.pon_and_fourth, kans=3), "added_kan"),
            Case(discard(holding(3), kans=4), "fifth_kan"),
            Case(discard(holding(3), kans=3), "open_kan"),
            Case(cases.kan_after_call, "kan_after_call"),
        ],
    ),
}


class CallsDrill(BoardDrill):
    kind = "calls"
    title = "Chi, pon, kan or ron?"
    blurb = "A tile is discarded. Say what you may claim it for, and whose claim wins."
    emblem = "555p"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "Chi, pon and ron",
        2: "Kans, and whose claim wins",
        3: "Several rons, riichi and the last discard",
        4: "Swap calling, yaku and furiten",
        5: "Crowded suits and the limits on kans",
    }
    styles: ClassVar[Mapping[str, str]] = {
        "all": "Every claim",
        "chi_pon": "Chi and pon",
        "calls": "Chi, pon and kan",
    }
    aims = _AIMS

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        if spec.style in FIRST_CLAIMS and not spec.skill:
            _, topics = FIRST_CLAIMS[spec.style]
            spec = replace(spec, skill=rng.choice(topics))
        return super().generate(rng, spec)

    @classmethod
    def from_record(cls, record: Record) -> Data:
        data = named_data(record, _topic_of, "claims")
        return {**data, "form": "own_kan"} if data["named"]["tsumo"] else data


# A named hand counts toward the first of these that the rules find in it.
_TOPIC_FOUND = {
    "call_in_riichi": "in_riichi",
    "last_discard": "last_discard",
    "no_yaku": "ron_barred",
    "furiten_discard": "ron_barred",
    "ron": "ron",
    "open_kan": "open_kan",
    "chi_from_left": "chi_left",
    "pon": "pon",
}


def _topic_of(data: Data) -> str:
    board = Board.read(data)
    if board.last.seat is board.seat:
        added = "added_kan" in CallsDrill.findings_in({**data, "form": "own_kan"})
        return "calls.added_kan" if added else "calls.closed_kan"
    found = CallsDrill.findings_in(data)
    return "calls." + next((topic for id, topic in _TOPIC_FOUND.items() if id in found), "chi")


# Ways to ask before every claim has been met: the claims on offer, and the topics that they cover.
FIRST_CLAIMS = {
    "chi_pon": (("chi", "pon"), ("calls.chi", "calls.chi_left", "calls.pon")),
    "calls": (
        ("chi", "pon", "open_kan"),
        ("calls.chi", "calls.chi_left", "calls.pon", "calls.open_kan"),
    ),
}
