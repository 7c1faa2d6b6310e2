"""Defence on the site: a learner's own deal-in, and the drill as an assignment."""

from tests.coach.test_threats import wests_turn
from tests.rules.table.script import passed, play
from tests.web.classroom.assigning import Room, begin
from tests.web.table.test_uploads import upload
from tutor.rules.logs.export import write_log


def test_a_deal_in_is_reviewed_and_then_asked_about(visitor):
    log = write_log([passed(play(wests_turn(), "W discard 4m, E ron"))])
    summary = upload(visitor, log).submit("form.seat-choice", seat="2")
    review = summary.follow("Review with the coach").path.partition("?")[0]
    steps = [visitor.get(f"{review}?seat=2&step={step}") for step in range(8)]
    assert sum(len(page.select("[data-remark=avoidable_deal_in]")) for page in steps) == 1

    page = summary.follow("Questions on your play")
    assert "East is in riichi. Which of these tiles is the safest discard?" in page.text
    verdict = page.answer(discard="7s")
    assert verdict.one("[data-verdict]")["data-verdict"] == "right"
    assert len(verdict.select(".showdown .hand .tile")) == 13


def test_the_drill_can_be_assigned(app, db):
    room = Room(app, db)
    page = begin(room.student(), room.quiz(room.draft("safety")))
    assert page.select(".threat")
    assert not page.select(".showdown")
    assert room.asked(page).kind == "safety"
