"""The table, the coach and the review in every game but four-player riichi."""

import random
import re

import pytest

from tests.coach.test_claims import careless
from tests.web.table.test_play import send, sitting
from tutor.play import playing
from tutor.rules.games.registry import DEFAULT, games, preset
from tutor.rules.play.play_rules import is_playable
from tutor.rules.table.bots import choose
from tutor.rules.table.game import Game, Length
from tutor.rules.table.scene import Scene
from tutor.rules.table.view import view

OTHER_GAMES = [each for each in games().values() if is_playable(each) and each is not DEFAULT]
HONG_KONG, TAIWANESE, CLASSICAL = map(preset, ("hong-kong", "taiwanese", "early-classical"))
# Every hand is given, so that no flower in the deal takes East's replacement.
A_FLOWER_AND_A_WIN = Scene(
    {
        "E": "123m456p789s222s777z5m",
        "S": "11144m147p1469s1234z",
        "W": "2299m22588p3578s123z",
        "N": "3467m33699p1346s456z",
    },
    {"E": "3f"},
    replacements="5m",
)
_RIICHI_WORDS = "dora|riichi|furiten|deposits?|counters?|honba|shanten"
_JAPANESE_WORDS = "ron|tsumo|chi|pon|kans?|yaku|tenpai|han|fu"
FOREIGN = {
    "early-classical": f"{_RIICHI_WORDS}|{_JAPANESE_WORDS}|flowers?",
    "hong-kong": f"{_RIICHI_WORDS}|{_JAPANESE_WORDS}",
    "taiwanese": f"{_RIICHI_WORDS}|{_JAPANESE_WORDS}|faan",
    "older-japanese": f"{_RIICHI_WORDS}|chow|pung|kong",
    "tenhou-3p": "chow|pung|kong|faan",
}


@pytest.fixture
def seat(visitor, db):
    """Puts the learner in East's seat at a table of the test's choosing."""

    def seat(rules, scene=None, length=Length.HAND, seed="a-seed", words="all"):
        with visitor.client.session_transaction() as session:
            session["words"] = words
        page = visitor.get(f"/play?rules={rules.id}").submit(length=length.value)
        saved = sitting(db).saved
        with db.conn:
            db.execute("UPDATE games SET player = 0")
        game = Game.start(rules, seed, length, scene).play_bots([0])
        playing.store(db, saved.id, saved.step, game, 0)
        return visitor.get(page.path)

    return seat


def check_words(page, rules):
    """A screen reader's labels count as text. A pattern's Chinese name may spell anything."""
    assert page.status == 200
    [body] = page.select("body")
    for chinese in body.select("[lang^=zh]"):
        chinese.decompose()
    labels = [each[name] for name in ("aria-label", "title") for each in body.select(f"[{name}]")]
    text = " ".join([body.get_text(" "), *labels])
    assert not re.findall(rf".{{0,40}}\b(?:{FOREIGN[rules.id]})\b.{{0,40}}", text, re.IGNORECASE)


@pytest.mark.parametrize("words", ["all", "met"])
@pytest.mark.parametrize("rules", OTHER_GAMES, ids=lambda rules: rules.id)
def test_a_game_is_played_and_reviewed_in_its_own_words(seat, visitor, db, rules, words):
    with visitor.client.session_transaction() as session:
        session["settings"] = {"rules": rules.id}
    check_words(visitor.get("/play"), rules)
    length = Length.EAST if words == "all" else Length.HAND
    page, rng = seat(rules, length=length, words=words), random.Random(1)
    while True:
        check_words(page, rules)
        game = sitting(db).game
        seen = view(game.table, 0)
        if seen.outcome:
            check_words(visitor.get(f"{page.path}?score=1"), rules)
            check_words(visitor.get(f"{page.path}?scored=1"), rules)
            if game.over:
                break
            page = send(page, "next_hand")
            continue
        move = (careless(seen, rng) if len(game.tables) % 2 else choose(seen)).words
        if (page := send(page, move)).select("[name=sure]"):
            check_words(page, rules)
            page = send(page, move, sure=move)
    address = page.path
    summary = send(page, "finish")
    check_words(summary, rules)
    has_log = rules.game == "three_player"
    assert ("Download as mjai" in summary.text) == has_log
    assert visitor.get(f"{address}/log.jsonl").status == (200 if has_log else 404)
    for step in (*range(0, 120, 9), -1):
        check_words(visitor.get(f"{address}/review?step={step}&scored=1"), rules)
    for more in (f"{address}/questions", f"{address}/questions?kind=waits", "/play/questions"):
        check_words(visitor.get(more), rules)


