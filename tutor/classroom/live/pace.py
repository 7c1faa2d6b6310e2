"""A live quiz from its start to its end.

Each change reads the quiz afresh under the write lock. A teacher's change names the quiz as their
screen showed it, and does nothing if it has moved on since, so a second press skips no question.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from sqlite_utils import Database

from tutor.classroom.assignments.drafts import MOST_QUESTIONS, PaperPart, part_on_mistake
from tutor.classroom.codes import read_code, unused_code
from tutor.classroom.live.bars import answer_bars, commonest_mistake
from tutor.classroom.live.players import answers_given, in_the_room
from tutor.classroom.live.results import mark_answers
from tutor.drills.catalogue import load_drill
from tutor.learning import answers
from tutor.rules.core.errors import Invalid
from tutor.store import live_quizzes
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.store.live_quizzes import LiveOptions, LiveQuestion, LiveQuiz

# A quiz that is left alone for this long ends by itself.
IDLE_HOURS = 12


def start(
    db: Database, class_: Class, title: str, parts: Sequence[PaperPart], options: LiveOptions
) -> LiveQuiz:
    """Open the lobby of a new quiz. A class has one at a time, so any other ends."""
    questions = [LiveQuestion(part.item, each) for part in parts for each in part.questions]
    if not 0 < len(questions) <= MOST_QUESTIONS:
        raise Invalid(f"A live quiz needs from 1 to {MOST_QUESTIONS} questions.")
    with writing(db):
        if earlier := live_quizzes.running(db, class_.id):
            end(db, earlier)
        code = unused_code(partial(live_quizzes.with_code, db))
        id = live_quizzes.add(db, class_.id, code, title, options, answers.now())
        live_quizzes.enqueue(db, id, questions)
        return _fresh(db, id)


def find_by_code(db: Database, typed: str) -> LiveQuiz:
    found = live_quizzes.with_code(db, read_code(typed))
    if found is None:
        raise Invalid("No live quiz has that code. Check it on the screen.", "code")
    return up_to_date(db, found)


def up_to_date(db: Database, quiz: LiveQuiz) -> LiveQuiz:
    """The quiz as it now stands. No clock runs between requests, so the next one ends a wait."""
    now = answers.now()
    is_idle = quiz.phase != "ended" and now >= quiz.changed + IDLE_HOURS * 3600
    if not is_idle and not (quiz.deadline and now >= quiz.deadline):
        return quiz
    with _unless_moved_on(db, quiz.id, quiz.step) as same:
        if same:
            (end if is_idle else _reveal)(db, same)
    return _fresh(db, quiz.id)


def go_on(db: Database, id: int, step: int) -> None:
    """Do what comes next: ask a question, reveal its answer, show the leaders, or end."""
    with _unless_moved_on(db, id, step) as quiz:
        if not quiz or quiz.phase == "ended":
            return
        if quiz.phase == "asking":
            _reveal(db, quiz)
        elif leaders_come_next(db, quiz):
            live_quizzes.set_phase(db, id, "leaderboard", answers.now())
        elif question := live_quizzes.dequeue(db, id):
            live_quizzes.ask(db, quiz, question, answers.now())
        else:
            end(db, quiz)


def leaders_come_next(db: Database, quiz: LiveQuiz) -> bool:
    """Whether the next slide shows the leaders. After the last question, the closing one does."""
    wanted = quiz.options.leaderboard or quiz.options.teams
    return bool(quiz.phase == "revealed" and wanted and live_quizzes.queue_length(db, quiz.id))


def ask_follow_up(db: Database, class_: Class, quiz: LiveQuiz, step: int) -> None:
    """Ask a new question whose answer the room's commonest mistake changes."""
    if quiz.step != step or not quiz.is_revealed:
        return
    if quiz.number + live_quizzes.queue_length(db, quiz.id) >= MOST_QUESTIONS:
        raise Invalid(f"A live quiz can have at most {MOST_QUESTIONS} questions.")
    asked = quiz.current.question
    given = answers_given(quiz, in_the_room(db, quiz))
    if not (mistake := commonest_mistake(answer_bars(load_drill(asked), given))):
        raise Invalid("No answer to this question points to a mistake.")
    item, [question] = part_on_mistake(class_, mistake.id, asked, 1)
    with _unless_moved_on(db, quiz.id, step) as same:
        if same:
            live_quizzes.ask(db, same, LiveQuestion(item, question), answers.now())


def end(db: Database, quiz: LiveQuiz) -> None:
    """End the quiz now. Answers that were waiting for the reveal are marked."""
    with writing(db):
        quiz = _fresh(db, quiz.id)
        if quiz.phase == "asking":
            mark_answers(db, quiz)
        if quiz.phase != "ended":
            live_quizzes.clear_queue(db, quiz.id)
            live_quizzes.set_phase(db, quiz.id, "ended", answers.now())


def _reveal(db: Database, quiz: LiveQuiz) -> None:
    mark_answers(db, quiz)
    live_quizzes.set_phase(db, quiz.id, "revealed", answers.now())


@contextmanager
def _unless_moved_on(db: Database, id: int, step: int) -> Iterator[LiveQuiz | None]:
    """Take the write lock, and give the quiz if it is still at this step."""
    with writing(db):
        quiz = _fresh(db, id)
        yield quiz if quiz.step == step else None


def _fresh(db: Database, id: int) -> LiveQuiz:
    found = live_quizzes.get(db, id)
    if found is None:
        raise Invalid("This live quiz has been deleted.")
    return found
