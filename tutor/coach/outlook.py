"""Where the player's hand stands: its shanten, its waits, and what each discard would leave."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.coach.advice import Advice, advice_for
from tutor.coach.routes import Route
from tutor.rules.core.hands import Hand
from tutor.rules.core.names import Name
from tutor.rules.core.position import Position
from tutor.rules.core.shanten import TENPAI
from tutor.rules.core.tiles import COPIES, Tile, count_kinds, one_of_each
from tutor.rules.play.actions import Action, Move
from tutor.rules.play.play_rules import play_rules
from tutor.rules.table.view import View

OUTLOOK_TERMS = (
    "characters circles bamboo honour terminal set triplet pair seven-pairs "
    "discard call pon ron tsumo tenpai wait shanten yaku"
)
"""The glossary terms that an outlook uses, apart from furiten and the names of yaku."""


class Prospect(NamedTuple):
    """What one wait would bring, without luck such as the last tile."""

    tile: Tile
    unseen: int
    by_ron: tuple[Name | str, ...]
    """What a win on its discard would score. It is empty if the referee would refuse that win."""
    by_tsumo: tuple[Name | str, ...]


class DiscardOutlook(NamedTuple):
    """The hand after a discard or, between turns, as it is."""

    discard: Tile | None
    shanten: int
    improving: tuple[Tile, ...]
    useful: int
    """How many unseen tiles would bring the hand nearer or, if it is ready, would win."""
    prospects: tuple[Prospect, ...]
    barred: bool
    """Whether what went before bars a win, as furiten does."""
    can_win: bool
    """Whether some wait would win or, for a hand that is not ready, the minimum is in reach."""
    handicap: int
    """How far it falls short of the minimum. It is 0 if it has that, or may declare riichi."""

    @property
    def rank(self) -> tuple[int, bool, bool, int, int]:
        """A key that sorts the best discard first. The minimum matters more than useful tiles."""
        return self.shanten, not self.can_win, self.barred, self.handicap, -self.useful


class Outlook(NamedTuple):
    """All that the coach has to say on where the player's hand stands."""

    advice: Advice
    choices: tuple[DiscardOutlook, ...]
    """The fastest of the discards that are worth weighing, the best first."""
    routes: tuple[Route, ...]
    complete: bool
    """Whether the player may win now."""
    detours: tuple[DiscardOutlook, ...] = ()
    """The discards that are as fast or faster, but lead away from the minimum."""

    @property
    def too_cheap(self) -> tuple[DiscardOutlook, ...]:
        """The discards that would make the hand ready, where the coach would rather it waited."""
        ready = tuple(each for each in self.detours if each.prospects)
        return () if self.shanten == TENPAI else ready

    @property
    def best(self) -> tuple[DiscardOutlook, ...]:
        """The choices that tie for first place."""
        return tuple(each for each in self.choices if each.rank == self.choices[0].rank)

    @property
    def shanten(self) -> int:
        return self.choices[0].shanten

    @property
    def headline(self) -> str:
        if self.complete:
            return "You can win now"
        if self.too_cheap and self.advice.minimum:
            return f"Ready is not enough: a win needs {self.advice.minimum.name}"
        if self.shanten != TENPAI:
            return self.advice.distance_words(self.shanten)
        if self.choices[0].discard:
            return "A discard makes you ready"
        words = self.advice.rules.words
        return f"Ready ({words.tenpai})" if words.has_japanese_names else "Ready"


def outlook(view: View, declaring: bool = False) -> Outlook:
    """Rank the player's discards. If `declaring`, the discard will declare riichi."""
    hand, advice = view.held if view.own.riichi else view.hand, advice_for(view.rules)
    detours: Sequence[DiscardOutlook] = ()
    if hand.has_drawn:
        allowed = view.discards_for(Move.RIICHI if declaring else Move.DISCARD)
        tiles = one_of_each(allowed or hand.concealed)
        choices = _fastest(view, hand, tiles, declaring)
        wins = any(each.prospects and each.can_win for each in choices)
        if not wins and (on_course := advice.on_course(view, tiles)) != tiles:
            detours = [each for each in choices if each.discard not in on_course]
            choices = _fastest(view, hand, on_course, declaring)
    else:
        choices = [discard_outlook(view, hand)]
    return Outlook(
        advice,
        tuple(sorted(choices, key=lambda each: each.rank)),
        tuple(advice.routes(view, hand, declaring)),
        not view.moves.isdisjoint((Move.RON, Move.TSUMO)),
        tuple(detours),
    )


def _fastest(
    view: View, hand: Hand, discards: Sequence[Tile], declaring: bool
) -> list[DiscardOutlook]:
    return [
        discard_outlook(view, hand, tile, declaring)
        for tile in view.nearest_discards(hand, discards)
    ]


def discard_outlook(
    view: View, hand: Hand, discard: Tile | None = None, declaring: bool = False
) -> DiscardOutlook:
    """What `hand` would be without `discard`. It is the player's own, or what a call would make."""
    rules, play, advice = view.rules, play_rules(view.rules), advice_for(view.rules)
    position = position_after(view, hand, discard, declaring)
    left, seen = position.hand, count_kinds(view.seen)
    if (far := view.shanten(left)) != TENPAI:
        improving = view.improving(left)
        useful = sum(COPIES - seen[tile.kind] for tile in improving)
        gap = advice.handicap(view, left)
        return DiscardOutlook(discard, far, improving, useful, (), False, gap is not None, gap or 0)

    # A discard that is freely chosen lifts any bar from tiles that went by.
    passed = view.furiten.tiles if view.furiten and not discard else ()

    def worth(tile: Tile, tsumo: bool) -> tuple[Name | str, ...]:
        # With an indicator, a wait whose copies are all seen could make a fifth tile.
        dora = view.indicators if seen[tile.kind] < COPIES else ()
        win = rules.counted(position._replace(win=tile, tsumo=tsumo, dora=dora))
        return () if play.win_objection(win, passed) else advice.worth(win)

    waits = play.waits(left)
    prospects = tuple(
        Prospect(tile, COPIES - seen[tile.kind], worth(tile, False), worth(tile, True))
        for tile in waits
    )
    winning = [wait for wait in prospects if wait.by_tsumo]
    may_declare = discard and Action(view.player, Move.RIICHI, (discard,)) in view.actions
    return DiscardOutlook(
        discard,
        far,
        waits,
        sum(wait.unseen for wait in winning or prospects),
        prospects,
        barred=advice.is_barred(position, passed),
        can_win=bool(winning),
        handicap=0 if may_declare or any(wait.by_ron for wait in prospects) else 1,
    )


def choices_after_call(view: View, hand: Hand) -> list[DiscardOutlook]:
    """Each way to go on from the hand that a call would make."""
    if not hand.has_drawn:
        return [discard_outlook(view, hand)]
    return [discard_outlook(view, hand, discard) for discard in view.discards_after_call(hand)]


def position_after(view: View, hand: Hand, discard: Tile | None, declaring: bool) -> Position:
    """The position in which the referee would judge the player's wins after this discard."""
    position = view.position._replace(hand=hand, dora=())
    if discard:
        position = position._replace(
            hand=hand.minus(discard), discards=(*position.discards, discard)
        )
    return position._replace(flags=frozenset({"riichi"})) if declaring else position
