"""Changes to a class's list of its own questions."""

from collections.abc import Sequence

from sqlite_utils import Database

from tutor.classroom.own_questions.batch import MOST_QUESTIONS
from tutor.classroom.sheets.files import ParsedList
from tutor.drills.common.own import OwnQuestion
from tutor.questions.question import Question
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import counted
from tutor.store import assignments, live_quizzes, own_questions, sittings
from tutor.store.database import writing


def add(db: Database, class_id: int, question: OwnQuestion) -> int:
    with writing(db):
        _check_room(db, class_id, 1)
        return own_questions.add(db, class_id, question.as_question())


def add_import(
    db: Database, class_id: int, parsed: ParsedList[OwnQuestion], sent: str | bytes
) -> int:
    """Add the questions that were read from `sent`, and return the id by which to undo that."""
    with writing(db):
        _check_room(db, class_id, len(parsed.items))
        notes, present = list(parsed.notes), _by_content(db, class_id)
        if again := sum(question in present for question in parsed.items):
            notes.append(f"The class already had {counted(again, 'question')} of these.")
        kept = sent if parsed.encoding and isinstance(sent, bytes) else None
        import_id = own_questions.add_import(db, class_id, notes, parsed.encoding, kept)
        for question in parsed.items:
            own_questions.add(db, class_id, question.as_question(), import_id)
    return import_id


def change(db: Database, class_id: int, id: int, question: OwnQuestion) -> None:
    """Save an edited question, and replace its copies wherever no student has met them yet."""
    with writing(db):
        if not own_questions.get(db, class_id, id):
            raise Invalid("This question has been deleted.")
        own_questions.change(db, id, question.as_question())
        live_quizzes.replace_queued(db, question.as_question(id))
        for assignment_id in own_questions.assignments_asking(db, class_id).get(id, ()):
            if not sittings.any_begun(db, assignment_id):
                for slot in assignments.paper(db, assignment_id):
                    if own_questions.id_of(slot.question) == id:
                        assignments.replace_question(db, slot.id, question.as_question(id))


def copy(db: Database, questions: Sequence[Question], class_id: int) -> list[Question]:
    """The same questions as this class's own. One that it has already is not added again."""
    with writing(db):
        written = [OwnQuestion.from_question(question) for question in questions]
        ids = _by_content(db, class_id)
        new = [question for question in dict.fromkeys(written) if question not in ids]
        _check_room(db, class_id, len(new))
        ids |= {each: own_questions.add(db, class_id, each.as_question()) for each in new}
    return [question.as_question(ids[question]) for question in written]


def _by_content(db: Database, class_id: int) -> dict[OwnQuestion, int]:
    found = own_questions.of_class(db, class_id)
    return {OwnQuestion.from_question(question): question.data["id"] for question in found}


def _check_room(db: Database, class_id: int, more: int) -> None:
    present = own_questions.count(db, class_id)
    if present + more > MOST_QUESTIONS:
        raise Invalid(
            f"A class can have at most {MOST_QUESTIONS} questions of its own. "
            f"This one has {present}, so there is no room for {more} more."
        )
