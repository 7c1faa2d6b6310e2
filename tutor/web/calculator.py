"""The calculator: the working of any hand, or the waits of one that is not yet complete."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from tutor.drills.hong_kong.pattern_matches import PatternMatches
from tutor.figures.basic import Figure, worked
from tutor.figures.readiness import headline, readiness_figures
from tutor.rules.core.errors import Invalid, Refusal
from tutor.rules.core.hands import Hand, Meld
from tutor.rules.core.names import listed
from tutor.rules.core.notation import write_tiles
from tutor.rules.core.position import Position, check_tiles
from tutor.rules.core.readings import readings
from tutor.rules.core.shanten import COMPLETE
from tutor.rules.core.tiles import JOKER, Tile, Wind
from tutor.rules.games.chinese.shapes import awaited
from tutor.rules.games.comparison import games_holding
from tutor.rules.games.registry import PRESETS
from tutor.rules.records.fields import ALL_FLAGS, with_flag_fields
from tutor.rules.records.hand_records import (
    FIELDS,
    RULE_FIELDS,
    as_parameters,
    read_position,
    read_rules,
    write_rules,
)
from tutor.rules.scoring.readiness import readiness_of
from tutor.rules.scoring.ruleset import OPTIONAL_FIELDS, RuleSet
from tutor.rules.scoring.working import NoYaku
from tutor.web import other_hands
from tutor.web.calculator_pad import meld_labels, pad_for
from tutor.web.htmx import wants_fragment
from tutor.web.visitor import settings

blueprint = Blueprint("calculator", __name__)

# A form sends these as several values.
_LISTS = ("flags", "options", "melds", "others")
_MOST_MELDS_SHOWN = 6


class Calculation(NamedTuple):
    """What the calculator says of a hand. It is empty while there is nothing to say yet."""

    headline: str = ""
    payment: str = ""
    figures: Sequence[Figure] = ()
    drill: str | None = None
    """The kind of question that this hand can be."""
    wins: Mapping[Tile, str] = {}
    """Each tile that it could win on, and the address that scores it."""
    error: Refusal | None = None
    won: bool = False
    """Whether it is a winning hand, at least in some other game."""
    note: str = ""


@blueprint.get("/calculator")
def index() -> ResponseReturnValue:
    shown = calculation_of(request.args, settings().rules)
    if wants_fragment():
        page = render_template("calculator/update.html", **shown)
        return page, 200, {"HX-Replace-Url": address(shown["given"])}
    return render_template("calculator/index.html", **shown)


def calculation_of(sent: MultiDict[str, str], rules: RuleSet) -> dict[str, Any]:
    """What the templates in `calculator/` need, for the fields that were sent.

    `rules` are for a hand that names none.
    """
    given, position = given_record(sent), None
    laid, others = _readable_parts(given), given.get("others", "")
    asked_size = sent.get("size", type=int)
    try:
        # The game is settled first, so that a card with a bad line stays on its own form.
        rules = read_rules({**given, "card": None}, rules)
        if stakes := [f"{name}:{sent[name]}" for name in rules.stake_options if sent.get(name)]:
            given["options"] = ",".join(filter(None, [*stakes, given.get("options")]))
        rules = read_rules(given, rules)
        # While the other hands are being tapped in, the winner's is scored alone.
        waiting = wants_fragment() and other_hands.unfinished(others)
        record = {**given, "others": ""} if waiting else given
        position = read_position(record) if given.get("hand") else None
        if position and position.hand.size < laid.hand.size and not wants_fragment():
            # The address gave the winning tile in the hand as well, and it is to be shown once.
            given["hand"] = write_tiles(position.hand.concealed)
            laid = _readable_parts(given)
        outcome = _outcome(given, position, rules, _size(rules, asked_size, laid.hand))
        if waiting:
            outcome = outcome._replace(note="To settle, give all three other hands 13 tiles each.")
    except Refusal as refusal:
        # Only a hand with no flower and no joker in it can be split into sets.
        plain = not (isinstance(refusal, Invalid) or rules.has_card)
        complete = plain and position and position.win and readings(position.hand, position.win)
        outcome = Calculation(error=refusal, won=bool(complete))
    # A wind that this game lacks stays on the form, so that it can be changed.
    winds = {*rules.seats, laid.seat, laid.round, laid.discarder}
    foreign = laid.flags - rules.known_flags.keys()
    return {
        "given": given,
        "rules": rules,
        "named_rules": as_parameters(write_rules(rules)),
        "position": position,
        "laid": laid,
        "sizes": rules.hand_sizes,
        "size": _size(rules, asked_size, laid.hand),
        "compared": len(games_holding(rules.hand_size)) > 1 and not rules.has_card,
        # A flag from another game stays on the form, so that it can be taken off.
        "flags": {**{f: ALL_FLAGS[f] for f in ALL_FLAGS if f in foreign}, **rules.known_flags},
        "field_labels": {**OPTIONAL_FIELDS, **rules.known_fields},
        "rule_names": {id: preset.name for id, preset in PRESETS.items()},
        "outcome": outcome,
        "example": rules.example,
        "others_typed": other_hands.typed(others),
        "others_laid": other_hands.laid(others),
        "presets": PRESETS,
        "pad": pad_for(rules),
        "meld_types": meld_labels(rules),
        "unread_melds": _read_melds(given.get("melds", ""))[1],
        "winds": [(wind.value, wind.tile.name) for wind in Wind if wind in winds],
        "write_tiles": write_tiles,
    }


@blueprint.app_template_global("calculator_address")
def address(record: Mapping[str, Any]) -> str:
    parameters: dict[str, Any] = as_parameters(record)
    return url_for("calculator.index", **parameters)


def given_record(sent: MultiDict[str, str]) -> dict[str, str]:
    """The hand record in an address or a form, without its empty fields."""
    values = {name: [v for v in sent.getlist(name) if v.strip()] for name in FIELDS}
    values["flags"] += sorted(with_flag_fields(frozenset(), sent))
    values["others"] += other_hands.joined(sent)
    return {
        name: ",".join(found) if name in _LISTS else found[-1]
        for name, found in values.items()
        if found
    }


def _size(rules: RuleSet, asked: int | None, hand: Hand) -> int:
    """The size of hand that is being entered."""
    other = rules.unscored_hand_size
    return other if other and (asked == other or hand.size >= other) else rules.hand_size


def _outcome(
    given: dict[str, str], position: Position | None, rules: RuleSet, size: int
) -> Calculation:
    # While tiles are being tapped in, a short hand is not yet a wrong one.
    if position is None:
        if not wants_fragment() and given.keys() & {"win", "melds"}:
            read_position(given)
        return Calculation()
    hand, unscored = position.hand, size != rules.hand_size
    needs_more = position.win or rules.has_card or hand.size % 3 == 0
    if wants_fragment() and hand.size < size and needs_more:
        return Calculation()
    if unscored and hand.size == size:
        return _unscored_hand(given, position)
    if unscored and wants_fragment() and hand.size < size:
        return Calculation()
    if position.win or _wins_without_a_tile(position, rules):
        return _scored(position, rules)
    readiness = readiness_of(position, rules)
    wins = {}
    if hand.size >= rules.hand_size:
        complete = readiness.shanten == COMPLETE
        for tile in hand.concealed if complete else [wait.tile for wait in readiness.waits]:
            rest = hand.minus(tile) if complete else hand
            won = {"hand": write_tiles(rest.concealed), "win": tile.code}
            # Nobody may claim a joker.
            wins[tile] = address({**given, **won, **({"tsumo": True} if tile is JOKER else {})})
    return Calculation(
        headline(readiness, hand),
        figures=readiness_figures(readiness, hand),
        drill="waits" if readiness.waits else None,
        wins=wins,
    )


def _unscored_hand(given: dict[str, str], position: Position) -> Calculation:
    """The patterns or the waits of a hand of the rule set's `unscored_hand_size`."""
    if position.win:
        seen = PatternMatches(position)
        note = "These rules score 13-tile hands, so here are its patterns alone."
        if scorers := [rules.name for rules in games_holding(position.hand.size)]:
            note += f" To score it, choose {listed(scorers, 'or')} rules."
        return Calculation("A win in 16-tile play", figures=seen.figures(seen.found), note=note)
    check_tiles(position)
    wins = {tile: address({**given, "win": tile.code}) for tile in awaited(position.hand)}
    return Calculation(f"{'Ready' if wins else 'Not ready'} in 16-tile play", wins=wins)


