import gzip
import json
import re
from io import BytesIO

import pytest

from tests.web.visiting import Visitor
from tutor.coach.refusals import SKILLS
from tutor.coach.scoresheet import status_sentences
from tutor.course.checking import known_skills
from tutor.course.scenes import all_scenes, scenes_for
from tutor.play import playing
from tutor.rules.games.registry import DEFAULT
from tutor.rules.games.riichi.presets import TENHOU, WRC
from tutor.rules.logs.export import write_log
from tutor.rules.logs.replay import replay
from tutor.rules.play.actions import read_action
from tutor.rules.table.bots import choose, passive
from tutor.rules.table.game import Game, Length
from tutor.rules.table.scene import Scene
from tutor.rules.table.view import view
from tutor.store import games, learner_data, scenes

READY = "234m567p777z99m23s"


def count(db, table):
    return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def sitting(db):
    return playing.resume(db, games.of_learner(db, 1)[0])


def send(page, move, **more):
    return page.submit("form.own", do=move, **more)


@pytest.fixture(autouse=True)
def all_words(visitor):
    """These tests are of the coach's full wording. `test_first_steps.py` has the plain one."""
    with visitor.client.session_transaction() as session:
        session["words"] = "all"


@pytest.fixture
def deal(visitor, db):
    """Starts a game, and puts the learner in East's seat at a table of the test's choosing."""

    def deal(scene=None, length=Length.HAND, seed="a-secret-seed"):
        page = visitor.get("/play").submit(length=length.value)
        saved = sitting(db).saved
        with db.conn:
            db.execute("UPDATE games SET player = 0")
        playing.store(db, saved.id, saved.step, Game.start(TENHOU, seed, length, scene), 0)
        return visitor.get(page.path)

    return deal


def to_the_end(page, db):
    while not (seen := view(sitting(db).game.table, 0)).outcome:
        page = send(page, choose(seen).words, sure=choose(seen).words)
    return page


def test_looking_stores_nothing(visitor, db):
    assert len(visitor.get("/play").select(".scene-card")) == len(scenes_for(DEFAULT))
    assert visitor.get("/play/scenes/kan").status == 200
    assert count(db, "learners") == count(db, "games") == 0


def test_a_start_sent_twice_deals_one_game(visitor, db):
    lobby = visitor.get("/play")
    assert lobby.submit(length="east").path == lobby.submit(length="east").path
    assert count(db, "games") == 1


def test_a_move_sent_twice_is_played_once_and_can_be_taken_back(deal, visitor, db):
    page = deal(Scene({"E": "11199m147p258s12z"}, {"E": "9p"}))
    send(page, "discard 1m")
    after = sitting(db).game
    page = send(page, "discard 1m")
    assert sitting(db).game == after
    playing._cache.clear()
    assert visitor.get(page.path).text == page.text
    assert len(send(page, "take_back").select("button.held")) == 14
    assert sitting(db).game.actions == ()


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("discard 1s", "among your concealed tiles"),
        ("tsumo", "not complete"),
        ("next_hand", "not over yet"),
        ("pon 11m", "no other player's tile"),
        ("dance", "is no action"),
        ("discard 99x", "x"),
    ],
)
def test_a_bad_move_gets_its_reason(deal, db, move, words):
    page = send(deal(Scene({"E": "11199m147p258s12z"}, {"E": "9p"})), move)
    assert page.status in (200, 400)
    assert words in page.text
    assert sitting(db).game.actions == ()


def test_the_page_is_the_same_whatever_the_hidden_tiles(deal):
    def table(seed):
        page = deal(Scene({"E": READY}, {"E": "4z"}, dora="1p"), seed=seed)
        assert seed not in page.response.text
        return re.sub(r'games/\w+|name="csrf_token" value="[^"]+"', "", page.response.text)

    assert table("one-seed") == table("another-seed")


def test_no_hidden_tile_is_sent_in_a_whole_hand(deal, db):
    page = deal()
    while not (seen := view(sitting(db).game.table, 0)).outcome:
        for advice in page.select(".outlook, .why-not, .say"):
            advice.decompose()
        drawn = {use["href"].partition("#")[2][:2] for use in page.select("#table use")}
        assert drawn - {"ba"} <= {tile.code for tile in seen.seen}
        assert not page.select(".rack svg")
        page = send(page, choose(seen).words, sure=choose(seen).words)


