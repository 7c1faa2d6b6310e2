"""Know the tiles: name one, find one, or pick out a family."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import ClassVar, NamedTuple

from tutor.drills.common.wording import skills_in_words
from tutor.figures.basic import Figure, TextFigure
from tutor.figures.faces import FaceFigure, NamedTilesFigure, full_name, looks
from tutor.generator.chance import pick
from tutor.questions.drill import Drill, Hint
from tutor.questions.fields import Answer, ChoiceField, Field, TilePickField
from tutor.questions.question import Data, Level, QuestionSpec
from tutor.questions.skills import Skill
from tutor.rules.core.names import Name
from tutor.rules.core.notation import parse_tiles, write_tiles
from tutor.rules.core.tiles import (
    DRAGONS,
    HONOURS,
    KINDS,
    RED_FIVES,
    SIMPLES,
    SUIT_NAMES,
    SUITS,
    TERMINALS,
    WINDS,
    Tile,
    Wind,
    value_tiles,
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


class _Family(NamedTuple):
    tiles: frozenset[Tile]
    member: str
    """What one of them is called, after "every"."""
    rule: str


def _suit(suit: str, rule: str) -> _Family:
    tiles = frozenset(tile for tile in KINDS if tile.suit == suit)
    return _Family(tiles, f"tile of the {SUIT_NAMES[suit]} suit", rule)


_FAMILIES = {
    "characters": _suit("m", "Characters show a Chinese number above the red sign 萬."),
    "circles": _suit("p", "Circles show rings. Count them to get the number."),
    "bamboo": _suit("s", "Bamboo tiles show sticks to count, except the 1, which is a bird."),
    "winds": _Family(WINDS, "wind", "The winds are East 東, South 南, West 西 and North 北."),
    "dragons": _Family(DRAGONS, "dragon", "The dragons are white, green 發 and red 中."),
    "honours": _Family(
        HONOURS, "honour", "Honours are the winds and dragons: they have no number."
    ),
    "terminals": _Family(TERMINALS, "terminal", "Terminals are the 1 and the 9 of each suit."),
    "simples": _Family(SIMPLES, "simple", "Simples are the numbers 2 to 8 of each suit."),
}
_SUITS = tuple(SUIT_NAMES[suit] for suit in SUITS)
# Each tile is in just one of these.
_HOMES = (*_SUITS, "winds", "dragons")
_VALUE_RULE = "Value tiles are the dragons, your seat wind and the round wind."

_TOPICS: dict[int, dict[str, float]] = {
    1: dict.fromkeys(("suits", *_SUITS), 1),
    2: {"winds": 4, "dragons": 3, "honours": 2, "characters": 1, "bamboo": 1},
    3: {"terminals": 3, "simples": 3, "honours": 1, "winds": 1, "dragons": 1},
    4: {"characters": 5, "winds": 3, "bamboo": 2, "circles": 1, "dragons": 1},
    5: {"value": 3, "terminals": 2, "simples": 2, "characters": 2, "winds": 1},
}
_BARE_TOPICS = {"characters": 3, "winds": 2, "bamboo": 1}
_FIRST_BARE_LEVEL = SKILLS["tiles.no_numerals"].level
_SHOWN = {1: 6, 2: 6, 3: 10, 4: 10, 5: 12}


class TilesDrill(Drill):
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
        elif topic not in _HOMES:
            reds = level == max(_TOPICS) and spec.rules.has_red_fives
            asked = _sorting(rng, level, rng.choice(_SUITS) if topic == "suits" else topic, reds)
        elif topic not in _SUITS and rng.random() < 0.2:
            asked = _sorting(rng, level, topic, reds=False)
        else:
            asked = (
                _naming(rng, level, topic) if rng.random() < 0.5 else _finding(rng, level, topic)
            )
        return {**write_rules(spec.rules), **asked, "numerals": numerals}

    @cached_property
    def shown(self) -> tuple[Tile, ...]:
        return parse_tiles(self.data["hand"])

    @cached_property
    def family(self) -> _Family | None:
        """The family to pick out, unless the question is about one tile."""
        name = self.data.get("pick")
        if name == "value":
            tiles = value_tiles(Wind(self.data["seat"]), Wind(self.data["round"]))
            return _Family(tiles, "value tile", _VALUE_RULE)
        return _FAMILIES[name] if name else None

    @cached_property
    def wanted(self) -> list[Tile]:
        if self.family:
            return [tile for tile in self.shown if tile.plain in self.family.tiles]
        return [tile for tile in self.shown if self.data.get("find") in (None, full_name(tile))]

    @property
    def text(self) -> str:
        if self.data.get("pick") == "value":
            seat, round = (Wind(self.data[wind]).tile.name for wind in ("seat", "round"))
            return f"You sit {seat} in the {round} round. Pick every value tile."
        if self.family:
            return f"Pick every {self.family.member}."
        return f"Find the {self.data['find']}." if "find" in self.data else "Which tile is this?"

    def figures(self) -> Sequence[Figure]:
        return [FaceFigure(self.shown[0], self.data["numerals"])] if "names" in self.data else []

    def revealed(self) -> Sequence[Figure]:
        tiles = parse_tiles(self.data.get("names", self.data["hand"]))
        return [NamedTilesFigure([(tile, full_name(tile)) for tile in tiles], self.wanted)]

    def fields(self) -> Sequence[Field]:
        if "names" in self.data:
            names = {tile.code: full_name(tile) for tile in parse_tiles(self.data["names"])}
            return [ChoiceField("tiles", "Its name", names)]
        single = not self.family
        label, numerals = "The tile" if single else "The tiles", self.data["numerals"]
        return [
            FacePickField("tiles", label, [self.shown], single, typable=False, numerals=numerals)
        ]

    def key(self) -> Answer:
        return {"tiles": write_tiles(sorted(tile.plain for tile in self.wanted))}

    def needs(self) -> Collection[str]:
        return [self._topic, *([] if self.data["numerals"] else ["tiles.no_numerals"])]

    def lapses(self, answer: Answer) -> Collection[str]:
        return self.needs()

    def explain(self, answer: Answer) -> Sequence[Figure]:
        picked = parse_tiles(answer.get("tiles") or "")
        wanted = [tile.plain for tile in self.wanted]
        extra = [tile for tile in picked if tile not in wanted and tile in KINDS]
        if not self.family:
            told = [f"{t} is the {full_name(t)}: it shows {looks(t)}." for t in (*wanted, *extra)]
            return [*map(TextFigure, told), TextFigure(self._rule)]
        lines = [self._rule]
        if picked and (missed := [tile for tile in self.wanted if tile.plain not in picked]):
            lines.append(f"You missed {write_tiles(missed)}.")
        lines += [f"{tile} does not belong: it is the {full_name(tile)}." for tile in extra]
        return [*map(TextFigure, lines)]

    def hints(self) -> Sequence[Hint]:
        hints = [Hint("what to look for", [TextFigure(self._rule)])]
        if not self.family:
            # Its relatives narrow the search, and leave the last step to the learner.
            home = sorted(_FAMILIES[_home(self.wanted[0])].tiles)
            others = [(tile, full_name(tile)) for tile in home if tile is not self.wanted[0]]
            hints.append(Hint("the rest of its family", [NamedTilesFigure(others)]))
        return hints

    @property
    def _rule(self) -> str:
        return (self.family or _FAMILIES[_home(self.wanted[0])]).rule

    @property
    def _topic(self) -> str:
        family = self.data.get("pick")
        return f"tiles.{'suits' if family in _SUITS else family or _home(self.wanted[0])}"


def _home(tile: Tile) -> str:
    return next(name for name in _HOMES if tile.plain in _FAMILIES[name].tiles)


def _alike(rng: Random, level: int, topic: str) -> tuple[Tile, list[Tile]]:
    """A tile among others, none of which stands out as the one that they were chosen around."""
    family = sorted(_FAMILIES[topic].tiles)
    if topic in _SUITS:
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
    members = sorted(_FAMILIES[family].tiles)
    met = KINDS if level > 1 or family not in _SUITS else sorted(SIMPLES | TERMINALS)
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


@dataclass(frozen=True)
class FacePickField(TilePickField):
    """Large tiles to tap, which are described but not named."""

    numerals: bool = True

    def spoken(self, tile: Tile) -> str:
        return looks(tile, self.numerals)
