from random import Random

import pytest

from tests.course.writing import TERMS, block, course_of, lesson_text, write
from tests.drills.asking import as_typed
from tests.web.visiting import Visitor, drill_of
from tutor.course.context import Context
from tutor.course.library import load_course
from tutor.course.questions import check_questions
from tutor.rules.games.registry import DEFAULT
from tutor.store import lessons
from tutor.web.course.lesson_text import lesson_html

COURSE = load_course()
FOUR_QUESTIONS = block("exercise", "drill: waits; shape: edge; count: 4")
OPEN_TANYAO = "hand: 234m567p22s34s; melds: pon:888m; win: 5s; yaku: tanyao"


@pytest.fixture
def teach(app, tmp_path, visitor):
    """Adds a teacher's lesson, and opens it."""

    def add(*parts, **more):
        write(tmp_path, "lessons/glossary/terms.md", TERMS)
        write(tmp_path, "lessons/trial.md", lesson_text(*parts, **more))
        app.config["CONTENT_FOLDER"] = tmp_path / "lessons"
        return visitor.get("/learn/trial")

    return add


def reply(page, right=True):
    """Answers the last question on the page, which in a lesson is the check's."""
    form = page.select("form.answer")[-1]
    form["id"] = "last"
    key = as_typed(drill_of(form.select_one("[name=ticket]")["value"]).the_key)
    return page.submit("#last", **(key if right else {"pass": "1"}))


def go_through(page, wrong=()):
    for n in range(30):
        if not page.one("form.answer"):
            break
        page = page.visitor.get(reply(page, n not in wrong).one("[data-start]")["href"])
    return page


def state(visitor, slug):
    return visitor.get("/learn").one(f".path li:has(a[href='/learn/{slug}'])")["data-state"]


def choose(visitor, **settings):
    with visitor.client.session_transaction() as session:
        session["settings"] = settings


def test_every_lessons_check_can_be_completed(visitor):
    for lesson in COURSE.lessons.values():
        page = visitor.get(lesson.address)
        assert not page.select(".prose .error"), lesson.slug
        assert go_through(page).one("[data-result=passed]"), lesson.slug
    assert "You have done every lesson" in visitor.get("/learn").text


@pytest.mark.parametrize("slug", ["abortive-draws", "nagashi-mangan"])
@pytest.mark.parametrize(
    "settings",
    [
        {"rules": "ema"},
        {"rules": "tenhou", "options": {"abortive_draws": False, "nagashi_mangan": False}},
    ],
)
def test_a_lesson_on_a_rule_that_the_learner_lacks_can_be_completed(visitor, slug, settings):
    choose(visitor, **settings)
    page = visitor.get(f"/learn/{slug}")
    assert "set under rules that" in " ".join(page.text.split())
    assert go_through(page).one("[data-result=passed]")
    assert state(visitor, slug) == "done"


def test_every_lesson_can_be_read_under_any_mix_of_options(app):
    rng = Random(5)
    with app.test_request_context():
        for lesson in COURSE.lessons.values():
            mix = {id: rng.choice([*each.choices]) for id, each in DEFAULT.options().items()}
            context = Context(lesson, lesson.rules_for(DEFAULT.with_options(mix)))
            html = lesson_html(COURSE, context, rng.choice(["romaji", "kanji"]))
            assert 'class="error"' not in html, (lesson.slug, mix)
            assert "{{" not in html, (lesson.slug, mix)
            assert check_questions(context, "seed")


@pytest.mark.parametrize(("wrong", "result"), [((2,), "passed"), ((0, 3), "failed")])
def test_three_of_four_completes_a_lesson_and_starts_its_skills(teach, db, wrong, result):
    page = go_through(teach("Words.", "skills: yaku.ittsu\n", FOUR_QUESTIONS), wrong)
    passed = result == "passed"
    assert page.one("[data-result]")["data-result"] == result
    assert (state(page.visitor, "trial") == "done") == passed
    assert ("yaku.ittsu" in "\n".join(db.conn.iterdump())) == passed


def test_a_failed_check_offers_fresh_questions(teach):
    lesson = teach("Words.", check=FOUR_QUESTIONS)
    again = go_through(lesson, wrong=range(4)).follow("Try again")
    assert "Question 1 of 4" in again.text
    assert again.one("form.answer")["action"] != lesson.one("form.answer")["action"]
    assert go_through(again).one("[data-result=passed]")


