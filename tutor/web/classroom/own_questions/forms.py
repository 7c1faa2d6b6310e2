"""The forms for a teacher's own questions: writing one, adding many, and choosing from the list."""

from typing import get_args

from werkzeug.datastructures import MultiDict
from wtforms import SelectMultipleField, StringField, TextAreaField

from tutor.classroom.own_questions.batch import QUESTION_LIST
from tutor.classroom.own_questions.checking import MOST_ANSWERS, TypedQuestion
from tutor.drills.common.own import AnswerKind, OwnQuestion
from tutor.rules.core.errors import Invalid
from tutor.rules.core.notation import parse_tiles
from tutor.rules.records.hand_records import Record, as_parameters
from tutor.web.classroom.list_files import (
    ListForm,
)
from tutor.web.forms import SiteForm, button, text

# A hand's other fields, such as the winds, are sent whether there is a hand or not.
_TILES_OF_A_HAND = {"hand", "win", "melds", "dora", "ura", "discards", "flowers"}


class OwnQuestionForm(SiteForm):
    """The editor, apart from the hand, whose fields are the calculator's."""

    prompt = TextAreaField(default="")
    kind = text(default="one")
    option = SelectMultipleField()
    right = SelectMultipleField()
    number = text()
    picks = SelectMultipleField()
    picks_shown = button()
    tiles = text()
    why = TextAreaField(default="")
    draft = StringField()
    """All of the editor's fields, which an answer to the preview carries with it."""
    save = StringField()
    """Where to go once it is saved. A form without it is only drawn again."""

    @property
    def options(self) -> dict[int, str]:
        """The text of each answer's box, by its number from 1."""
        sent = self.option.data or []
        return dict(enumerate([*sent, *[""] * MOST_ANSWERS][:MOST_ANSWERS], 1))

    @staticmethod
    def has_hand(record: Record) -> bool:
        return not _TILES_OF_A_HAND.isdisjoint(record)

    def question(self, hand: Record) -> TypedQuestion:
        if self.kind.data not in get_args(AnswerKind):
            raise Invalid("Choose how students answer.", "kind")
        key = " ".join(self.picks.data or ()) if self.kind.data == "tiles" else self.number.data
        return TypedQuestion(
            self.prompt.data,
            self.kind.data,
            self.options,
            [n for n in self.options if str(n) in (self.right.data or ())],
            key,
            self.why.data,
            self.tiles.data,
            hand if self.has_hand(hand) else None,
            self.picks_shown.data,
        )


def as_fields(question: OwnQuestion) -> MultiDict[str, str]:
    """What the editor would send for a stored question."""
    fields: MultiDict[str, str] = MultiDict(as_parameters(question.hand or {}))
    fields.setlist("option", question.answers)
    fields.update({"prompt": question.prompt, "kind": question.kind, "why": question.why})
    fields["tiles"] = " ".join(question.tiles)
    if question.picks_shown:
        fields["picks_shown"] = "1"
    if isinstance(question.key, tuple):
        fields.setlist("right", list(map(str, question.key)))
    elif isinstance(question.key, str):
        fields.setlist("picks", [tile.code for tile in parse_tiles(question.key)])
    else:
        fields["number"] = str(question.key)
    return fields


class ChosenQuestionsForm(SiteForm):
    """The questions that are ticked in the list, and where they are to go."""

    own = SelectMultipleField()
    assignment = text()
    to = text()
    """The class to copy them to."""


class QuestionListForm(ListForm):
    format = QUESTION_LIST
    pasted = TextAreaField(name="text", default="")
