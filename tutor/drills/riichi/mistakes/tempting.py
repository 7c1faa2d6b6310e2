"""Winning hands on which a given mistake changes the count or the payment."""

from random import Random

from tutor.drills.riichi.mistakes.payments import PAYMENT_MISTAKES
from tutor.drills.riichi.mistakes.scoring import SCORE_MISTAKES, misscores, takings
from tutor.drills.riichi.mistakes.sticks import STICK_MISTAKES
from tutor.generator.aims import HandConstraints, numbered
from tutor.generator.chance import DeadEnd
from tutor.generator.plans import Plan
from tutor.generator.riichi.aims import AIMS, absent_aims
from tutor.generator.riichi.building import build
from tutor.generator.riichi.constraints import CLOSED_KAN, ways_to_practise
from tutor.generator.riichi.levels import plan_for
from tutor.generator.search import NothingFound, find
from tutor.questions.question import Level
from tutor.rules.core.errors import Invalid
from tutor.rules.core.position import Position, check_tiles
from tutor.rules.core.readings import WaitShape
from tutor.rules.core.tiles import DRAGONS, Tile, Wind
from tutor.rules.games.japanese.fu import NARROW_WAITS
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.working import RiichiWorking

_SKILLS = {mistake.id: mistake.skill for mistake in SCORE_MISTAKES}

_RIICHI: HandConstraints = {"closed": True, "flags": ("riichi",)}
_OPEN: HandConstraints = {"closed": False, "kans": ()}
_RON: HandConstraints = {"tsumo": False}
# With one triplet of terminals or honours, 2 fu more or less often cross a ten here.
_WIND_PAIR: HandConstraints = {**_RIICHI, "pair": "double_wind", "triplets": 1, "kans": ()}
_FOUR_HAN: list[HandConstraints] = [
    {**_RIICHI, **_RON, "patterns": ("pinfu",), "dora": "hit", "reds": 1, "ura": False},
    {**_RIICHI, **_RON, "patterns": ("pinfu",), "dora": "hit", "ura": True},
    {**_OPEN, "patterns": ("honitsu",), "dora": "hit"},
]
_BIG: list[HandConstraints] = [
    {**_RIICHI, "patterns": ("honitsu",), "dora": "hit"},
    {**_RIICHI, "patterns": ("sanshoku",), "dora": "hit", "tsumo": True, "ura": True},
    {"patterns": ("chinitsu",)},
]


def _patterns(*ids: str) -> list[HandConstraints]:
    return [{"patterns": (id,)} for id in ids]


# For the mistakes that their skill's own hands would seldom tempt.
_WAYS: dict[str, list[HandConstraints]] = {
    "missed_sanshoku": _patterns("sanshoku", "sanshoku", "sanshoku", "sanshoku_doukou"),
    "missed_outside_hand": _patterns("chanta", "chanta", "junchan"),
    "missed_lucky_tile": [
        ways_to_practise(f"yaku.{id}")[0]
        for id in ("ippatsu", "haitei", "houtei", "rinshan", "chankan")
    ],
    "missed_wind": _patterns("seat_wind", "round_wind"),
    "double_wind_once": [{"patterns": ("round_wind",), "dealer": True}],
    "guest_wind": [
        {"patterns": ("honitsu",), "triplets": 2},
        {"patterns": ("chanta",), "triplets": 2},
    ],
    "dragon_pair_han": [{"pair": "value"}],
    "open_penalty": [{**_OPEN, "patterns": (id,)} for id in ("toitoi", "toitoi", "sanankou")],
    "open_tsumo_han": [{**_OPEN, "tsumo": True}],
    "open_pinfu": ways_to_practise("fu.open_minimum"),
    "open_iipeikou": [{**_OPEN, "patterns": ("tanyao",)}],
    "pinfu_bad_wait": [{**_RIICHI, "kans": (), "wait": wait} for wait in NARROW_WAITS],
    "pinfu_value_pair": [{**_RIICHI, "kans": (), "pair": "value", "wait": WaitShape.TWO_SIDED}],
    "stacked_yaku": [
        *_patterns("chinitsu", "junchan", "ryanpeikou"),
        *ways_to_practise("yaku.double_riichi"),
    ],
    "closed_kan_opens": [{"closed": True, "kans": (CLOSED_KAN,), "patterns": ("tanyao",)}],
    "honour_dora_order": _patterns("haku", "hatsu", "chun"),
    "triplet_fu_halved": [{"closed": True, "triplets": 1}, {"triplets": 2}],
    "open_ron_fu": [{**_OPEN, **_RON, "triplets": 1}],
    "closed_tsumo_fu": [{"closed": True, "tsumo": True, "triplets": 1}],
    "missed_tsumo_fu": [{"tsumo": True, "triplets": n} for n in (1, 2)],
    "missed_wait_fu": [{"wait": wait, "triplets": n} for wait in NARROW_WAITS for n in (0, 1)],
    "two_pair_wait_fu": [{"wait": WaitShape.TWO_PAIRS, "triplets": 2}],
    "guest_pair_fu": [
        {**_WIND_PAIR, "tsumo": True, "wait": WaitShape.TWO_SIDED},
        {**_WIND_PAIR, "tsumo": False, "wait": WaitShape.CLOSED},
    ],
    "double_wind_pair_fu": [
        {**_WIND_PAIR, "tsumo": False, "wait": WaitShape.TWO_SIDED},
        {**_WIND_PAIR, "tsumo": True, "wait": WaitShape.CLOSED},
    ],
    "share_as_total": [{"dealer": True, "tsumo": True}],
    "dealer_payment": [{"dealer": True}, {"dealer": True}, {"dealer": False}],
    "equal_shares": [{"dealer": False, "tsumo": True}],
    "kiriage": _FOUR_HAN,
    "limit_too_high": _BIG,
    "limit_too_low": _BIG,
    "counters_from_each": [{"tsumo": True, "honba": n} for n in (1, 2, 3)],
    "counters_as_hundred": [{**_RON, "honba": n} for n in (1, 2, 3)],
    "deposits_without_counters": [{"honba": n, "deposits": 1} for n in (1, 2, 3)],
}


