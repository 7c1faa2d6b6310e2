"""The class in the pictures. Its teacher is `Sensei`, and its names are made up."""

from contextlib import closing
from pathlib import Path

from scripts.benchmark.classroom import CONFIG, new_class, set_quiz, signed_up, sit
from tutor.classroom.assignments import drafts, editing, teacher_marks
from tutor.store import classes
from tutor.store.assignments import Terms
from tutor.store.database import connect, writing
from tutor.store.feedback import Feedback
from tutor.web.app import create_app

NAMES = """Aiko Mori, Ben Okafor, Carla Ruiz, Dev Patel, Elin Berg, Farid Aziz, Grace Liu,
    Hugo Martin, Ines Costa, Jonas Weber, Kemi Bello, Liam Byrne, Mei Chen, Nina Novak, Omar Said,
    Priya Nair, Renée Müller, Sam Price, Tomas Silva, Yuna Park"""


def seed(folder: Path) -> None:
    teacher = signed_up(create_app(folder, CONFIG), "Sensei")
    with closing(connect(folder)) as db:
        class_ = new_class(teacher, db, [name.strip() for name in NAMES.split(",")])
        waits = set_quiz(db, class_, "Reading waits", "waits", 2, 6)
        first = set_quiz(db, class_, "First scores", "score", 2, 8)
        today = set_quiz(db, class_, "Counting fu", "score", 3, 8)
        written = drafts.create(db, class_, "Written test", terms=Terms(weight=2, offline_marks=10))
        editing.publish(db, written)
        with writing(db):
            classes.change(db, class_.id, pass_mark=70)
        for n, student in enumerate(classes.students(db, class_.id)):
            teacher_marks.give(db, written, {student.learner_id: Feedback(10 - n * 5 % 13 / 2)})
            sit(db, waits, student.learner_id)
            sit(db, first, student.learner_id)
            if n % 7 != 3:
                sit(db, today, student.learner_id, 5 if n % 4 == 1 else -1)