def _wins_without_a_tile(position: Position, rules: RuleSet) -> bool:
    """Whether the hand wins with no winning tile, as Thirteen Unconnected and flowers do."""
    try:
        return bool(rules.score(position))
    except Invalid as error:
        if error.field == "win":
            return False
        raise


def _scored(position: Position, rules: RuleSet) -> Calculation:
    try:
        explanation, drill = rules.score(position).explain(), "score"
    except NoYaku as refusal:
        explanation, drill = refusal.explain(), None
    if explanation.others and (position.discarder or position.tsumo or not position.win):
        drill = "settlement"
    figures = worked(position, rules, explanation)
    return Calculation(explanation.summary, explanation.payment, figures, drill, won=True)


def _readable_parts(given: dict[str, str]) -> Position:
    """Whatever can be read of the record, so that one bad field hides no other."""
    laid = Position(Hand((), _read_melds(given.get("melds", ""))[0]))
    for name in given.keys() - {*RULE_FIELDS, "melds"}:
        try:
            read = _read_alone(name, given[name])
        except Invalid:
            continue
        if name == "hand":
            laid = laid._replace(hand=laid.hand._replace(concealed=read.hand.concealed))
        else:
            laid = laid._replace(**{name: getattr(read, name)})
    return laid


def _read_melds(text: str) -> tuple[tuple[Meld, ...], list[str]]:
    """The melds that can be read, and the text of the rest, so that one bad meld hides no other."""
    with suppress(Invalid):
        return _read_alone("melds", text).hand.melds, []
    melds: list[Meld] = []
    unread = []
    for part in text.split(",", _MOST_MELDS_SHOWN):
        try:
            melds += _read_alone("melds", part).hand.melds
        except Invalid:
            unread.append(part)
    return tuple(melds), unread


def _read_alone(name: str, text: str) -> Position:
    """A position that has just this field, and a stand-in for the hand."""
    return read_position({"hand": "1m", "tsumo": True, name: text})
