"""Who is in a live quiz, and the answers that they have given."""

from collections import Counter
from collections.abc import Iterable

from sqlite_utils import Database

from tutor.accounts.lifecycle import folded
from tutor.classroom.text import tidy
from tutor.learning import answers
from tutor.questions.fields import Answer
from tutor.rules.core.errors import Invalid
from tutor.store import classes, live_quizzes
from tutor.store.database import writing
from tutor.store.live_quizzes import LivePlayer, LiveQuiz

MOST_PLAYERS = 300
LONGEST_NICKNAME = 24


def in_the_room(db: Database, quiz: LiveQuiz) -> list[LivePlayer]:
    return [player for player in live_quizzes.players(db, quiz) if not player.removed]


def answers_given(quiz: LiveQuiz, players: Iterable[LivePlayer]) -> list[Answer]:
    """These players' answers to the question on the screen."""
    return [answer for each in players if (answer := each.answer_to(quiz)) is not None]


def join(db: Database, quiz: LiveQuiz, learner_id: int, nickname: str) -> None:
    """Let a learner in. Only a visitor needs a nickname, and joining again changes nothing."""
    with writing(db):
        if live_quizzes.player(db, quiz, learner_id):
            return
        if quiz.phase == "ended":
            raise Invalid("This quiz has ended.")
        present = in_the_room(db, quiz)
        if len(present) >= MOST_PLAYERS:
            raise Invalid(f"This quiz is full. It takes at most {MOST_PLAYERS} players.")
        is_member = classes.member(db, quiz.class_id, learner_id)
        name = None if is_member else _read_nickname(db, quiz, nickname)
        sizes = Counter(player.team for player in present)
        smallest_team = min(range(quiz.options.teams), key=sizes.__getitem__, default=None)
        # A student who left the class during the quiz still has a row, and now starts afresh.
        live_quizzes.forget_player(db, quiz.id, learner_id)
        live_quizzes.add_player(db, quiz.id, learner_id, name, smallest_team)


def give_answer(db: Database, quiz: LiveQuiz, learner_id: int, answer: Answer) -> bool:
    """Hold an answer until the reveal, unless an earlier one stands. False if it came too late."""
    now = answers.now()
    with writing(db):
        fresh, player = live_quizzes.get(db, quiz.id), live_quizzes.player(db, quiz, learner_id)
        if not fresh or not player or player.removed:
            return False
        if player.answer_number == quiz.number:
            return True
        if fresh.phase != "asking" or fresh.number != quiz.number:
            return False
        live_quizzes.hold_answer(db, player.id, quiz.number, answer, now - fresh.changed)
        return True


def _read_nickname(db: Database, quiz: LiveQuiz, typed: str) -> str:
    if not quiz.options.visitors:
        raise Invalid("This quiz is only for the students of its class.")
    name = tidy(typed)
    if not 0 < len(name) <= LONGEST_NICKNAME:
        raise Invalid(f"Give a nickname of up to {LONGEST_NICKNAME} characters.", "nickname")
    taken = [player.name for player in live_quizzes.players(db, quiz)]
    taken += [student.name for student in classes.students(db, quiz.class_id)]
    if folded(name) in map(folded, taken):
        raise Invalid("That name is taken. Choose another.", "nickname")
    return name
