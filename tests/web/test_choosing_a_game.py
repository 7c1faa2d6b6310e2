"""The home page asks which game, and the rest of the site follows the answer."""

import re

import pytest

from tests.course.test_first_words import sentences
from tests.web.table.test_other_tables import FOREIGN
from tutor.course.context import Context
from tutor.course.library import load_course
from tutor.course.questions import check_questions
from tutor.drills.catalogue import load_drill
from tutor.rules.games.registry import PRESETS, games
from tutor.store import assignments

COURSE = load_course()
LACKED = {
    **FOREIGN,
    # The shared lesson on honours says to leave the flowers in the box.
    "early-classical": FOREIGN["early-classical"].removesuffix("|flowers?"),
    "american": f"{FOREIGN['hong-kong']}|faan",
}
# Three-player riichi takes riichi's course, so it lacks none of its words.
OWN_COURSES = [each for each in games().values() if each.id in LACKED and len(each.seats) == 4]
# These set the older Japanese game beside riichi, or say that riichi and dora are its options.
COMPARING = {"journey-to-japan", "older-yaku", "older-big-hands", "older-fu", "then-and-now"}


def choose(visitor, game):
    return visitor.get("/").submit("#game", game=game)


def foreign_words(rules, text):
    return set(re.findall(rf"\b(?:{LACKED[rules.id]})\b(?!-clockwise)", text, re.IGNORECASE))


def wording(drill):
    """A diagnosis is left out, since a wrong answer may come from riichi's rule, and says so."""
    shown = [drill.figures(), drill.fields(), drill.hints(), drill.revealed(), drill.explain({})]
    return sentences([drill.text, *shown])


def test_choosing_sets_the_rules_and_keeps_those_of_the_same_game(visitor):
    visitor.get("/settings").submit(rules="ema")
    choose(visitor, "riichi")
    assert "EMA" in visitor.get("/learn/suits").one(".lesson-facts").text
    home = choose(visitor, "hong_kong")
    assert home.one("#game [aria-pressed=true]").text == "Hong Kong"
    assert home.one("main .button")["href"] == "/play/scenes/first-hand-hong-kong"
    assert "Hong Kong" in visitor.get("/learn/suits").one(".lesson-facts").text


def test_an_unknown_game_changes_nothing(visitor):
    refused = choose(visitor, "chess")
    assert (refused.status, "no such game" in refused.text) == (400, True)
    assert visitor.get("/").one("#game [aria-pressed=true]").text == "Riichi"


@pytest.mark.parametrize("game", games())
def test_every_games_pages_open(visitor, game):
    assert choose(visitor, game).status == 200
    for address in (
        "/learn",
        "/practice",
        "/reference/cheat-sheet",
        "/learn/placement",
        "/continue",
    ):
        assert visitor.get(address).status == 200, address
    assert visitor.get("/learn").one("a[href='/learn/origins']")


@pytest.mark.parametrize("rules", OWN_COURSES, ids=lambda rules: rules.id)
def test_a_path_shows_no_word_that_its_game_lacks(visitor, rules):
    home = choose(visitor, rules.game)
    home.one("#game").decompose()
    said = {"/": home.text, "/learn": visitor.get("/learn").one(".track").get_text(" ")}
    said |= {address: visitor.get(address).text for address in ("/practice", "/learn/placement")}
    for lesson in COURSE.path(rules):
        if lesson.slug not in COMPARING:
            page = visitor.get(lesson.address)
            assert not page.one(".prose .error"), lesson.slug
            asked = check_questions(Context(lesson, lesson.rules_for(rules)), "seed")
            check = [text for question in asked for text in wording(load_drill(question))]
            said[lesson.slug] = " ".join([page.one(".lesson").get_text(" "), *check])
    if rules.words.has_japanese_names:
        # These too come from the lessons that compare.
        del said["/learn"], said["/learn/placement"]
    found = {where: foreign_words(rules, text) for where, text in said.items()}
    assert {where: words for where, words in found.items() if words} == {}


def test_a_shared_lesson_has_the_games_words_and_numbers(visitor):
    assert "is four sets" in visitor.get("/learn/a-complete-hand").text
    choose(visitor, "taiwanese")
    page = visitor.get("/learn/a-complete-hand")
    assert "five sets" in page.text.lower()
    assert not re.search("fourteen|thirteen tiles|triplet|sequence", page.text)
    assert "fourteen-tiles-taiwanese" in page.one(".scene-link a")["href"]
    assert page.one("[rel=next]")["href"] == "/learn/the-table"


def test_hong_kongs_terms_are_in_cantonese_and_marked_as_chinese(visitor):
    choose(visitor, "hong_kong")
    for address in ("/learn/sets-and-pairs", "/learn/cantonese-words"):
        page = visitor.get(address)
        assert "碰" in [each.text for each in page.select("[lang=zh-Hant]")]
        assert not page.select("[lang=ja]")
    assert visitor.get("/glossary").one("#winning [lang=zh-Hant]").text == "食糊"


def test_the_cheat_sheet_is_the_games_own(visitor):
    choose(visitor, "hong_kong")
    sheet = visitor.get("/reference/cheat-sheet")
    assert sheet.one("h1").text.startswith("Hong Kong cheat sheet")
    assert "Mixed One Suit" in sheet.text
    assert not foreign_words(PRESETS["hong-kong"], sheet.text)


def test_placement_skips_the_games_own_units(visitor):
    choose(visitor, "hong_kong")
    page = visitor.get("/learn/placement")
    while page.one("form.answer"):
        page = visitor.get(page.answer_rightly().one(".verdict a")["href"])
    ticked = [box["value"] for box in page.select("[name=unit][checked]")]
    assert ticked == ["tiles", "playing", "claiming", "hong-kong"]
    learn = page.submit(unit=ticked[:3])
    assert learn.one("#up-next").text == "Three faan to win"
    assert visitor.get("/practice").one(".starts a[href='/learn/three-faan']")
    choose(visitor, "riichi")
    assert visitor.get("/learn").one("#up-next").text == COURSE.lessons["two-special-hands"].title


def test_a_classs_ready_made_work_and_plan_follow_its_game(teacher, db):
    room = teacher.get("/classes/new").submit(name="Club", rules="hong-kong").path
    ticked = teacher.get(f"{room}/plans/new").select("[name=units][checked]")
    assert [box["value"] for box in ticked] == ["tiles", "playing", "claiming", "hong-kong"]
    teacher.get(f"{room}/assignments/new").submit("#units", unit="tiles")
    [made] = assignments.of_class(db, 1)
    subjects = {item.subject for item in made.items.values()}
    assert "fourteen-tiles-hong-kong" in subjects
    assert "two-special-hands" not in subjects


def test_a_lesson_for_four_says_so_to_a_learner_of_three_players(visitor):
    assert not visitor.get("/learn/chi-and-pon").select("[data-other-table]")
    assert "learn three-player riichi in" in " ".join(choose(visitor, "three_player").text.split())
    assert visitor.get("/learn/chi-and-pon").one("[data-other-table] a[href$='/tenhou-3p']")
    assert not visitor.get("/learn/the-short-set").select("[data-other-table]")


def test_an_american_learner_is_told_the_size_of_their_own_set(visitor):
    choose(visitor, "american")
    assert "eight jokers, which makes 152" in visitor.get("/learn/honours").text


def test_the_calculator_takes_a_taiwanese_base_and_rate_from_its_address(visitor):
    hand = "rules=taiwanese&hand=123456m23478p67899s&win=9p"
    assert "300 + 3 tai × 100" in visitor.get(f"/calculator?{hand}&base=300&rate=100").text
