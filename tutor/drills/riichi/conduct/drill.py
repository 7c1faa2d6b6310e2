"""Fouls at a real table: whether there was one, its penalty, and what that costs."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from tutor.drills.riichi.board_drill import ALLOWED, BoardDrill
from tutor.drills.riichi.conduct import cases
from tutor.generator.riichi.board_aims import BoardAim, Case
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.rules.core.hands import MeldType
from tutor.rules.core.names import Name
from tutor.rules.games.riichi.play.penalties import FOULS
from tutor.rules.games.riichi.rule_set import RiichiRules, as_riichi

# The foul that each skill's incidents may turn out to be.
FOUL_OF = {
    "conduct.false_win": "false_win",
    "conduct.no_yaku": "false_win",
    "conduct.furiten": "false_win",
    "conduct.noten_riichi": "noten_riichi",
    "conduct.unshown": "unshown_win",
    "conduct.count": "tile_count",
    "conduct.meld": "false_meld",
    "conduct.swap": "swap_call",
    "conduct.open_riichi": "open_riichi",
    "conduct.riichi_kan": "riichi_kan",
}


def judge_of(foul: str, rules: RiichiRules) -> str | None:
    """Whose ruling to ask for: the rule set's own or else a club's, and only a confirmed one."""
    rulings = FOULS[foul].rulings
    return next((judge for judge in (rules.penalties, "club") if rulings[judge].confirmed), None)


_AIMS = {
    "conduct.false_win": BoardAim(
        Name("A false win"),
        1,
        [
            Case(cases.claim(complete=False), "not_complete", 1.2),
            Case(cases.claim(complete=True), ALLOWED),
        ],
    ),
    "conduct.no_yaku": BoardAim(
        Name("Claiming a win with no yaku"),
        1,
        [
            Case(cases.bare_claim(), "no_yaku", 2.4),
            Case(cases.bare_claim(rescued=True), ALLOWED),
            Case(cases.claim(complete=True), ALLOWED),
        ],
    ),
    "conduct.furiten": BoardAim(
        Name("Claiming a win while furiten"),
        2,
        [
            Case(cases.claim_after("same"), "furiten_discard"),
            Case(cases.claim_after("other"), "furiten_discard", 1.4),
            Case(cases.claim_after("near"), ALLOWED),
            Case(cases.claim_after("any", tsumo=True), ALLOWED),
        ],
    ),
    "conduct.cost": BoardAim(Name("Paying for a chombo"), 2, [Case(cases.paying)]),
    "conduct.noten_riichi": BoardAim(
        Name("Riichi without tenpai"),
        3,
        [
            Case(cases.riichi_ending(changes=1, drawn=True), "noten", 4),
            Case(cases.riichi_ending(changes=1, drawn=False), "noten"),
            Case(cases.riichi_ending(changes=0, drawn=True), ALLOWED, 2),
        ],
    ),
    "conduct.unshown": BoardAim(
        Name("A false win that is not shown"),
        3,
        [
            Case(cases.claim(complete=False, shown=False), "not_complete"),
            Case(cases.bare_claim(shown=False), "no_yaku"),
            Case(cases.claim(complete=True, shown=False), ALLOWED, 2),
        ],
    ),
    "conduct.count": BoardAim(
        Name("Too many or too few tiles"),
        3,
        [
            *(Case(cases.counting(off_by=n)) for n in (-1, 0, 1)),
            Case(cases.counting(off_by=0, kan=True), weight=2),
            Case(cases.counting(off_by=-1, kan=True)),
        ],
    ),
    "conduct.meld": BoardAim(
        Name("A false meld"),
        4,
        [
            Case(cases.melding(type, sound=sound))
            for type in (MeldType.CHI, MeldType.PON)
            for sound in (True, False)
        ],
    ),
    "conduct.swap": BoardAim(
        Name("The penalty for swap calling"),
        4,
        [
            Case(cases.swapping("same"), "swap_calling"),
            Case(cases.swapping("other"), "swap_calling"),
            Case(cases.swapping("near"), ALLOWED),
            Case(cases.swapping("middle", "other"), ALLOWED),
        ],
        "swap_calling",
        lambda rules: not rules.swap_calling,
    ),
    "conduct.open_riichi": BoardAim(
        Name("Riichi with an open hand"),
        4,
        [
            Case(cases.declared(calls=1), "riichi_open_hand"),
            Case(cases.declared(closed_kan=True), ALLOWED),
        ],
        applies=lambda rules: judge_of("open_riichi", rules) is not None,
    ),
    "conduct.riichi_kan": BoardAim(
        Name("A forbidden kan after riichi"),
        5,
        [
            Case(cases.riichi_kan("kan_changes_waits"), weight=3),
            Case(cases.riichi_kan("kan_not_drawn")),
            Case(cases.riichi_kan("kan_changes_waits", drawn=False)),
            Case(cases.riichi_kan(None), weight=2),
        ],
    ),
    "conduct.redeal": BoardAim(Name("The deal after a chombo"), 5, [Case(cases.redealing)]),
}


class ConductDrill(BoardDrill):
    kind = "conduct"
    title = "Fouls and penalties"
    blurb = "Be the referee at a real table. Say if there was a foul, and what it costs."
    emblem = "124m"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "False wins",
        2: "Furiten, and paying for a chombo",
        3: "Riichi without tenpai, and dead hands",
        4: "Wrong calls",
        5: "A kan after riichi, and dealing again",
    }
    aims = _AIMS

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        data = super().generate(rng, spec)
        foul = FOUL_OF.get(data["topic"])
        return {**data, "judge": judge_of(foul, as_riichi(spec.rules))} if foul else data

    @property
    def stated(self) -> Sequence[str]:
        """Adds an unconfirmed cost of a chombo, and leaves out the judge, whom a field names."""
        doubted = self.rules.unconfirmed & {"chombo"}
        return [id for id in dict.fromkeys([*super().stated, *doubted]) if id != "penalties"]
