import pytest

from tutor.learning.mastery import DAY

SUITS = {"tiles.suits", "tiles.circles", "tiles.bamboo", "tiles.characters"}
# Riichi by ron is 40 fu here. An answer of 30 leaves out the 10 for a closed ron.
HAND = "/practice/score?hand=234m999p35678s22s&win=4s&flags=riichi"


@pytest.fixture
def beginner(visitor, clock):
    page = visitor.get("/learn/suits/check")
    while page.one("form.answer"):
        page = visitor.get(page.answer_rightly().one(".verdict a")["href"])
    assert page.one("[data-result=passed]")
    return visitor


def asked(page, most=12):
    skills = []
    while page.one("form.answer") and len(skills) < most:
        skills.append(page.drill.question.skill)
        page = page.visitor.get(page.answer_rightly().one(".verdict a")["href"])
    return skills, page


def test_continue_leads_a_beginner_to_the_next_lesson(beginner):
    for address in ("/practice", "/progress"):
        assert beginner.get(address).follow("Continue").path == "/learn/honours"
    assert beginner.get("/continue").follow("Next lesson").path == "/learn/honours"


def test_reviews_come_before_the_next_lesson(beginner, clock):
    clock.wait(30 * DAY)
    skills, page = asked(beginner.get("/practice").follow("Continue"))
    assert set(skills) == SUITS
    assert page.follow("Next lesson").path == "/learn/honours"


def test_more_practice_stays_within_the_lessons_done(beginner):
    beginner.get(HAND).answer(han="1", fu="30", points="1000")
    skills, _ = asked(beginner.get("/continue").follow("Practise what you know"))
    assert len(skills) == 12
    assert set(skills) == SUITS


def test_a_mistake_is_reviewed_without_its_lesson_by_one_who_can_do_the_drill(beginner):
    beginner.get(HAND).answer(han="1", fu="30", points="1000")
    beginner.get("/practice/score").answer_rightly()
    assert beginner.get("/continue").one(".caption").get_text() == "Weak spot: Closed ron (fu)"


def test_the_home_page_leads_each_kind_of_newcomer(visitor):
    home = visitor.get("/")
    assert home.follow("Start the first lesson").path == "/learn/suits"
    assert home.follow("Score a hand").drill.kind == "score"
    assert home.follow("Teach a class").path == "/classes"


def test_the_home_page_shows_what_is_next(beginner, clock):
    assert beginner.get("/").follow("Go on").path == "/learn/honours"
    clock.wait(30 * DAY)
    home = beginner.get("/")
    assert home.follow("Continue").drill.question.skill in SUITS
    assert home.follow("Go on").path == "/learn/honours"


def test_an_account_with_no_answers_is_still_shown_the_first_lesson(visitor):
    visitor.sign_up("mei")
    assert visitor.get("/").follow("Start the first lesson").path == "/learn/suits"
