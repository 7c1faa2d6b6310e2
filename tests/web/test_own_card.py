"""An American card that a learner or a class types in."""

from random import Random

from tests.web.classroom.assigning import Room
from tutor.drills.catalogue import KINDS, rule_sets_for
from tutor.rules.scoring.cards import CARD_LIMITS

CARD = "FF 2222a 5555b 8888c X 45\nNN EE WW SS 111a 999b C 65"
HAND = "/calculator?hand=12f2222m5555p888s&win=8s"


def with_card(visitor, card=CARD, address="/settings"):
    page = visitor.get(address).submit("#rule-set form", rules="american")
    return page.submit("#own-card", card=card)


def test_a_guests_card_is_used_and_outlasts_another_game(visitor):
    assert "A typed card of 2 lines" in with_card(visitor).text
    assert "A line worth 45" in visitor.get(HAND).one("#outcome").get_text()
    for address in ("/practice/score?rules=american", "/reference/american"):
        worth = [each.get_text() for each in visitor.get(address).select(".card-lines .worth")]
        assert worth == ["X 45", "C 65"]
    visitor.get("/settings").submit("#rule-set form", rules="ema")
    page = visitor.get("/settings").submit("#rule-set form", rules="american")
    assert page.one("textarea#card").get_text() == CARD
    page.submit("#own-card", card="")
    assert "match no line" in visitor.get(HAND).text


def test_a_refused_card_is_handed_back_and_the_old_one_stays(visitor):
    with_card(visitor)
    page = with_card(visitor, f"{CARD}\nFF <b> X 25")
    assert page.status == 422
    assert "Line 3 of the card, “FF <b> X 25”" in page.one(".error").get_text()
    assert page.one("textarea#card").get_text().endswith("FF <b> X 25")
    assert "A typed card of 2 lines" in visitor.get("/settings").text


def test_the_calculator_hands_a_bad_card_back(visitor):
    page = visitor.get(f"{HAND}&rules=american&card=FF+X+25")
    assert "this has 2" in page.one(".error").get_text()
    assert page.one("details[open] textarea#card").get_text() == "FF X 25"


def test_the_largest_card_fits_a_guests_cookie_with_every_drills_choices(visitor):
    rng = Random(0)

    def row():
        singles = rng.sample([f"{n}{colour}" for n in range(1, 10) for colour in "abc"], 6)
        fours = ["".join(rng.sample("123456789FNEWS0D", 4)) + rng.choice("abc") for _ in "12"]
        return (
            f"{' '.join(rng.sample(singles + fours, 8))} {rng.choice('XC')} {rng.randint(1, 500)}"
        )

    card = "\n".join(row() for _ in range(CARD_LIMITS.lines))
    assert len(card) > 0.85 * CARD_LIMITS.characters
    assert "A typed card of 100 lines" in with_card(visitor, card).text
    for kind in KINDS:
        visitor.get(f"/practice/{kind}/choose?level=2&rules={rule_sets_for(kind)[0].id}")
    assert max(len(cookie.value) for cookie in visitor.client._cookies.values()) < 3900


def test_a_class_sets_work_on_its_card_and_the_questions_keep_it(app, db, clock):
    room = Room(app, db)
    settings = f"{room.address}/settings"
    assert with_card(room.teacher, "FF X 25", settings).status == 422
    with_card(room.teacher, CARD, settings)
    for rules in ("ema", "hong-kong", "american"):
        room.teacher.get(settings).submit("#rule-set form", rules=rules)
    room.settings(notice="Bring your card.")
    quiz = room.quiz(room.draft("jokers", level="1"))
    student = room.student()
    assert "a card of its own" in student.get(room.address).text
    assert "A typed card of 2 lines" in student.get("/settings").text
    with_card(room.teacher, "", settings)
    page = student.get(quiz).submit("main form")
    assert room.asked(page).data["card"] == CARD.replace("\n", ";")
    assert page.one(".card-lines .worth").get_text() in ("X 45", "C 65")
