import pytest

from tests.web.visiting import Visitor
from tutor.drills.catalogue import KINDS
from tutor.learning.mastery import DAY

PASS = {"pass": "1"}


def caption(page):
    return page.one(".question .caption").get_text()


def test_the_level_follows_the_learner_unless_it_is_fixed(visitor):
    page = visitor.get("/practice/waits")
    assert (caption(page), page.one("#level [selected]").get_text()) == (
        "Level 1",
        "Your own level",
    )
    for _ in range(6):
        page = page.answer_rightly().follow("Next")
    assert caption(page) == "Level 2 · 6 in a row"
    assert visitor.get("/practice/waits?level=1").drill.question.level == 1
    assert "Level 2" in visitor.get("/practice").one(".card:has([href$=waits])").get_text()
    assert caption(page.answer(**PASS)) == "Level 2"
    assert caption(visitor.get("/practice/waits")) == "Level 1"


def test_a_question_writes_nothing(visitor, db):
    visitor.get("/practice/waits").answer_rightly()
    version = db.execute("PRAGMA data_version").fetchone()
    for address in ("/practice/waits", "/practice/waits/set", "/continue", "/progress", "/daily"):
        assert visitor.get(address).status == 200
    assert db.execute("PRAGMA data_version").fetchone() == version


def test_an_aim_is_named_and_has_a_way_out(visitor):
    page = visitor.get("/practice/score?skill=yaku.pinfu&level=2")
    assert "One skill" in page.one(".aim").get_text()
    assert page.submit(".drill-tools form", level="3").drill.question.skill == "yaku.pinfu"
    free = page.follow("Practise everything")
    assert (free.one(".aim"), free.drill.question.skill, free.drill.question.level) == (
        None,
        None,
        2,
    )


def test_a_set_of_ten_ends_in_a_summary(visitor):
    page = visitor.get("/practice/waits").follow("Ten")
    for number in range(1, 11):
        assert caption(page) == f"Question {number} of 10"
        page = page.answer(**PASS) if number in (2, 5) else page.answer_rightly()
        page = page.follow("See how you did" if number == 10 else "Next")
    assert "8 of 10 right" in page.text
    assert "".join(mark.get_text() for mark in page.select(".marks a")) == "✓✕✓✓✕✓✓✓✓✓"
    assert page.follow("✕").verdict == "wrong"
    assert caption(page.follow("Another 10")) == "Question 1 of 10"


def test_a_set_may_have_any_length_and_aim(visitor):
    page = visitor.get("/practice/waits?skill=wait.edge&count=3")
    assert (caption(page), page.drill.question.skill) == ("Question 1 of 3", "wait.edge")


def test_a_sprint_scores_only_what_came_in_time(visitor, clock):
    page = visitor.get("/practice/waits/sprint").follow("Start the clock")
    for right in (True, True, False, True, True):
        clock.wait(20)
        page = (page.answer_rightly() if right else page.answer(**PASS)).follow("Next")
    assert page.one("[role=timer]").get_text() == "0:20"
    clock.wait(21)
    page = page.answer_rightly().follow("Next")
    assert "You scored 3 That is your best" in page.text
    assert "Your best is 3" in visitor.get("/practice/waits/sprint?level=1").text
    assert "no best score" in visitor.get("/practice/waits/sprint?level=2").text


@pytest.mark.parametrize("kind", KINDS)
def test_the_daily_question_is_everyones(app, visitor, clock, kind):
    address = f"/practice/{kind}/daily"
    first = visitor.get(address)
    clock.wait(DAY / 3)
    assert Visitor(app).get(address + "?level=5").drill.question == first.drill.question
    visitor.get(address).answer_rightly()
    assert visitor.get(address).verdict == "right"
    clock.wait(DAY / 3)
    assert visitor.get(address).verdict is None


def test_the_daily_hand_changes_each_day(visitor, clock):
    today = visitor.get("/daily").drill.question
    clock.wait(DAY)
    assert visitor.get("/daily").drill.question != today


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("waits/set?count=0", "from 1 to 50"),
        ("waits?count=many", "from 1 to 50"),
        ("waits/sprint?ends=9999999999", "not a sprint that was started here"),
        ("waits/sprint?skill=nope", "no skill"),
        ("score/set?mistake=nope", "no mistake"),
    ],
)
def test_a_bad_address_names_its_cause(visitor, address, cause):
    page = visitor.get(f"/practice/{address}")
    assert (page.status, cause in page.text) == (400, True)


def test_an_answer_seen_again_leads_back_to_its_summary(visitor):
    summary = visitor.get("/practice/tiles/set?count=1").answer_rightly().follow("See how you did")
    seen = visitor.get(summary.one(".marks a")["href"])
    assert "1 of 1 right" in seen.follow("Back to your results").text


@pytest.mark.parametrize(
    ("drill", "lesson"),
    [
        ("tiles", "suits"),
        ("calls", "chi-and-pon"),
        ("yaku?skill=yaku.pinfu", "pinfu"),
        ("draw", "exhaustive-draw"),
        ("score?rules=hong-kong", "three-faan"),
        ("score", "han-and-limits"),
    ],
)
def test_a_drill_leads_to_its_lesson(visitor, drill, lesson):
    link = visitor.get(f"/practice/{drill}").one(".untaught a")
    assert visitor.get(link["href"]).path == f"/learn/{lesson}"


def test_no_two_drills_are_offered_under_one_name(visitor):
    names = [link.get_text() for link in visitor.get("/practice").select(".drills h3 a")]
    assert len(set(names)) == len(names) > 10
