from random import Random

import pytest

from tests.web.classroom.people import new_class, signed_up
from tutor.classroom.assignments import drafts, editing, sitting
from tutor.classroom.assignments.questions import drill_questions, twin
from tutor.classroom.assignments.work import class_work
from tutor.course.library import load_course
from tutor.drills.catalogue import DRILLS, load_drill, rule_sets_for
from tutor.questions.grading import grade, tempts
from tutor.store import assignments, classes, learners, sittings
from tutor.store.assignments import Item


@pytest.fixture
def class_(app, db):
    new_class(signed_up(app, "Teacher"))
    return classes.get(db, 1)


@pytest.mark.parametrize(
    ("mistake", "rules"),
    [("indicator_as_dora", "tenhou"), ("closed_ron_fu", "tenhou"), ("dealer_payment", "tenhou")],
)
def test_every_question_of_a_follow_up_invites_the_mistake(db, class_, mistake, rules):
    draft = drafts.follow_up(db, class_, mistake)
    paper = assignments.paper(db, draft.id)
    assert draft.published is None
    assert len(paper) == 6
    for slot in paper:
        own = twin(slot.question, draft.items[slot.item_id], Random(1))
        assert own.data["rules"] == rules
        assert tempts(load_drill(slot.question), mistake)
        assert tempts(load_drill(own), mistake)


def test_a_sitting_sums_up_its_answers(db, class_):
    quiz = drafts.follow_up(db, class_, "indicator_as_dora")
    editing.publish(db, quiz)
    student = learners.ensure_guest(db, "student")
    for predicted_answers in (False, True, False):
        sat = sitting.begin(db, quiz, student, 1)
        issued = sitting.next_question(db, quiz, sat)
        drill = load_drill(issued.question)
        predicted = next(iter(drill.predicted_answers_of("indicator_as_dora")))
        verdict = grade(drill, {**drill.the_key, **(predicted.answer if predicted_answers else {})})
        verdict = verdict._replace(causes=(predicted,) if predicted_answers else ())
        sitting.answer(db, quiz, sat, issued, verdict)
    work = class_work(db, quiz, [student])[student]
    assert (work.counted.marks, work.score, work.out_of, work.status) == ("101", 2, 6, "begun")
    assert sittings.summary(db, sat.id).mistakes == {"indicator_as_dora": [1]}


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.__name__)
def test_a_students_own_question_is_of_the_same_drill_game_and_level(drill):
    rules = next(rules for rules in rule_sets_for(drill.kind) if rules.game in drill.games)
    item = Item("drill", drill.kind, level=list(drill.levels)[1])
    [question] = drill_questions(item, rules, 1, Random(1))
    own = twin(question, item, Random(2))
    assert (own.kind, own.level, own.data["rules"]) == (drill.kind, item.level, rules.id)
    assert own.data != question.data
    assert own.skill is None or own.skill in load_drill(question).needs()


def test_a_students_own_question_is_not_one_that_they_have_met(class_):
    item = Item("drill", "score", level=2)
    [question] = drill_questions(item, class_.rules, 1, Random(1))
    first = twin(question, item, Random(2))
    assert twin(question, item, Random(2), {first.fingerprint}).data != first.data


def test_each_unit_has_a_ready_made_assignment(db, class_):
    course = load_course()
    for unit in (unit for unit in course.units if unit.lessons):
        draft = drafts.ready_made(db, class_, course, unit)
        lessons = [task.subject for task in draft.tasks if task.kind == "lesson"]
        assert lessons == [lesson.slug for lesson in unit.lessons]
        assert len(lessons) <= draft.length <= 30