def test_play_deals_the_learners_own_game_with_their_options(visitor, db):
    with visitor.client.session_transaction() as session:
        session["settings"] = {"rules": "hong-kong", "options": {"minimum": 1}}
    visitor.get("/play").submit(length="hand")
    assert sitting(db).game.table.rules == HONG_KONG.with_options({"minimum": 1})


def test_a_game_with_no_table_says_so(visitor, db):
    assert "cannot be played at this table" in visitor.get("/play?rules=american").text
    refused = visitor.get("/play").submit(length="hand", rules="american")
    assert (refused.status, "cannot be played" in refused.text) == (400, True)
    assert db.table("games").count == 0


def test_two_faan_are_not_enough_and_the_coach_says_why(seat):
    # Red dragons and a self-draw: 2 faan.
    page = seat(HONG_KONG, Scene({"E": "123m456p789s5m pung:777z"}, {"E": "5m"}))
    [why] = page.select("[data-remark=below_minimum]")
    assert "it has 2 faan toward the minimum, and a win needs 3" in why.get_text()
    assert not page.select("button[value=tsumo]")


def test_a_taiwanese_win_slides_into_five_sets_and_flowers_are_shown(seat):
    page = seat(TAIWANESE, A_FLOWER_AND_A_WIN)
    assert len(page.select("button.held")) == 17
    assert len(page.select(".place.bottom .set-aside .tile")) == 1
    assert "Our ruling" in page.select("[data-keep=rulings]")[0].get_text()
    page = send(page, "tsumo")
    labels = [label.get_text() for label in page.select(".winning-hand small")]
    assert labels == ["set"] * 5 + ["pair"]
    assert "Five sets and a pair" in page.text


@pytest.mark.parametrize(
    ("rules", "hand", "said"),
    [
        (CLASSICAL, "147m258p369s1234z", "You win at once, with the tiles as dealt"),
        (TAIWANESE, "12345678f", "You win at once, with 8 flowers"),
        (HONG_KONG.with_options({"flower_wins": True}), "12345678f", "at once, with 8 flowers"),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_an_instant_win_has_no_groups_and_can_be_scored_and_reviewed(
    seat, visitor, rules, hand, said
):
    flowers = hand.endswith("f")
    page = seat(
        rules, Scene(draws={"E": "1f"}, replacements="2345678f") if flowers else Scene({"E": hand})
    )
    assert said in page.text
    assert not page.select(".winning-hand")
    assert visitor.get(f"{page.path}?score=1").select(".question")
    address, page = page.path, visitor.get(f"{page.path}?scored=1")
    assert page.select(".ending .gained")
    send(page, "finish")
    assert said in visitor.get(f"{address}/review?step=-1").text


def test_all_four_classical_hands_are_shown_and_may_be_settled_first(seat, visitor, db):
    page = send(seat(CLASSICAL, Scene({"E": "123m456p789s222s5m"}, {"E": "5m"})), "tsumo")
    assert len(page.select(".rack [aria-label=Hand]")) == 3
    assert "Settle it yourself" in page.text
    assert not page.select(".ending .gained")
    card = visitor.get(f"{page.path}?score=1")
    assert len(card.select(".question input[name^=net_], .question input[name^=value_]")) == 8
    assert visitor.get(f"{page.path}?scored=1").select(".ending .gained")


def test_the_footer_lists_the_patterns_of_the_game_on_the_page(seat, visitor):
    def listing(page):
        link = page.select("footer a")[2]
        return link.text, link["href"]

    # Hong Kong has no yaku, and this visitor's own game is still riichi.
    for page in (visitor.get("/play?rules=hong-kong"), seat(HONG_KONG)):
        assert listing(page) == ("All the patterns", "/reference/hong-kong")
    assert listing(visitor.get("/play")) == ("All the yaku", "/reference/yaku")