def test_an_unfinished_game_cannot_be_read_by_the_back_door(deal, visitor, db):
    path = send(deal(Scene({"E": READY}, {"E": "4z"})), "discard 4z").path
    for part in ("log.jsonl", "review", "questions", "summary"):
        assert visitor.get(f"{path}/{part}").status == 409
    data = json.dumps(learner_data.export(db, 1))
    assert "One hand" in data
    assert "a-secret-seed" not in data
    assert "discard" not in data


def test_only_its_owner_sees_a_game(deal, app, db):
    path, other = deal().path, Visitor(app)
    token = other.get("/play").one("[name=csrf_token]")["value"]
    for part in ("", "/log.jsonl", "/review"):
        assert other.get(path + part).status == 404
    for part in ("", "/delete"):
        assert other.post(path + part, data={"csrf_token": token}).status == 404
    assert count(db, "games") == 1


def test_the_coach_warns_unless_it_is_off(deal, db):
    page = deal(Scene({"E": READY}, {"E": "4s"}))
    assert page.one(".outlook")
    warned = send(page, "discard 4s")
    assert warned.one("[data-remark=declined_tsumo]")
    assert sitting(db).game.actions == ()
    quiet = page.submit("form.toolbar", coach="off")
    assert not quiet.one(".outlook")
    assert quiet.one(".why-not")
    send(quiet, "discard 4s")
    assert sitting(db).game.actions


def test_a_win_can_be_scored_once_before_its_points_are_shown(deal, db):
    page = send(deal(Scene({"E": READY}, {"E": "4s"})), "tsumo")  # tenhou: 16,000 from each
    assert "You win by tsumo" in page.text
    assert not re.search("48,000|73,000|9,000", page.text)
    card = page.follow("Score it yourself")
    assert card.answer(han="13", points="16000 all").verdict == "right"
    card.answer(han="13", points="16000 all")
    assert count(db, "attempts") == 1
    assert "+48,000 73,000" in page.follow("Show the score").text


def test_a_game_ends_with_standings_a_review_and_a_log(deal, visitor, db):
    page = to_the_end(deal(length=Length.EAST), db)
    page = send(page, "next_hand")
    assert page.one("[value=take_back]").has_attr("disabled")
    saved, game, _ = sitting(db)
    while not (game := game.play_bots()).over:
        game = game.play(read_action("0 next_hand"))
    playing.store(db, saved.id, saved.step, game, 0)
    summary = send(visitor.get(page.path), "finish")
    assert len(summary.select(".podium li")) == 4
    log = summary.follow("Download as mjai").response.text
    assert [hand.outcome.deltas for hand in replay(log, TENHOU)] == [
        table.outcome.deltas for table in game.tables
    ]
    review = summary.follow("Review with the coach")
    assert len(review.select(".rack svg")) == 39
    assert review.follow("Skip to the result").one(".ending")
    assert summary.follow("Score its wins").answer_rightly().verdict == "right"
    assert visitor.get(f"{page.path}/review?hand=999&step=-7&seat=x").status == 200
    summary.submit(".deleting form")
    assert count(db, "games") == count(db, "game_records") == 0


@pytest.mark.parametrize("slug", all_scenes())
def test_a_scene_is_played_by_its_buttons_and_stored(visitor, db, slug):
    page = visitor.get(f"/play/scenes/{slug}?back=/learn/x")
    for _ in range(12):
        if button := page.one(".cued"):
            page = send(page, button["value"])
        elif page.one("[data-scene=playing]"):
            page = send(page, "pass")  # A wrong answer brings the guide's arrow.
    assert page.one("[data-scene=done]")
    assert page.one("a.button[href='/learn/x'][data-start]")
    [at] = scenes.completed(db, 1).values()
    assert scenes.completed_by(db, [1, 2], slug) == {1: at}


@pytest.mark.parametrize("skill", SKILLS.values())
def test_the_coach_names_real_skills(skill):
    assert skill in known_skills()


def test_a_barred_win_links_to_the_lesson_on_it(visitor):
    link = visitor.get("/play/scenes/no-yaku").one("[data-remark=no_yaku] a")
    assert visitor.get(link["href"]).path == "/learn/why-yaku"


