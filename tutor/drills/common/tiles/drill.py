"""Know the tiles: name one, find one, or pick out a family."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar

from tutor.drills.common.tasks import DrillWithTasks
from tutor.drills.common.tiles.families import FAMILIES, HOMES, SUIT_FAMILIES
from tutor.drills.common.wording import skills_in_words
from tutor.figures.faces import full_name
from tutor.generator.chance import pick
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.rules.core.names import Name
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.tiles import (
    DRAGONS,
    HONOURS,
    KINDS,
    RED_FIVES,
    SIMPLES,
    SUITS,
    TERMINALS,
    WINDS,
    Tile,
    Wind,
)
from tutor.rules.games.registry import games, has_usual_table
from tutor.rules.records.hand_records import write_rules
from tutor.rules.scoring.ruleset import RuleSet

SKILLS = {
    "tiles.suits": Skill(Name("Telling the suits apart"), 1),
    "tiles.circles": Skill(Name("Circles", "pinzu", "筒子"), 1),
    "tiles.bamboo": Skill(Name("Bamboo", "souzu", "索子"), 1),
    "tiles.characters": Skill(Name("Characters", "manzu", "萬子"), 1),
    "tiles.winds": Skill(Name("Winds", "kazehai", "風牌"), 2),
    "tiles.dragons": Skill(Name("Dragons", "sangenpai", "三元牌"), 2),
    "tiles.honours": Skill(Name("Honours", "jihai", "字牌"), 2),
    "tiles.terminals": Skill(Name("Terminals", "routouhai", "老頭牌"), 3),
    "tiles.simples": Skill(Name("Simples", "chunchanpai", "中張牌"), 3),
    "tiles.no_numerals": Skill(Name("Reading tiles without numerals"), 4),
    "tiles.value": Skill(Name("Value tiles", "yakuhai", "役牌"), 5),
}


_TOPICS: dict[int, dict[str, float]] = {
    1: dict.fromkeys(("suits", *SUIT_FAMILIES), 1),
    2: {"winds": 4, "dragons": 3, "honours": 2, "characters": 1, "bamboo": 1},
    3: {"terminals": 3, "simples": 3, "honours": 1, "winds": 1, "dragons": 1},
    4: {"characters": 5, "winds": 3, "bamboo": 2, "circles": 1, "dragons": 1},
    5: {"value": 3, "terminals": 2, "simples": 2, "characters": 2, "winds": 1},
}
_BARE_TOPICS = {"characters": 3, "winds": 2, "bamboo": 1}
_FIRST_BARE_LEVEL = SKILLS["tiles.no_numerals"].level
_SHOWN = {1: 6, 2: 6, 3: 10, 4: 10, 5: 12}


class TilesDrill(DrillWithTasks):
    kind = "tiles"
    games = tuple(game for game, rules in games().items() if has_usual_table(rules))
    title = "Know the tiles"
    blurb = "Name a tile, find it among others, and sort the tiles into their families."
    emblem = "1s5p3m6z"
    levels: ClassVar[Mapping[Level, str]] = {
        1: "The three suits",
        2: "Winds and dragons",
        3: "Terminals and simples",
        4: "Without numerals",
        5: "Value tiles, without numerals",
    }

    @classmethod
    def skills(cls, rules: RuleSet) -> Mapping[str, Skill]:
        skills = skills_in_words(SKILLS, rules)
        # Without a round wind, the question on value tiles has no meaning.
        if "round" not in rules.known_fields:
            del skills["tiles.value"]
        return skills

    @classmethod
    def generate(cls, rng: Random, spec: QuestionSpec) -> Data:
        level = int(spec.level)
        skills = cls.skills(spec.rules)
        topics = {id: weight for id, weight in _TOPICS[level].items() if f"tiles.{id}" in skills}
        topic = spec.skill.removeprefix("tiles.") if spec.skill else pick(rng, topics)
        numerals = level < _FIRST_BARE_LEVEL and topic != "no_numerals"
        if topic == "no_numerals":
            topic = pick(rng, _BARE_TOPICS)
        if topic == "value":
            asked = _value_tiles(rng)
        elif topic not in HOMES:
            reds = level == max(_TOPICS) and spec.rules.has_red_fives
            asked = _sorting(
                rng, level, rng.choice(SUIT_FAMILIES) if topic == "suits" else topic, reds
            )
        elif topic not in SUIT_FAMILIES and rng.random() < 0.2:
            asked = _sorting(rng, level, topic, reds=False)
        else:
            asked = (
                _naming(rng, level, topic) if rng.random() < 0.5 else _finding(rng, level, topic)
            )
        return {**write_rules(spec.rules), **asked, "numerals": numerals}

    @classmethod
    def task_of(cls, data: Data) -> str:
        return next(task for task in ("names", "find", "pick") if task in data)


def _alike(rng: Random, level: int, topic: str) -> tuple[Tile, list[Tile]]:
    """A tile of this family, and a row that has it among tiles that look alike."""
    family = sorted(FAMILIES[topic].tiles)
    if topic in SUIT_FAMILIES:
        suits = (family[0].suit, rng.choice([suit for suit in SUITS if suit != family[0].suit]))
        ranks = rng.sample(range(1, 10), 3 if level < _FIRST_BARE_LEVEL else 4)
        tiles = [tile for tile in KINDS if tile.suit in suits and tile.rank in ranks]
    else:
        tiles = family if level < SKILLS["tiles.terminals"].level else sorted(HONOURS)
    rng.shuffle(tiles)
    return rng.choice([tile for tile in tiles if tile in family]), tiles


def _naming(rng: Random, level: int, topic: str) -> Data:
    tile, tiles = _alike(rng, level, topic)
    return {"hand": tile.code, "names": write_tiles(tiles)}


def _finding(rng: Random, level: int, topic: str) -> Data:
    tile, tiles = _alike(rng, level, topic)
    return {"hand": write_tiles(tiles), "find": full_name(tile)}


def _sorting(rng: Random, level: int, family: str, reds: bool) -> Data:
    members = sorted(FAMILIES[family].tiles)
    met = KINDS if level > 1 or family not in SUIT_FAMILIES else sorted(SIMPLES | TERMINALS)
    tiles = rng.sample(members, rng.randint(1, min(len(members), _SHOWN[level] // 2 + 1)))
    # Honours and the ends of the suits are what gets mistaken for each other.
    others: dict[Tile, float] = {t: 1 if t in SIMPLES else 2 for t in met if t not in members}
    while len(tiles) < _SHOWN[level]:
        tiles.append(pick(rng, others))
        del others[tiles[-1]]
    rng.shuffle(tiles)
    red = {five.plain: five for five in RED_FIVES if reds and rng.random() < 0.5}
    return {"hand": write_tiles(red.get(tile, tile) for tile in tiles), "pick": family}


def _value_tiles(rng: Random) -> Data:
    tiles = [*sorted(WINDS), *rng.sample(sorted(DRAGONS), rng.randint(1, 3))]
    tiles += rng.sample(sorted(TERMINALS), 10 - len(tiles))
    rng.shuffle(tiles)
    seat, round = rng.choice(list(Wind)), rng.choice((Wind.EAST, Wind.SOUTH))
    return {"hand": write_tiles(tiles), "pick": "value", "seat": seat.value, "round": round.value}
