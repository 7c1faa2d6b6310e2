"""What a registered game must get with no other edit. `test_toy_game.py` runs these apart."""

import pytest
from click.testing import CliRunner

from tests.course.writing import block, faults, lesson_text, write
from tests.web.visiting import Visitor
from tutor.cli.group import main
from tutor.rules import Invalid, score
from tutor.web.app import create_app

# Going out is 2 stars and the grove 3, so three players pay 50 each.
GROVE = "hand=12345678923s55z&win=4s"


def test_it_is_scored_from_python():
    assert score("12345678923s55z", win="4s", rules="toy").points == 150
    assert score("12345678923s55z", win="4s", rules="toy", options={"star": 20}).points == 300


def test_it_refuses_a_fifth_copy():
    with pytest.raises(Invalid):
        score("11111234567s55z", win="9s", rules="toy")


def test_it_is_scored_in_the_calculator(visitor):
    assert "Toy mahjong" in visitor.get("/calculator").text
    page = visitor.get(f"/calculator?rules=toy&{GROVE}")
    assert all(words in page.text for words in ("Bamboo grove", "5 stars", "150"))


def test_the_calculator_keeps_to_its_hand_size_though_it_says_pung(visitor):
    page = visitor.get("/calculator?rules=toy&hand=123m12345678923s55z&win=4s")
    assert "stars: " not in page.text
    assert "13 tiles" in page.text


def test_it_is_compared_with_the_other_games(visitor):
    page = visitor.get(f"/calculator/history?{GROVE}")
    assert all(words in page.text for words in ("Toy", "5 stars", "Hong Kong"))


def test_it_is_in_the_reference_and_the_search(visitor):
    page = visitor.get("/reference").follow("Toy")
    assert all(words in page.text for words in ("every star", "Four chows of bamboo.", "3 stars"))
    assert visitor.get("/search?q=toy").one("main a[href^='/reference/toy']")


@pytest.mark.parametrize(
    "drill",
    [
        *("tiles?", "complete?", "waits?", "score?"),
        *(f"score?level={level}&" for level in range(1, 6)),
        *("score?skill=toy.bamboo_grove&", "score?skill=toy.one_colour&"),
    ],
)
def test_it_is_drilled(visitor, drill):
    page = visitor.get(f"/practice/{drill}rules=toy")
    assert page.drill.rules.id == "toy"
    assert page.answer_rightly().verdict == "right"


@pytest.mark.parametrize(("points", "verdict"), [("150", "right"), ("60", "wrong")])
def test_a_named_hand_is_graded_by_its_rules(visitor, points, verdict):
    page = visitor.get(f"/practice/score?rules=toy&{GROVE}")
    assert page.answer(stars="5", points=points).verdict == verdict
    assert visitor.get("/progress").status == 200


def test_the_command_line_grades_its_own_count():
    asked = "grade 12345678923s55z --win 4s --rules toy --stars"
    assert CliRunner().invoke(main, f"{asked} 5").output.startswith("Right.")
    assert CliRunner().invoke(main, f"{asked} 4").output.startswith("Not quite.")


def test_a_lesson_shows_it_and_checks_its_claims(tmp_path):
    hand = "rules: toy; hand: 12345678923s55z; win: 4s; has: bamboo_grove; points: 150; stars:"
    lessons = tmp_path / "lessons"
    write(lessons, "01-trial.md", lesson_text(block("score", f"{hand} 4")))
    assert ["the rules give 5" in str(fault) for fault in faults(lessons)] == [True]

    write(lessons, "01-trial.md", lesson_text(block("score", f"{hand} 5")))
    assert faults(lessons) == []
    app = create_app(tmp_path / "data", {"TESTING": True, "CONTENT_FOLDER": lessons})
    assert "Bamboo grove" in Visitor(app).get("/learn/trial").text