def test_a_missed_scene_offers_another_try_and_no_way_off_the_site(visitor, db):
    page = send(visitor.get("/play/scenes/first-win?back=//example.com"), "discard 7z")
    assert page.follow("Try again").one("[data-scene=playing]")
    assert "example.com" not in page.response.text
    assert count(db, "scene_completions") == 0
    assert visitor.get("/play/scenes/first-win?moves=ron").status == 400
    assert visitor.get("/play/scenes/nothing").status == 404


@pytest.fixture(scope="module")
def log():
    tables = [Game.start(TENHOU, seed).play_bots().table for seed in "ab"]
    return write_log(tables, ["<b>Ann</b>", "19m", "\ud800", "Di"])


def upload(visitor, data):
    data = data.encode() if isinstance(data, str) else data
    return visitor.get("/play").submit("form[enctype]", file=(BytesIO(data), "mine.json"))


def test_an_uploaded_log_is_reviewed_from_any_seat(visitor, log):
    page = upload(visitor, gzip.compress(log.encode()))
    assert [name.text for name in page.select("thead th")][1:] == [
        "<b>Ann</b>", "19m", "Player 3", "Di",
    ]  # fmt: skip
    review = page.submit("form.seat-choice", seat="3").follow("Review with the coach")
    assert review.one(".place.bottom")["aria-label"] == "North: Di"


@pytest.mark.parametrize(
    "change",
    [
        lambda log: log.replace("\n", "\r"),
        lambda log: log.replace("\n", "\r\n").encode("utf-16"),
        lambda log: json.dumps([*map(json.loads, log.splitlines())], indent=2),
    ],
)
def test_a_log_is_read_however_it_was_saved(visitor, log, change):
    page = upload(visitor, change(log))
    assert (len(page.select("tbody tr")), page.one(".notice")) == (2, None)


def test_a_log_may_be_larger_than_other_requests(visitor, log):
    assert len(upload(visitor, log + "\n" * 400_000).select("tbody tr")) == 2
    assert visitor.post("/play", data={"x": "x" * 400_000}).status == 413


def test_the_whole_hands_of_a_cut_off_log_are_kept(visitor, log):
    page = upload(visitor, log[:-200])
    assert "cut off" in page.one(".notice").text
    assert len(page.select("tbody tr")) == 1


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda log: log[:900], "cut off"),
        (lambda log: "<html></html>", "not an mjai log"),
        (lambda log: b"", "empty"),
        (lambda log: gzip.compress(b" " * 6_000_000), "5 MB"),
        (lambda log: log.replace('"dahai","actor":0', '"dahai","actor":2', 1), "Line 4"),
    ],
)
def test_a_bad_log_is_told_why(visitor, db, log, change, words):
    page = upload(visitor, change(log))
    assert page.status == 422
    assert words in page.one(".error").text
    assert count(db, "games") == 0


def choose_settings(visitor, **settings):
    with visitor.client.session_transaction() as session:
        session["settings"] = settings


def finished(deal, visitor, db, game):
    """The table's page at the end of this game's last hand."""
    path, saved = deal().path, sitting(db).saved
    playing.store(db, saved.id, saved.step, game, 0)
    return visitor.get(f"{path}?scored=3")


def drawn_after_riichi(length, rules=TENHOU, scores=()):
    """East declares riichi, and then everyone lets every tile go."""
    game = Game.start(rules, "a", length, Scene({"E": READY}, {"E": "4z"}, scores=scores))
    return game.play(read_action("0 riichi 4z")).play_bots([], passive)


@pytest.mark.parametrize(
    ("length", "rules", "said", "unsaid"),
    [
        (Length.EAST, TENHOU, "stay on the table for the next winner", "left on the table"),
        (Length.HAND, TENHOU, "go to first place", "next winner"),
        (Length.HAND, WRC, "Nobody gets the riichi deposits", "next winner"),
    ],
)
def test_a_draw_says_where_the_deposits_really_go(deal, visitor, db, length, rules, said, unsaid):
    text = finished(deal, visitor, db, drawn_after_riichi(length, rules)).text
    assert said in text
    assert unsaid not in text
    assert "only a hand in riichi must be" in text


