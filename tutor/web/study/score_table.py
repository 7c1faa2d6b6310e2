"""The score table as cards: its picture, and studying it."""

from random import Random
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.drills.riichi import score_table
from tutor.drills.riichi.score_table import CELLS, CardCell
from tutor.learning import flashcards
from tutor.learning.answers import IssuedQuestion
from tutor.learning.ledger import REVIEW
from tutor.learning.mastery import Stage, count_stages, stage_of
from tutor.learning.next_step import REST
from tutor.rules.games.riichi.rule_set import as_riichi
from tutor.store import standings
from tutor.store.standings import SkillStanding
from tutor.web.database import get_db
from tutor.web.questions.cards import NextLink, show
from tutor.web.questions.tickets import Ticket, ask
from tutor.web.study.choices import PracticeChoices
from tutor.web.visitor import learner_id, settings

blueprint = Blueprint("score_table", __name__, url_prefix=f"/practice/{flashcards.KIND}/cards")


class CellStage(NamedTuple):
    cell: CardCell
    stage: Stage


class DeckProgress(NamedTuple):
    cells: list[CellStage]
    due: int

    @property
    def stages(self) -> dict[Stage, int]:
        return count_stages(stage for _, stage in self.cells)

    @property
    def sides(self) -> list[dict[tuple[int, int | None], CellStage]]:
        """The four parts of the table, each with its cells by han and fu."""
        return [
            {
                (place.cell.han, place.cell.fu): place
                for place in self.cells
                if (place.cell.dealer, place.cell.tsumo) == side
            }
            for side in score_table.SIDES
        ]


@blueprint.get("")
def picture() -> str:
    card = next(iter(flashcards.deck(settings().rules).values()))
    return render_template(
        "practice/score_table.html",
        choices=PracticeChoices(flashcards.KIND),
        rules=as_riichi(card.rules),
        all_fu=score_table.COMMON_FU,
        all_han=score_table.HAN_BELOW_LIMITS,
    )


@blueprint.get("/study")
def study() -> ResponseReturnValue:
    """The card that `cell` names, or else the one that is most needed."""
    rules, resting = settings().rules, request.args.getlist("after")[-REST:]
    if chosen := request.args.get("cell"):
        card = flashcards.deck(rules).get(chosen) or abort(404)
        caption = "Your choice"
    else:
        step = flashcards.next_card(_known(), rules, resting)
        card, caption = step.topic, step.reason + (f" · {step.due} due" if step.due else "")
    # As a review it counts though its position is not new, and most cells have very few.
    issued = IssuedQuestion(flashcards.card_question(card, Random()), REVIEW, flashcards.IN_DECK)
    next_link = NextLink(url_for("score_table.study", after=[*resting, card.id][-REST:]))
    return show(ask(Ticket(issued, next_link, caption)), "practice/score_card.html")


@blueprint.app_template_global()
def my_deck() -> DeckProgress:
    known = _known()
    return DeckProgress(
        [CellStage(cell, stage_of(known.get(id))) for id, cell in CELLS.items()],
        flashcards.next_card(known, settings().rules).due,
    )


def _known() -> dict[str, SkillStanding]:
    learner = learner_id()
    return standings.skills(get_db(), learner, CELLS) if learner else {}
