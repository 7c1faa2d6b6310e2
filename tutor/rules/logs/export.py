"""Writing played hands as an mjai log."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.rules.core.errors import Invalid
from tutor.rules.core.hands import Meld, MeldType
from tutor.rules.logs.mjai import MELD_TYPES, NORTH_ASIDE, MjaiEvent, write_events
from tutor.rules.play.deal import Deal
from tutor.rules.play.melds import own_tiles
from tutor.rules.play.state import Event, Outcome, Table


def write_log(tables: Iterable[Table], names: Sequence[str] = ()) -> str:
    """The hands that have ended. One still in play is left out, with its hidden tiles."""
    events: list[MjaiEvent] = [{"type": "start_game", **({"names": names} if names else {})}]
    for table in tables:
        if table.outcome:
            played = (_event(event, table.deal) for event in table.events)
            events += _start(table), *played, *_end(table.outcome)
    return write_events([*events, {"type": "end_game"}])


def _start(table: Table) -> MjaiEvent:
    draws = sum(event.type == "draw" for event in table.events)
    if draws + table.tiles_left != table.live_tiles or any(each.hand.melds for each in table.dealt):
        raise Invalid("A scene that begins in the middle of a hand cannot be written as a log.")
    deal = table.deal
    return {
        "type": "start_kyoku",
        "bakaze": deal.round,
        "kyoku": deal.dealer + 1,
        "honba": deal.honba,
        "kyotaku": deal.sticks,
        "oya": deal.dealer,
        "dora_marker": table.indicators[0],
        "scores": deal.scores,
        "tehais": [player.hand.concealed for player in table.dealt],
    }


def _event(event: Event, deal: Deal) -> MjaiEvent:
    actor = event.player
    if event.meld:
        return {
            "type": MELD_TYPES[event.meld.type],
            "actor": actor,
            **_meld(event, event.meld, deal),
        }
    if event.type == "indicator":
        return {"type": "dora", "dora_marker": event.tile}
    if event.type == "set_aside":
        return {"type": NORTH_ASIDE, "actor": actor, "pai": event.tile}
    if event.type == "draw":
        return {"type": "tsumo", "actor": actor, "pai": event.tile}
    if event.type == "discard":
        return {"type": "dahai", "actor": actor, "pai": event.tile, "tsumogiri": event.tsumogiri}
    return {"type": "reach" if event.type == "riichi" else "reach_accepted", "actor": actor}


def _meld(event: Event, made: Meld, deal: Deal) -> MjaiEvent:
    if made.type is MeldType.CLOSED_KAN:
        return {"consumed": made.tiles}
    fields: MjaiEvent = {"pai": event.tile, "consumed": own_tiles(made._replace(called=event.tile))}
    if made.type is MeldType.ADDED_KAN:
        return fields
    return {"target": deal.player(deal.seat(event.player).after(made.source)), **fields}


def _end(outcome: Outcome) -> Iterator[MjaiEvent]:
    for winner in outcome.winners:
        yield {
            "type": "hora",
            "actor": winner.player,
            "target": winner.source,
            "deltas": winner.deltas,
            "ura_markers": winner.working.position.ura,
        }
    if not outcome.winners:
        yield {"type": "ryukyoku", "reason": outcome.end, "deltas": outcome.deltas}
    yield {"type": "end_kyoku"}