def test_a_bust_is_explained_and_the_summary_adds_up(deal, visitor, db):
    game = drawn_after_riichi(Length.EAST, scores=(40000, 30000, 29500, 500))
    page = finished(deal, visitor, db, game)
    assert "fewer than 0 points" in page.text
    summary = send(page, "finish")
    assert "fewer than 0 points" in summary.text
    east = [row.select_one("td").text.split() for row in summary.select("tbody tr")]
    assert east == [
        ["40,000"],
        ["+3,000", "−1,000", "deposit", "Total", "42,000"],
        ["+1,000", "Total", "43,000"],
    ]
    assert "43,000" in summary.one(".podium .yours").text


def test_a_review_says_why_the_game_ended(deal, visitor, db):
    game = drawn_after_riichi(Length.EAST, scores=(40000, 30000, 29500, 500))
    summary = send(finished(deal, visitor, db, game), "finish")
    ending = visitor.get(summary.path.replace("summary", "review?step=-1&scored=3")).one(".ending")
    assert "fewer than 0 points" in ending.text
    assert "deposits left on the table go to first place" in ending.text


def test_an_extra_round_is_explained():
    game = Game.start(TENHOU, "a", Length.EAST, Scene(tiles_left=1)).play_bots([], passive)
    east_4 = game.table._replace(deal=game.table.deal._replace(dealer=3))
    [said] = status_sentences(game._replace(tables=(east_4,)))
    assert "Nobody has 30,000 points" in said
    assert "the South round" in said


def test_a_warning_points_only_at_marks_that_are_there(deal):
    page = deal(Scene({"E": "78m33678p123s chi:345m"}, {"E": "9m"}))
    warned = send(page, "discard 9m")
    assert not warned.select(".pond .culprit")
    assert "on the table" not in warned.one("[data-remark=furiten]").text


def test_warnings_alone_show_furiten_on_the_learners_turn(deal):
    page = deal(Scene({"E": READY}, {"E": "4z"}, {"E": "1s"}))
    page = page.submit("form.toolbar", coach="warnings")
    assert page.one("[data-remark=furiten_discard]")
    assert page.one(".pond .culprit")


def test_choosing_the_riichi_discard_shows_riichi_as_the_yaku(visitor):
    page = visitor.get("/play/scenes/riichi")
    assert "No yaku for ron" in page.one(".outlook").text
    assert "No yaku" not in send(page, "riichi").one(".outlook").text


def test_a_scene_says_when_its_rules_are_not_the_learners(visitor):
    assert not visitor.get("/play/scenes/kan").one("[data-other-rules]")
    choose_settings(visitor, rules="ema")
    assert "Tenhou" in visitor.get("/play/scenes/kan").one("[data-other-rules]").text


@pytest.mark.parametrize(
    ("style", "name"), [("english", "all simples"), ("romaji", "tanyao"), ("kanji", "断幺九")]
)
def test_a_scene_names_yaku_in_the_learners_spelling(visitor, style, name):
    choose_settings(visitor, names=style)
    assert f"a yaku: {name}." in visitor.get("/play/scenes/temporary-furiten").one(".guide").text


def test_a_result_is_named_in_the_learners_spelling(deal, visitor, db):
    scene = Scene({"E": "23m159p2479s1346z"}, {"E": "9m"}, {"E": "1z", "S": "5m"}, tiles_left=1)
    game = Game.start(TENHOU, "a", scene=scene).play_bots([], passive)
    choose_settings(visitor, names="kanji")
    ending = finished(deal, visitor, db, game).one(".ending")
    assert [name.text for name in ending.select("[lang=ja]")] == ["流し満貫", "満貫"]


def test_the_full_coach_marks_each_tile_against_a_riichi(deal):
    hands = {"E": "1479m2589p147s45z", "S": "23m123789p789s22z"}
    page = deal(Scene(hands, {"E": "7z6z", "S": "5p"}, dora="3z"))
    assert not page.select(".safety-mark")
    page = send(page, "discard 7z")
    assert len(page.select(".holding .safety-mark")) == 14
    labels = {button["value"]: button["aria-label"] for button in page.select("button.held")}
    assert labels["discard 5p"] == "Discard 5 of circles, safe"
    assert labels["discard 4m"] == "Discard 4 of characters, higher risk"
    assert not page.submit("form.toolbar", coach="warnings").select(".safety-mark")
