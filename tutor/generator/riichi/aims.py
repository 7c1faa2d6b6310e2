"""The skills that a winning hand can be aimed at, and the level where each first belongs."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from tutor.generator.aims import Aim, check_known, level_of
from tutor.generator.riichi.constraints import ways_to_practise
from tutor.questions.skills import Skill
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import Name
from tutor.rules.core.tiles import KINDS, Wind
from tutor.rules.games.japanese.dora import DORA_NAMES
from tutor.rules.games.japanese.fu import FU_NAMES
from tutor.rules.games.riichi.rule_set import RiichiRules
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU, absent_yaku

# The rest, which are the yakuman and the rarest yaku, belong to the last level.
_YAKU_LEVELS = {
    1: "riichi menzen_tsumo pinfu tanyao haku hatsu chun",
    2: "ippatsu iipeikou seat_wind round_wind chiitoitsu",
    3: "double_riichi haitei houtei sanshoku ittsu chanta toitoi honitsu",
    4: "rinshan chankan ryanpeikou junchan sanankou shousangen honroutou chinitsu",
}
_FU_LEVELS = {
    1: "base closed_ron tsumo open_triplet concealed_triplet",
    2: "seven_pairs value_pair closed_wait edge_wait single_wait",
    # Without open tanyao, the plainest hands with no fu at all are sanshoku and ittsu.
    3: "open_minimum",
    4: "open_kan closed_kan double_wind_pair",
}


_SKILLS: dict[str, Skill] = {
    **{f"yaku.{id}": Skill(yaku.name, level_of(id, _YAKU_LEVELS)) for id, yaku in ALL_YAKU.items()},
    "yaku.open_value": Skill(Name("One han less when open", "kuisagari", "喰い下がり"), 3),
    "dora.indicator": Skill(DORA_NAMES["dora"], 2),
    "dora.red": Skill(DORA_NAMES["aka_dora"], 2),
    "dora.wrap": Skill(Name("Indicators that wrap round"), 3),
    "dora.ura": Skill(DORA_NAMES["ura_dora"], 3),
    "dora.kan": Skill(Name("Kan dora", "kan dora", "槓ドラ"), 4),
    "dora.north": Skill(DORA_NAMES["kita"], 2),
    "dora.one_to_nine": Skill(Name("The 1 of characters as an indicator"), 2),
    "dora.north_indicated": Skill(Name("Norths under a West indicator"), 3),
    **{f"fu.{id}": Skill(name, level_of(id, _FU_LEVELS)) for id, name in FU_NAMES.items()},
    "fu.orphan_triplet": Skill(Name("Triplet of terminals or honours"), 1),
    "fu.rounding": Skill(Name("Rounding fu up"), 1),
    "fu.pinfu_tsumo": Skill(Name("Pinfu by self-draw", "pinfu tsumo", "平和自摸"), 2),
    "fu.ron_triplet": Skill(Name("Triplet finished by ron"), 3),
    "payment.ron": Skill(Name("Payment on a discard", "ron", "栄和"), 1),
    "payment.tsumo": Skill(Name("Payments on a self-draw", "tsumo", "自摸和"), 1),
    "payment.loss": Skill(Name("The tsumo loss", "tsumo son", "ツモ損"), 1),
    "payment.dealer": Skill(Name("The dealer's win", "oya", "親"), 2),
    "payment.limit": Skill(Name("Limit hands"), 3),
    "payment.counters": Skill(Name("Counters", "honba", "本場"), 4),
    "payment.deposits": Skill(Name("Riichi deposits", "kyoutaku", "供託"), 4),
    "score.best_reading": Skill(Name("The best reading", "koutenhou", "高点法"), 4),
}
AIMS = {id: Aim(skill.name, skill.level, ways_to_practise(id)) for id, skill in _SKILLS.items()}


@lru_cache
def possible_aims(rules: RiichiRules) -> Sequence[str]:
    absent = absent_aims(rules)
    return [id for id in AIMS if id not in absent]


def check_aim(aim: str, rules: RiichiRules) -> None:
    check_known(aim, AIMS)
    if aim in (absent := absent_aims(rules)):
        raise Invalid(f"No hand can practise {aim}: these rules have no {absent[aim]}.", "aim")


@lru_cache
def absent_aims(rules: RiichiRules) -> Mapping[str, str]:
    """The skills that these rules leave out, each with what is missing."""
    options = {
        **{f"yaku.{id}": (False, id) for id in absent_yaku(rules)},
        "dora.red": (rules.red_fives, "red fives"),
        "dora.ura": (rules.ura_dora, "ura dora"),
        "dora.kan": (rules.kan_dora, "kan dora"),
        "dora.north": (rules.has_kita, "Norths set aside"),
        "dora.north_indicated": (rules.has_kita, "Norths set aside"),
        "dora.one_to_nine": (rules.kinds != KINDS, "short set of tiles"),
        "payment.loss": (len(rules.seats) < len(Wind), "tsumo loss"),
        # Every pon has fu of its own.
        "fu.open_minimum": (rules.has_chi, "chi"),
    }
    return {id: missing for id, (present, missing) in options.items() if not present}
