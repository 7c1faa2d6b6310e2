"""What has happened at the table, in words."""

from tutor.rules.core.hands import MeldType
from tutor.rules.core.names import say
from tutor.rules.core.notation import pictured
from tutor.rules.core.terms import Vocabulary
from tutor.rules.games.japanese.payments import DEPOSIT
from tutor.rules.play.actions import Move
from tutor.rules.play.deal import Deal
from tutor.rules.play.state import Event
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.view import View


def who(view: View, player: int) -> str:
    return "You" if player == view.player else view.seats[player].wind.tile.name


def whose(view: View, player: int) -> str:
    return "your" if player == view.player else f"{who(view, player)}’s"


def does(view: View, player: int, verb: str) -> str:
    """A player with a verb that agrees: "You draw", or "South draws"."""
    return f"{who(view, player)} {verb}{'' if player == view.player else 's'}"


def hand_name(deal: Deal, rules: RuleSet) -> str:
    """A hand's name, such as "East 2". A game with no prevailing wind counts its deals."""
    if "round" in rules.known_fields:
        return deal.name
    return f"Deal {(deal.round.tile.rank - 1) * len(deal.scores) + deal.dealer + 1}"


def move_names(words: Vocabulary) -> dict[Move, str]:
    """What a player says for each move but a discard, in the order of the buttons."""
    names = {
        Move.RON: words.win or words.ron,
        Move.TSUMO: words.win or words.tsumo,
        Move.CHI: words.chi,
        Move.PON: words.pon,
        Move.OPEN_KAN: words.kan,
        Move.CLOSED_KAN: words.kan,
        Move.ADDED_KAN: words.kan,
        Move.KITA: "set North aside",
        Move.NINE_TERMINALS: "call the hand off",
        Move.PASS: "pass",
    }
    return {move: name[0].upper() + name[1:] for move, name in names.items()}


def tell(view: View, number: int) -> str:
    """A sentence on the event with this number."""
    event, words = view.events[number], view.rules.words
    player, made = event.player, event.meld
    if made and made.type is MeldType.ADDED_KAN:
        return say(
            "{adds} {tile} to a {pon}, for a {kan}.",
            adds=does(view, player, "add"),
            tile=event.tile,
            pon=words.pon,
            kan=words.kan,
        )
    if made and made.type is MeldType.CLOSED_KAN:
        return say(
            "{declares} a {closed_kan} of {tile}.",
            declares=does(view, player, "declare"),
            closed_kan=words.closed_kan,
            tile=event.tile,
        )
    if made:
        source = whose(view, view.events[number - 1].player)
        call = f"{does(view, player, 'call')} {shout(event, words).lower()}"
        return say(
            "{call} on {source} {tile}, for {tiles}.",
            call=call,
            source=source,
            tile=event.tile,
            tiles=pictured(made.tiles),
        )
    match event.type:
        case "riichi":
            return f"{does(view, player, 'declare')} riichi."
        case "deposit":
            return f"{does(view, player, 'put')} down a deposit of {DEPOSIT:,}."
        case "indicator":
            return say("The kan turns a new dora indicator, {tile}.", tile=event.tile)
        case "set_aside":
            return say("{sets} {tile} aside.", sets=does(view, player, "set"), tile=event.tile)
    # A draw or a discard. Another player's draw is not seen.
    return say("{does} {tile}.", does=does(view, player, event.type), tile=event.tile or "a tile")


def shout(event: Event, words: Vocabulary) -> str:
    """What the player says aloud, if anything."""
    if event.meld:
        return move_names(words)[Move(event.meld.type)]
    return "Riichi" if event.type == "riichi" else ""


def discard_events(view: View) -> dict[tuple[int, int], int]:
    """Each discard's event, by its player and its place. A scene's first discards have none."""
    places = [len(seat.river) for seat in view.seats]
    found = {}
    for number, event in reversed(list(enumerate(view.events))):
        if event.type == "discard":
            places[event.player] -= 1
            found[event.player, places[event.player]] = number
    return found


def last_own(view: View, *types: str) -> int:
    """The number of the player's latest event of these types, or -1."""
    events = enumerate(view.events)
    return max((n for n, e in events if e.player == view.player and e.type in types), default=-1)
