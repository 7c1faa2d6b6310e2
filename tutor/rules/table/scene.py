"""A scene's table: a stacked wall and a starting position. Whatever it leaves out is shuffled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Hand, count_kans
from tutor.rules.core.notation import parse_tiles
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.core.waits import waiting_tiles
from tutor.rules.play.deal import Deal
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Table
from tutor.rules.records.hand_records import read_position
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.referee import begin


@dataclass(frozen=True)
class Scene:
    """Tiles are mpsz, and seats are E, S, W and N. East is player 0, and is about to draw."""

    hands: Mapping[str, str] = field(default_factory=dict)
    """Some or all of a seat's first hand, with any melds after them: `234m55p67s pon:777z`."""
    draws: Mapping[str, str] = field(default_factory=dict)
    """Each seat's draws, in order. A call that skips a turn shifts who gets them."""
    rivers: Mapping[str, str] = field(default_factory=dict)
    replacements: str = ""
    dora: str = ""
    """The dora indicators. `ura` has indicators too."""
    ura: str = ""
    tiles_left: int | None = None
    """The live wall's size before East's first draw. Skipped tiles fill the rivers not given."""
    seat: str = "E"
    """The learner's seat."""
    round: str = "E"
    scores: tuple[int, ...] = ()
    honba: int = 0
    sticks: int = 0

    @property
    def player(self) -> int:
        return list(Wind).index(_wind(self.seat))

    def table(self, rules: RuleSet, seed: str) -> Table:
        play, seats = play_rules(rules), rules.seats
        if len(self.scores) not in (0, len(seats)):
            raise Invalid("A scene needs a score for each seat, or none.", field="scores")
        scores = tuple(self.scores) or (play.starting_points,) * len(seats)
        deal = Deal(scores, _wind(self.round), 0, self.honba, self.sticks)
        rivers = [parse_tiles(text) for text in _by_seat(self.rivers, seats)]
        draws = zip_longest(*map(parse_tiles, _by_seat(self.draws, seats)))
        live: list[Tile | None] = [*chain.from_iterable(draws)]
        while live and live[-1] is None:
            live.pop()
        hands, wall = play.deal(
            seed,
            [_hand(text) for text in _by_seat(self.hands, seats)],
            live=live,
            replacements=parse_tiles(self.replacements),
            dora=parse_tiles(self.dora),
            ura=parse_tiles(self.ura),
            discarded=[*chain.from_iterable(rivers)],
        )
        if play.indicators_at_start(sum(count_kans(hand.melds) for hand in hands)) > len(wall.dora):
            raise Invalid("A hand has at most four kans.", field="hands")
        left = len(wall.live) if self.tiles_left is None else self.tiles_left
        if not max(len(live), 1) <= left <= len(wall.live):
            raise Invalid(
                f"This scene's wall can have from {max(len(live), 1)} to {len(wall.live)} tiles.",
                field="tiles_left",
            )
        if wall.live[left:] and "flowers" in rules.known_fields:
            raise Invalid("A scene with flowers must begin with a whole wall.", field="tiles_left")
        filled = _filled(rivers, hands, wall.live[left:]) if wall.live[left:] else rivers
        return begin(rules, deal, hands, wall._replace(live=wall.live[:left]), filled)


def _filled(
    rivers: Sequence[Sequence[Tile]], hands: Sequence[Hand], skipped: Sequence[Tile]
) -> list[list[Tile]]:
    """Share the tiles evenly among the empty rivers, making nobody furiten."""
    filled = [list(river) for river in rivers]
    empty = {n: waiting_tiles(hands[n]) for n, river in enumerate(rivers) if not river}
    # Those that some players cannot take go first, so that the rest can even things out.
    for tile in sorted(skipped, key=lambda tile: -sum(tile.plain in w for w in empty.values())):
        if takers := [filled[n] for n, waits in empty.items() if tile.plain not in waits]:
            min(takers, key=len).append(tile)
    return filled


def _wind(text: str) -> Wind:
    try:
        return Wind(text)
    except ValueError:
        raise Invalid(f"“{text}” is no wind: write E, S, W or N.") from None


def _by_seat(given: Mapping[str, str], seats: Sequence[Wind]) -> list[str]:
    texts = {_wind(seat): text for seat, text in given.items()}
    return [texts.get(seat, "") for seat in seats]


def _hand(text: str) -> Hand:
    melds = [word for word in text.split() if ":" in word]
    concealed = " ".join(word for word in text.split() if ":" not in word)
    return read_position({"hand": concealed, "melds": melds}).hand if text else Hand(())
