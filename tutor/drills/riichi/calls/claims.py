"""Questions on claiming a discard, judged by the rules of play."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from tutor.drills.riichi.board_drill import ruling_step
from tutor.drills.riichi.calls.drill import FIRST_CLAIMS, CallsDrill
from tutor.figures.basic import Figure, GroupsFigure, StepsFigure
from tutor.figures.table import own_hand, seats, who
from tutor.questions.drill import Hint, hint
from tutor.questions.fields import Answer, ChoicesField, Field
from tutor.questions.wrong_rules import WrongAnswer, WrongRules
from tutor.rules.core.hands import MeldType
from tutor.rules.core.layout import lay_out
from tutor.rules.core.names import joined, listed, say
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import readings
from tutor.rules.core.tiles import Wind
from tutor.rules.games.riichi.play.winning import win_objection
from tutor.rules.play.claims import RON, ClaimRuling
from tutor.rules.play.melds import CALLS, own_tiles
from tutor.rules.play.moment import LEFT, LIVE_TILES, SIDES, Moment, turns_after
from tutor.rules.play.objection import Objection

_CLAIMS = {"chi": "Chi", "pon": "Pon", "open_kan": "Kan", RON: "Ron"}
_MAKES = {"chi": "a sequence", "pon": "a triplet", "open_kan": "four alike"}


class ClaimsQuestion(CallsDrill):
    """What a discard allows."""

    task = "claims"

    @cached_property
    def asked(self) -> Sequence[str]:
        claims, topics = FIRST_CLAIMS.get(self.style or "", ((), ()))
        return claims if self.data.get("topic") in topics else tuple(_CLAIMS)

    @property
    def source(self) -> int:
        return turns_after(self.board.seat, self.board.last.seat)

    @cached_property
    def objections(self) -> dict[str, Objection | None]:
        return self._objections(self.source, self.board.moment)

    @property
    def text(self) -> str:
        discarder = self.board.last.seat.tile.name
        question = "What may you claim it for?" if RON in self.asked else "What may you call?"
        return say(
            "{discarder} discards {offered}. {question}",
            discarder=discarder,
            offered=self.board.offered,
            question=question,
        )

    @property
    def findings(self) -> Collection[str]:
        return {found.id if found else id for id, found in self.objections.items()}

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        board = self.board
        table = seats(board, rivers=self.data.get("rivers", False))
        return [self.board_heading(), table, own_hand(board)]

    def fields(self) -> Sequence[Field]:
        options = {**{id: _CLAIMS[id] for id in self.asked}, "none": "Nothing"}
        return [
            ChoicesField("claims", "You may claim", options, help="Choose all that are allowed.")
        ]

    def key(self) -> Answer:
        return {"claims": _unopposed(self.objections)}

    def reasons(self) -> Sequence[Figure]:
        steps = [
            ruling_step(_CLAIMS[id], found, self._why(id)) for id, found in self.objections.items()
        ]
        hand, tile = self.board.hand, self.board.offered
        won = [GroupsFigure(lay_out(hand, tile, reading)) for reading in readings(hand, tile)]
        return [StepsFigure(steps), *(won[:1] if RON in self.asked else ())]

    def hints(self) -> Sequence[Hint]:
        board, tile = self.board, self.board.offered
        near = [
            held
            for held in board.concealed
            if held.suit == tile.suit and abs(held.rank - tile.rank) <= 2 * (tile.suit != "z")
        ]
        makes = [f"{_CLAIMS[id]} makes {_MAKES[id]}." for id in self.asked if id != RON]
        makes.append("Each uses tiles from your concealed hand.")
        if RON in self.asked:
            makes.append("Ron completes the whole hand.")
        held = (
            say("Near it you hold {near}.", near=pictured(near))
            if near
            else "You hold nothing near it."
        )
        source = say("{tile} comes from the player {side}.", tile=tile, side=SIDES[self.source])
        return [
            hint("What each claim makes", " ".join(makes)),
            hint("Where to look", joined([source, held])),
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("call chi from any player", "calls.chi_left")
    def chi_from_anyone(self) -> Iterator[WrongAnswer]:
        if self.source != LEFT:
            yield WrongAnswer(
                {"claims": _unopposed(self._objections(LEFT, self.board.moment))},
                say(
                    "{offered} would make a sequence, but chi is only from the player on your "
                    "left.",
                    offered=self.board.offered,
                ),
            )

    @wrong_rules("think that every call must come from the left", "calls.pon")
    def pon_from_left_only(self) -> Iterator[WrongAnswer]:
        if self.source != LEFT:
            text = "Only chi must come from your left. Pon may come from anyone."
            if "open_kan" in self.asked:
                text = "Only chi must come from your left. Pon and kan may come from anyone."
            yield WrongAnswer({"claims": [RON if RON in self._allowed else "none"]}, text)

    @wrong_rules("add a discard to a pon to make a kan", "calls.open_kan")
    def kan_on_a_pon(self) -> Iterator[WrongAnswer]:
        tile = self.board.offered.plain
        pons = [meld.group.tile for meld in self.board.hand.melds if meld.type is MeldType.PON]
        if "open_kan" in self.asked and tile in pons:
            yield WrongAnswer(
                {"claims": [*self._allowed, "open_kan"]},
                say(
                    "A pon becomes a kan only with a {tile} of your own, never with a discard.",
                    tile=tile,
                ),
            )

    @wrong_rules("call a tile after riichi", "calls.in_riichi")
    def call_in_riichi(self) -> Iterator[WrongAnswer]:
        moment = self.board.moment
        if moment.in_riichi:
            yield WrongAnswer(
                {"claims": _unopposed(self._objections(self.source, Moment(moment.tiles_left)))},
                "That would be right before riichi. After it, ron is your only claim.",
            )

    @wrong_rules("call the last discard", "calls.last_discard")
    def call_last_discard(self) -> Iterator[WrongAnswer]:
        if not self.board.moment.tiles_left:
            earlier = self.board.moment._replace(tiles_left=LIVE_TILES)
            yield WrongAnswer(
                {"claims": _unopposed(self._objections(self.source, earlier))},
                "That would be right with tiles left in the wall. This is the last discard.",
            )

    @property
    def _allowed(self) -> list[str]:
        return [id for id, objection in self.objections.items() if not objection]

    def lapses(self, answer: Answer) -> Collection[str]:
        if not answer or self.data["topic"] not in {f"calls.{id}" for id in _CLAIMS}:
            return self.needs()
        wrong = (set(answer["claims"]) ^ set(self.key()["claims"])) - {"none"}
        return {f"calls.{id}" for id in wrong}

    def _objections(self, source: int, moment: Moment) -> dict[str, Objection | None]:
        board, rules = self.board, self.rules
        calls = {
            type.value: rules.play.why_no_call(type, board.hand, board.offered, source, moment)
            for type in CALLS
        }
        found = {**calls, RON: win_objection(board.win, rules, board.passed)}
        return {id: found[id] for id in self.asked}

    def _why(self, claim: str) -> str:
        board, tile = self.board, self.board.offered
        if claim == RON:
            return say("{tile} completes your hand, and ron may come from any player.", tile=tile)
        calls = self.rules.play.allowed_calls(board.hand, tile, self.source, board.moment)
        ways = [pictured(own_tiles(call)) for call in calls if call.type == claim]
        made, own = _MAKES[claim], listed(ways, "or")
        if claim == "chi":
            return say(
                "{tile} makes {made} with your {own}, and it comes from your left.",
                tile=tile,
                made=made,
                own=own,
            )
        return say(
            "{tile} makes {made} with your {own}, and it may come from any player.",
            tile=tile,
            made=made,
            own=own,
        )


class PriorityQuestion(CallsDrill):
    """Whose claim wins."""

    task = "priority"

    @cached_property
    def claims(self) -> dict[Wind, str]:
        return {
            seat: self.data["claims"][seat] for seat in self.rivals if seat in self.data["claims"]
        }

    @property
    def rivals(self) -> list[Wind]:
        return [self.board.last.seat.after(turns) for turns in (1, 2, 3)]

    @cached_property
    def ruling(self) -> ClaimRuling:
        return self.rules.play.rule_on_claims(self.board.last.seat, self.claims)

    @property
    def text(self) -> str:
        discarder = who(self.board.last.seat, self.board.seat)
        return say(
            "{discarder} discards {offered}. Whose claim succeeds?",
            discarder=discarder,
            offered=self.board.offered,
        )

    def figures(self, revealed: bool = False) -> Sequence[Figure]:
        says = {seat: f"{_CLAIMS[claim]}!" for seat, claim in self.claims.items()}
        facts = "The claims are made at the same time", "Each claim would be allowed on its own"
        table = seats(self.board, says=says, marked=self.ruling.granted if revealed else ())
        return [self.board_heading(*facts), table]

    def fields(self) -> Sequence[Field]:
        options = {seat.value: who(seat, self.board.seat) for seat in Wind if seat in self.rivals}
        options["none"] = "Nobody"
        return [
            ChoicesField("granted", "The tile goes to", options, help="Choose all who succeed.")
        ]

    def key(self) -> Answer:
        return {"granted": [seat.value for seat in Wind if seat in self.ruling.granted] or ["none"]}

    def reasons(self) -> Sequence[Figure]:
        refused = self.ruling.refused
        steps = [
            ruling_step(
                f"{who(seat, self.viewer)}: {_CLAIMS[claim].lower()}",
                refused.get(seat),
                self._why(claim),
            )
            for seat, claim in self.claims.items()
        ]
        return [StepsFigure(steps)]

    def hints(self) -> Sequence[Hint]:
        order = listed([seat.tile.name for seat in self.rivals], "then")
        return [
            hint("Rank the claims", "The kind of claim comes first. A win outranks any call."),
            hint(
                "Equal claims",
                f"The rule set settles a tie. From the discarder, play runs {order}.",
            ),
        ]

    wrong_rules = WrongRules[Any, WrongAnswer]()

    @wrong_rules("give a tile to the next player in turn", "calls.priority")
    def nearest_claim_wins(self) -> Iterator[WrongAnswer]:
        nearest = next(iter(self.claims))
        if len(set(self.claims.values())) > 1 and nearest not in self.ruling.granted:
            text = f"{nearest.tile.name} is sooner in turn, but the kind of claim comes first."
            yield WrongAnswer({"granted": [nearest.value]}, text)

    def _why(self, claim: str) -> str:
        if claim != RON:
            return "Nobody wins on the tile, and pon or kan beats chi."
        if len(self.ruling.granted) > 1:
            return "These rules let more than one player win on a discard."
        if list(self.claims.values()).count(RON) > 1:
            return "Of those who claim ron, this player is first in turn after the discarder."
        return "Ron beats every call, wherever the winner sits."


def _unopposed(objections: dict[str, Objection | None]) -> list[str]:
    """The claims to which there is no objection, as an answer."""
    return [id for id, objection in objections.items() if not objection] or ["none"]
