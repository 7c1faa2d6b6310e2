"""The score table as cards."""

from random import Random

import pytest

from tutor.drills.catalogue import all_skills, load_drill
from tutor.drills.riichi.score_table import CELLS
from tutor.learning import flashcards, reviews
from tutor.learning.mastery import DAY
from tutor.rules.games.registry import DEFAULT, PRESETS
from tutor.store import standings

TABLE = "/practice/payment/cards"
# A dealer's self-draw has only one position, so every answer after the first is a repeat.
CELL = "cell.dealer_tsumo_3_30"


def card(visitor, cell=CELL):
    return visitor.get(f"{TABLE}/study?cell={cell}")


def square(visitor, cell=CELL):
    return " ".join(visitor.get(TABLE).one(f"a[href$='={cell}']").get_text().split())


def cards_known(db):
    return standings.skills(db, 1, CELLS)


@pytest.mark.parametrize(
    ("rules", "cell", "paid"),
    [
        ("tenhou", "non_dealer_ron_1_30", "1,000"),
        ("tenhou", "non_dealer_ron_2_25", "1,600"),
        ("tenhou", "non_dealer_tsumo_2_20", "400/700"),
        ("tenhou", "non_dealer_tsumo_4_40", "2,000/4,000"),
        ("tenhou", "dealer_ron_4_30", "11,600"),
        ("m-league", "dealer_ron_4_30", "12,000"),
        ("tenhou", "dealer_tsumo_3_50", "3,200 all"),
        ("tenhou", "non_dealer_ron_haneman", "12,000"),
        ("tenhou", "non_dealer_tsumo_baiman", "4,000/8,000"),
        ("tenhou", "dealer_ron_sanbaiman", "36,000"),
        ("ema", "dealer_tsumo_yakuman", "16,000 all"),
        ("hong-kong", "dealer_ron_mangan", "12,000"),
    ],
)
def test_a_card_always_asks_for_its_own_cell(rules, cell, paid):
    topic = flashcards.deck(PRESETS[rules])[f"cell.{cell}"]
    for seed in range(20):
        assert load_drill(flashcards.card_question(topic, Random(seed))).key() == {"points": paid}


def test_the_picture_has_every_cell_that_a_hand_can_have(visitor):
    page = visitor.get("/progress").follow("Learn it as cards")
    # Ron: 3 cells at 25 fu. Self-draw: 3 at 20 fu and 2 at 25. Both: 12 more, and 5 limits.
    assert len({link["href"] for link in page.select(".score-cells a")}) == 2 * (20 + 22)
    assert not {"cell.dealer_ron_2_20", "cell.dealer_tsumo_2_25"} & CELLS.keys()
    assert visitor.get("/practice/payment").follow("Cards").path == TABLE
    assert card(visitor, "cell.dealer_ron_2_20").status == 404


def test_a_cell_fills_in_after_days_and_empties_after_a_miss(visitor, db, clock):
    assert square(visitor) == "Dealer’s tsumo, 3 han 30 fu: not met ?"
    for _ in range(6):
        card(visitor).answer(points="2000 all")
    assert square(visitor).endswith("familiar")
    for _ in range(3):
        clock.wait(cards_known(db)[CELL].due - clock.at)
        card(visitor).answer(points="2000 all")
    assert square(visitor).endswith("mastered 2,000 all")
    assert "1 of 84 cells mastered" in visitor.get("/progress").text
    assert standings.drills(db, 1)["payment", "riichi"].rung == 0
    # This answer has a named cause, which is another skill's: it is the non-dealer's payment.
    assert card(visitor).answer(points="1000/2000").one(".causes")
    assert square(visitor).endswith("shaky")
    before = cards_known(db)
    reviews.rebuild(db, 1)
    assert cards_known(db) == before
    assert list(before) == [CELL]


def test_studying_brings_new_cards_and_returns_to_a_missed_one(visitor):
    page, asked = visitor.get(TABLE).follow("Study the cards"), []
    for number in range(4):
        asked.append(page.drill.question.skill.removeprefix("cell.non_dealer_ron_"))
        page = (page.answer_rightly() if number else page.answer(points="100")).follow("Next")
    assert asked == ["1_30", "2_30", "3_30", "1_30"]


def test_continue_asks_ten_due_cards_a_day_after_the_other_reviews(visitor, clock):
    for cell in list(CELLS)[:15]:
        card(visitor, cell).answer_rightly()
    clock.wait(30 * DAY)
    page, asked = visitor.get("/continue"), []
    for _ in range(18):
        asked.append(page.drill.question.skill in CELLS)
        page = page.answer_rightly().follow("Next")
    assert (asked[0], sum(asked), asked[-1]) == (False, 10, False)
    assert "5 due" in visitor.get(TABLE).text


def test_cards_stay_out_of_the_way_of_someone_who_has_not_chosen_them(visitor, db):
    visitor.get("/practice/payment").answer_rightly()
    assert not cards_known(db)
    assert not CELLS.keys() & all_skills(DEFAULT)
    card(visitor).answer_rightly()
    assert not visitor.get("/progress").select("a[href*='cell.']")