def test_the_last_answer_completes_the_lesson_without_another_click(teach, visitor):
    reply(teach("Words."))
    assert state(visitor, "trial") == "done"


def test_a_question_of_a_check_gets_one_answer(teach, visitor):
    lesson = teach("Words.", check=FOUR_QUESTIONS)
    reloaded = visitor.get(lesson.one("form.answer")["action"])
    assert reloaded.drill.question == lesson.drill.question
    assert reply(lesson, right=False).verdict == "wrong"
    assert reply(reloaded).verdict == "wrong"
    assert "Question 2 of 4" in visitor.get(lesson.one("form.answer")["action"]).text


def test_an_exercise_leads_to_another_and_back_to_its_place(teach):
    lesson = teach(block("exercise", "drill: waits; shape: edge"))
    unreadable = lesson.answer(waits="8z")
    answered = unreadable.answer_rightly()
    assert (unreadable.status, answered.verdict) == (422, "right")
    assert "wait.edge" in answered.follow("Another").drill.needs()
    assert answered.one(".page-head a")["href"] == "/learn/trial#at-5"
    assert lesson.one("#at-5 .question")


def test_a_scene_leads_to_the_table_and_back_to_its_place(teach):
    page = teach(block("scene", "name: first-win")).follow("Play this scene")
    for move in ("discard 4z", "discard 2p", "ron"):
        page = page.submit("form.own", do=move)
    assert page.one(".say a")["href"] == "/learn/trial#scene-first-win"
    assert page.follow("Back to the lesson").one("#scene-first-win .badge").text == "Done"


def test_a_quiz_is_shuffled_and_gives_each_reason(teach, visitor):
    answers = "right: a; why: Aye.; right: b; why: Bee.; wrong: c; why: Sea."
    lesson = teach(block("quiz", f"prompt: Which?; tiles: 12p 3s; {answers}"))
    orders = {str(visitor.get("/learn/trial/exercise/5").drill.options) for _ in range(12)}
    assert len(orders) > 1
    assert "Aye." not in lesson.text
    half = lesson.answer(answer=lesson.drill.right[0])
    assert half.verdict == "wrong"
    assert all(reason in half.text for reason in ("Aye.", "Bee.", "Sea."))
    assert visitor.get("/learn/trial").answer_rightly().verdict == "right"
    assert visitor.get("/practice/quiz").status == 404


def test_a_lesson_follows_the_learners_rules(teach, visitor):
    body = "Pay {{payment 4 30}}.\n::: if kiriage\nRounded.\n:::\n"
    page = teach(body + block("differences", "option: kiriage"))
    assert ("Pay 7,700" in page.text, "Rounded." in page.text) == (True, False)
    assert "Tenhou" in page.one(".marked").text
    choose(visitor, rules="wrc")
    page = visitor.get("/learn/trial")
    assert "Pay 8,000. Rounded." in page.text
    assert "WRC" in page.one(".marked").text


def test_a_claim_that_the_learners_options_break_falls_back_and_says_so(teach, visitor):
    choose(visitor, rules="tenhou", options={"open_tanyao": False})
    page = teach(block("score", OPEN_TANYAO))
    assert page.one("[data-line=tanyao]")
    assert "Shown under the usual Tenhou rules" in page.text


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ("english", "A side wait or flank is an all simples."),
        ("romaji", "An ashimachi or flank is a tanyao."),
        ("kanji", "A 足待ち or flank is a 断幺九."),
    ],
)
def test_terms_and_names_follow_the_learners_spelling(teach, visitor, names, shown):
    choose(visitor, names=names)
    page = teach("A {side wait} or {flank = side wait} is a {{name tanyao}}.")
    for meaning in page.select(".meaning"):
        assert "A wait such as" in meaning.extract().text
    assert page.one(".prose p").text == shown


@pytest.mark.parametrize(
    "text", ["<script>alert(1)</script>", "<div>\n\n<img src=x>", "[a](javascript:alert(1))"]
)
def test_html_stays_text(teach, text):
    line = text.replace("\n", "")
    page = teach(f"{text}\n\n## {line}\n::: tip {line}\n:::\n```tiles\nrun: 1m | {line}\n```")
    assert not page.select(".prose :is(script, img, a[href], p > div)")


