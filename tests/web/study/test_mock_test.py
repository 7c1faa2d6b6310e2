import pytest

from tests.drills.asking import as_typed
from tutor.drills.catalogue import MISTAKES, question_on, rule_sets_for
from tutor.learning import mock_tests
from tutor.questions.grading import grade

PASS = {"pass": "1"}


def start(visitor, **chosen):
    page = visitor.get("/practice").follow("A mock test")
    return page.press(page.one("[name=start]"), **chosen)


def mistaken(drill):
    """An answer that only one mistake gives, with that mistake."""
    for predicted in drill.predicted_answers():
        answer = {**drill.the_key, **predicted.answer}
        if None not in answer.values() and len(grade(drill, answer).causes) == 1:
            return as_typed(answer), MISTAKES[grade(drill, answer).mistakes[0]]
    return None


def test_twenty_hands_end_in_a_report(visitor, clock):
    page, made = start(visitor, rules="ema"), None
    for number in range(1, 21):
        question = page.drill.question
        assert (question.level, question.data["rules"]) == ("real", "ema")
        assert f"Question {number} of 20" in page.text
        clock.wait(number)
        if not made and (made := mistaken(page.drill)):
            page = page.answer(**made[0])
        else:
            page = page.answer_rightly()
        page = page.follow("Next" if number < 20 else "See how you did")
    assert "EMA 2025 rules 19 of 20 right 95% accuracy 10.5 s median time" in page.text
    assert page.one(".habits [id]")["id"] == f"habit-{made[1].id}"
    for link in page.select(".habits a, .skill-list a"):
        assert "rules=ema" in link["href"]
        assert visitor.get(link["href"]).status == 200
    assert f"skill={made[1].skill}" in page.one(".skill-list a")["href"]


@pytest.mark.parametrize("rules", [rules.id for rules in rule_sets_for("score")])
@pytest.mark.parametrize("knows", [True, False])
def test_every_report_leads_to_practice(visitor, monkeypatch, rules, knows):
    monkeypatch.setattr(mock_tests, "HANDS", 1)
    page = start(visitor, rules=rules)
    report = (page.answer_rightly() if knows else page.answer(**PASS)).follow("See how you did")
    assert visitor.get(report.one(".skill-list a")["href"]).drill.question.data["rules"] == rules


def test_an_answer_with_several_causes_is_named_by_the_likeliest(visitor, monkeypatch):
    monkeypatch.setattr(mock_tests, "HANDS", 1)
    # 1 han 40 fu. Several mistakes give 30, and the likeliest leaves out the closed ron.
    hand = question_on("score", {"hand": "123m567p35678s22s", "win": "4s", "flags": "riichi"})
    monkeypatch.setattr("tutor.web.study.mock_test.generate", lambda *_: hand)
    report = start(visitor).answer(han=1, fu=30, points=1000).follow("See how you did")
    assert "Perhaps you leave out the 10 fu" in report.text


def test_a_reload_a_second_tab_or_new_settings_change_nothing(visitor):
    page = start(visitor)
    address = page.response.request.full_path
    visitor.get("/settings").submit("#house-rules", kiriage="true")
    other_tab = visitor.get(address)
    assert other_tab.drill.question == page.drill.question
    assert page.answer(**PASS).verdict == other_tab.answer_rightly().verdict == "wrong"
    assert "Question 2 of 20" in visitor.get(address).text


def test_neither_a_mock_test_nor_a_sprint_gives_a_hint(visitor):
    for page in (start(visitor), visitor.get("/practice/score/sprint?start=1")):
        for shown in (page, page.answer(han="three"), page.answer(hint="1")):
            assert not shown.select("[name=hint], .hint, .links")
