from dataclasses import replace
from random import Random

import pytest
from bs4 import BeautifulSoup

from tests.drills.asking import DRILLS_BY_GAME, asked_at
from tutor.drills.catalogue import generate, load_drill, question_on
from tutor.figures.authored import read_authored
from tutor.questions.fields import ChoiceField, ChoicesField, TilePickField
from tutor.questions.grading import grade
from tutor.questions.question import Question, QuestionSpec
from tutor.rules.core.names import ChineseName, Name, listed, say
from tutor.rules.core.notation import parse_tile, parse_tiles, pictured
from tutor.web.drawing import named, words
from tutor.web.questions.cards import Card, show
from tutor.web.visitor import choose_settings


def drawn(app, text):
    """The spoken names of the tiles that a text shows, and the words left around them."""
    with app.test_request_context():
        soup = BeautifulSoup(words(text), "html.parser")
    return [tile["aria-label"] for tile in soup.select(".tile")], soup.get_text()


def test_only_the_tiles_given_to_a_sentence_are_drawn(app, monkeypatch):
    monkeypatch.undo()
    sentence = say("You have 5s to discard {tile}.", tile=parse_tile("5s"))
    assert sentence == "You have 5s to discard 5s."
    assert drawn(app, sentence) == (["5 of bamboo"], "You have 5s to discard .")


def test_a_sentence_keeps_its_tiles_inside_another(app):
    waits = listed(parse_tiles("14m"), "or")
    sentence = say("{held} waits on {waits}.", held=pictured("23m"), waits=waits)
    assert sentence == "23m waits on 1m or 4m."
    assert drawn(app, sentence)[0] == [f"{rank} of characters" for rank in (2, 3, 1, 4)]


def test_an_author_may_write_bare_mpsz(app):
    text = read_authored("In the 1920s, 7z was no 9z.")
    assert drawn(app, text) == (["red dragon"], "In the 1920s,  was no 9z.")


def test_a_stored_quiz_question_has_its_tiles_drawn(app):
    answers = [{"text": "3p", "right": True, "why": ""}, {"text": "No", "right": False, "why": ""}]
    data = {"rules": "tenhou", "prompt": "What finishes 12p?", "tiles": [], "answers": answers}
    quiz = load_drill(Question("quiz", data))
    assert drawn(app, quiz.text)[0] == ["1 of circles", "2 of circles"]
    assert drawn(app, quiz.options["1"].text)[0] == ["3 of circles"]


def test_a_sentence_that_lost_its_tiles_fails_a_test(app):
    with pytest.raises(AssertionError, match="Discard 5s"):
        drawn(app, f"Discard {parse_tile('5s')}.")


def careless_answer(drill, rng):
    """Any tile and any choice, where the question offers some."""
    answer = {}
    for field in drill.fields():
        if isinstance(field, TilePickField):
            answer[field.name] = rng.choice(rng.choice(field.rows)).plain.code
        elif isinstance(field, ChoiceField | ChoicesField):
            answer[field.name] = field.read([rng.choice([*field.options])])
    return answer


def draw_all_that_it_says(drill, rng):
    """The `app` fixture fails on any tiles that are left as mpsz."""
    card = Card(drill, "/", hints=len(drill.hints()))
    assert "data-verdict" not in show(card)[0]
    for answer in (drill.the_key, careless_answer(drill, rng)):
        assert "data-verdict" in show(replace(card, verdict=grade(drill, answer)))[0]
    for predicted in drill.predicted_answers():
        words(predicted.text)


@pytest.mark.parametrize(("kind", "rules"), DRILLS_BY_GAME.values(), ids=DRILLS_BY_GAME)
def test_a_drill_draws_the_tiles_of_all_that_it_says(app, kind, rules):
    rng, skills = Random(1), kind.skills(rules)
    # A drill with few skills has more cases in each.
    aims = [*skills.items()] * max(1, 60 // len(skills))
    with app.test_request_context(headers={"HX-Request": "true"}):
        for id, skill in aims:
            question = generate(kind.kind, rng, QuestionSpec(rules, skill.level, id))
            draw_all_that_it_says(load_drill(question), rng)


def test_so_do_its_rarer_sentences(app):
    honour_pair = {"rules": "taiwanese", "hand": "123456m789p23445s11z", "win": "6s"}
    taiwanese = load_drill(question_on("score", {**honour_pair, "discarder": "W"}))
    asked = [taiwanese, *asked_at("riichi", 5, skill="riichi.discards")]
    said = [predicted.text for drill in asked for predicted in drill.predicted_answers()]
    for phrase in ("11z is honours", "is furiten, but riichi is allowed"):
        assert drawn(app, next(text for text in said if phrase in text))[0]


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("You wait on 3s, 6s and 9s.", [",", "."]),
        ("A pair (55p) and 123m too", ["()"]),
        ("Is 1z <b>?", []),
    ],
)
def test_punctuation_stays_with_its_tiles(app, text, held):
    with app.test_request_context():
        soup = BeautifulSoup(words(read_authored(text)), "html.parser")
    assert [span.get_text() for span in soup.select(".unbroken")] == held
    assert not soup.b


def test_so_it_does_in_a_lesson(visitor):
    page = visitor.get("/learn/furiten")
    loose = [span.next_sibling for span in page.select(":not(.unbroken) > .inline")]
    assert page.select(".unbroken")
    assert [text for text in loose if str(text)[0] in ".,;:?"] == []


def test_a_name_keeps_its_language_beside_one_written_alike(app):
    with app.test_request_context():
        choose_settings({"names": "kanji"})
        drawn = [named(kind("Full flush", "", "清一色")) for kind in (Name, ChineseName)]
    assert [BeautifulSoup(html, "html.parser").span["lang"] for html in drawn] == ["ja", "zh-Hant"]