def test_the_path_goes_on_from_the_lesson_last_passed(app, tmp_path, visitor):
    for name in "abc":
        write(tmp_path, f"lessons/{name}.md", lesson_text("Words."))
    app.config["CONTENT_FOLDER"] = tmp_path / "lessons"
    assert state(visitor, next(iter(COURSE.lessons))) == "next"
    reply(visitor.get("/learn/b"))
    assert [state(visitor, name) for name in "abc"] == ["ahead", "done", "next"]


def test_the_placement_quiz_offers_to_skip_the_units_answered_rightly(visitor):
    result = go_through(visitor.get("/learn/placement"), wrong=range(5, 30))
    ticked = [box["value"] for box in result.select("[name=unit][checked]")]
    assert ticked == ["tiles", "playing", "waits"]
    result.submit()
    assert state(visitor, "wait-shapes") == "skipped"
    go_through(visitor.get("/learn/wait-shapes"))
    result.submit()
    assert state(visitor, "wait-shapes") == "done"


@pytest.mark.parametrize(
    "address", ["nothing", "nothing/check", "wait-shapes/exercise/1", "wait-shapes/check/short"]
)
def test_no_such_lesson(visitor, address):
    assert visitor.get(f"/learn/{address}").status == 404


def test_a_lesson_passed_as_a_guest_and_on_an_account_survives_logging_in(teach, app, visitor):
    login = {"username": "aiko", "password": "three dragons"}
    reply(teach("Words."))
    visitor.get("/signup").submit(**login)
    guest = Visitor(app)
    reply(guest.get("/learn/trial"))
    go_through(guest.get("/learn/wait-shapes"))
    guest.get("/login").submit(**login)
    assert [state(visitor, slug) for slug in ("trial", "wait-shapes")] == ["done", "done"]


def test_a_diagnosed_mistake_leads_to_the_paragraph_that_teaches_it(visitor, tmp_path, monkeypatch):
    write(tmp_path, "lessons/trial.md", lesson_text("One.\n\n{teaches: closed_ron_fu} Add ten."))
    course = course_of(tmp_path / "lessons")
    monkeypatch.setattr("tutor.web.course.learn.load_course", lambda _: course)
    # Pinfu by ron is 30 fu, and 20 without the 10 for a closed ron.
    hand = "/practice/score?hand=234m567p34678s22s&win=5s&ask=fu"
    link = visitor.get(hand).answer(fu=20).one("[data-mistake=closed_ron_fu] .taught")["href"]
    assert link == "/learn/trial#closed_ron_fu"
    assert visitor.get(link).one("#closed_ron_fu").parent.text.strip() == "Add ten."


@pytest.mark.parametrize(
    ("slug", "last_text", "shown"),
    [
        ("settlement", "so far −126", ["so far −220", "so far +160", "so far +186"]),
        ("exhaustive-draw", "3,000 in all", ["+1,000", "+1,000", "+1,000", "−3,000"]),
        ("three-players", "You collect 6,000", ["4,000", "2,000", "2,000 lost"]),
    ],
)
def test_a_picture_of_payments_shows_the_rules_amounts(visitor, slug, last_text, shown):
    frames = visitor.get(f"/learn/{slug}").select(".picture figure > svg")
    texts = [[text.text for text in frame.select("text")] for frame in frames]
    *_, last = (frame for frame in texts if frame[-1] == last_text)
    assert [text for text in last if text in shown] == shown


def test_a_chinese_name_is_marked_as_chinese(teach, visitor):
    choose(visitor, names="kanji")
    page = teach("It is {{name zi_mo}}.", "rules: hong-kong\n")
    name = page.one(".prose p [lang]")
    assert (name.text, name["lang"]) == ("自摸", "zh-Hant")


def test_a_finished_unit_is_marked_and_the_next_one_is_open(visitor, db):
    visitor.sign_up("Aiko")
    for lesson in load_course().units[0].lessons:
        lessons.mark_done(db, 1, lesson.slug, lessons.LessonDone(0, "check"))
    units = visitor.get("/learn").select(".unit")
    assert [n for n, unit in enumerate(units) if "Finished" in unit.summary.text] == [0]
    assert [n for n, unit in enumerate(units) if unit.has_attr("open")] == [1]
