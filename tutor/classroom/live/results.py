"""The results of a live quiz, which are stored as each answer is revealed.

They are an assignment that is already closed, and that grows by one question at each reveal. So
the reports read it like any other, and it never holds an answer that is secret.
"""

from sqlite_utils import Database

from tutor.classroom.assignments import drafts
from tutor.classroom.assignments.sitting import record_in
from tutor.classroom.live.players import answers_given, in_the_room
from tutor.drills.catalogue import load_drill
from tutor.learning import answers, reviews
from tutor.questions.grading import grade
from tutor.questions.question import Question
from tutor.questions.verdict import Verdict
from tutor.store import allowances, assignments, classes, live_quizzes, sittings
from tutor.store.assignments import Assignment, Terms
from tutor.store.live_quizzes import LivePlayer, LiveQuiz
from tutor.store.sittings import UNANSWERED, Sitting, SittingQuestion


def mark_answers(db: Database, quiz: LiveQuiz) -> None:
    """Turn the waiting answers into attempts. A question that nobody answered is left out."""
    players = in_the_room(db, quiz)
    if not answers_given(quiz, players):
        return
    assignment = assignments.get(db, quiz.assignment_id or 0) or _new_assignment(db, quiz)
    item, question = quiz.current
    assignments.append_question(db, assignment, item, question)
    drill = load_drill(question)
    verdicts: dict[str, Verdict] = {}
    for player in players:
        verdict = None
        if (answer := player.answer_to(quiz)) is not None:
            # A room gives few different answers, and diagnosing one is slow.
            verdict = verdicts[player.answer] = verdicts.get(player.answer) or grade(drill, answer)
        _mark(db, quiz, assignment, question, player, verdict)
        live_quizzes.add_to_score(db, player.id, bool(verdict and verdict.right))


def _new_assignment(db: Database, quiz: LiveQuiz) -> Assignment:
    """Make the results' assignment. Students are excused from it until they take part."""
    class_ = classes.get(db, quiz.class_id)
    assert class_
    # The editor shows a due time to the minute.
    terms = Terms(due=quiz.started // 60 * 60, weight=int(quiz.options.graded))
    assignment = drafts.create(db, class_, drafts.unused_title(db, class_, quiz.title), (), terms)
    assignments.set_published(db, assignment.id, answers.now())
    students = [student.learner_id for student in classes.students(db, class_.id)]
    allowances.excuse(db, assignment.id, students)
    live_quizzes.set_assignment(db, quiz.id, assignment.id)
    return assignment


def _mark(
    db: Database,
    quiz: LiveQuiz,
    assignment: Assignment,
    question: Question,
    player: LivePlayer,
    verdict: Verdict | None,
) -> None:
    sitting, place = _sitting(db, assignment, player.learner_id), assignment.length
    summary, mark = sittings.summary(db, sitting.id), UNANSWERED
    if verdict:
        issued = SittingQuestion(place, question, quiz.changed, hints=0)
        record_in(db, sitting, summary, issued, verdict, player.answer_seconds)
        mark = str(int(verdict.right))
    marks = sitting.marks.ljust(place, UNANSWERED) + mark
    sittings.set_finished_marks(db, sitting.id, marks, summary, answers.now())
    # Not only at their first question, as a visitor may log in and turn out to be a student.
    allowances.unexcuse(db, assignment.id, player.learner_id)


def _sitting(db: Database, assignment: Assignment, learner_id: int) -> Sitting:
    if sat := sittings.of_student(db, assignment.id, learner_id):
        return sat[0]
    sittings.add(db, assignment.id, learner_id, 1, 0, answers.now())
    [sitting] = sittings.of_student(db, assignment.id, learner_id)
    reviews.release(db, learner_id, sitting.context)
    sittings.settle(db, sitting.id)
    return sitting