def tempting_position(rng: Random, rules: RiichiRules, level: Level, mistake: str) -> Position:
    """A possible win on which the mistake changes the points, and so any count behind them."""
    skill = _SKILLS[mistake]
    if missing := absent_aims(rules).get(skill):
        raise NothingFound(
            f"Nobody can make that mistake here: these rules have no {missing}.", "mistake"
        )
    # The first level's hands have too few yaku and triplets for most mistakes.
    depth = max(numbered(level), min(AIMS[skill].level, 3), 2)

    def make() -> RiichiWorking:
        constraints = rng.choice(_WAYS.get(mistake) or AIMS[skill].ways)
        plan = _planned(plan_for(rng, rules, depth, constraints), mistake)
        return rules.score(_retouched(rng, build(rng, rules, plan), mistake, rules))

    none = NothingFound(f"No hand could be found for that mistake under {rules.name}.", "mistake")
    return find(make, lambda working: _changes_the_points(working, mistake), none).position


def _changes_the_points(working: RiichiWorking, mistake: str) -> bool:
    """Whether the usual way of making the mistake changes the hand's points."""
    for scored in misscores(working, mistake):
        return bool(scored.inputs.han) and scored.inputs.payout.points != working.points
    if any(STICK_MISTAKES.applied(takings(working), mistake)):
        return True
    return any(PAYMENT_MISTAKES.applied(working.best.payment_inputs, mistake))


def _planned(plan: Plan, mistake: str) -> Plan:
    """No constraints ask for a yaku that the hand will not score."""
    if mistake == "open_iipeikou":
        return plan._replace(patterns=("tanyao", "iipeikou"), calls=1, triplets=0)
    return plan


def _retouched(rng: Random, position: Position, mistake: str, rules: RiichiRules) -> Position:
    """The position with the winds or the indicators that a mistake needs."""
    if mistake == "guest_pair_fu":
        round = Wind.SOUTH if position.round is Wind.EAST else Wind.EAST
        return position._replace(round=round, seat=rng.choice((round, *rules.seats[2:])))
    kinds = [tile.plain for tile in position.owned]
    if mistake == "repeated_indicator_once":
        dora = [rules.dora_order.indicated(position.dora[-1])] * 2
    elif mistake == "dora_once":
        dora = [rng.choice([tile for tile in kinds if kinds.count(tile) > 1])]
    elif mistake == "honour_dora_order":
        dora = [rng.choice([t for t in kinds if t in DRAGONS or t is Wind.EAST.tile] or kinds)]
    else:
        return position
    shown = (*(_indicator_of(tile, rules) for tile in dora), *position.dora[len(dora) :])
    position = position._replace(dora=shown)
    try:
        check_tiles(position)
    except Invalid:
        raise DeadEnd from None
    # A plain five may be one too many where the set has a red one.
    if any(tile.suit != "z" and tile.rank == 5 for tile in shown[: len(dora)]):
        raise DeadEnd
    return position


def _indicator_of(dora: Tile, rules: RiichiRules) -> Tile:
    return next(tile for tile in rules.kinds if rules.dora_order.indicated(tile) is dora)
