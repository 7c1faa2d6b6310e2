"""A newcomer's first hands, and the words that they are shown."""

import random
from collections import Counter

import pytest

from tests.coach.terms import COURSE, RIICHI_LESSONS, terms_in
from tests.coach.test_known_words import careless
from tests.web.table.test_play import READY, deal, send, sitting  # noqa: F401
from tutor.course.known_words import words_known_after
from tutor.course.scenes import all_scenes
from tutor.play import playing
from tutor.rules.games.riichi.presets import TENHOU
from tutor.rules.table.game import Game
from tutor.rules.table.scene import Scene
from tutor.rules.table.view import view
from tutor.store import lessons, scenes
from tutor.store.lessons import LessonDone

FIRST = "/play/scenes/first-hand"


def read_up_to(db, last):
    done = RIICHI_LESSONS[: RIICHI_LESSONS.index(last) + 1] if last else []
    with db.conn:
        for slug in done:
            lessons.mark_done(db, 1, slug, LessonDone(1, "check"))
    return done


def groups(page):
    return [
        (group.small.text, "".join(use["href"].partition("#")[2] for use in group.select("use")))
        for group in page.select(".winning-hand p")
    ]


def test_the_first_hand_says_what_each_word_means_before_it_uses_it(visitor):
    page, read = visitor.get("/").follow("Play your first hand"), []
    while True:
        read.append(page.text.lower())
        if not (button := page.one(".cued")):
            break
        page = send(page, button["value"])
    # "Call" is there only as the everyday "is called".
    assert terms_in(" ".join(read)) - {"call"} == {"set", "discard", "pair"}
    for word in ("set", "draw", "discard", "claim", "pair"):
        before = next(text for text in read if word in text).partition(word)[0]
        assert before.endswith(("called ", "called a ")), word
    assert groups(page) == [
        ("set", "1p2p3p"), ("set", "7p8p9p"), ("set", "6z6z6z"), ("set", "7z7z7z"), ("pair", "2s2s")
    ]  # fmt: skip
    [onward] = page.select(".mat a, .margin a")
    assert onward["href"] == "/learn/suits"
    assert visitor.get("/").one(".primary").text == "Start the first lesson"


def test_the_new_tile_shows_only_when_it_is_drawn(visitor):
    page = visitor.get(FIRST)
    assert (len(page.select(".holding svg")), page.select("button.held")) == (13, [])
    assert len(send(page, "draw").select("button.held")) == 14


def test_a_guided_hand_cannot_be_lost(visitor):
    page = send(send(visitor.get(FIRST), "draw"), "discard 7z")
    assert page.one("[data-hint]")
    assert len(page.select("button.held")) == 14
    assert page.one(".cued")["value"] == "discard 4z"
    assert visitor.get(f"{FIRST}?moves=draw,discard 7z").status == 400
    assert visitor.get("/play/scenes/kan?moves=draw").status == 400


def test_a_question_is_pointed_at_only_after_a_wrong_answer(visitor):
    page = send(visitor.get("/play/scenes/fourteen-tiles"), "draw")
    assert not page.one(".cued")
    assert send(page, "discard 2m").one(".cued")["value"] == "discard 4z"


def test_each_of_the_first_two_units_has_play_in_it():
    for unit in COURSE.units[:2]:
        assert any(lesson.scenes for lesson in unit.lessons)


def test_home_offers_the_placement_quiz_before_and_after_a_drill(visitor):
    assert visitor.get("/").follow("Placement quiz").path.startswith("/learn/placement/")
    visitor.get("/practice/score").answer_rightly()
    assert visitor.get("/").follow("placement quiz").path.startswith("/learn/placement/")


def test_play_leads_with_the_scenes_until_the_tables_words_are_met(visitor, db):
    def first_button():
        return visitor.get("/play").one("main .button, main button").text

    assert "Your first hand" in first_button()
    visitor.get("/practice/score").answer_rightly()
    scenes.complete(db, 1, "first-hand")
    assert "Make fourteen fit" in first_button()
    read_up_to(db, "why-yaku")
    assert first_button() == "One hand"


@pytest.mark.parametrize(
    ("hand", "draw", "caption", "labels"),
    [
        (READY, "4s", "Four sets and a pair", {"set": 4, "pair": 1}),
        ("1133m5577p2244s6z", "6z", "A special hand: seven pairs", {"pair": 7}),
        ("19m19p19s1234567z", "1m", "A special hand: thirteen orphans", {"": 12, "pair": 1}),
    ],
)
def test_a_win_is_shown_in_its_groups(deal, visitor, hand, draw, caption, labels):  # noqa: F811
    with visitor.client.session_transaction() as session:
        session["settings"] = {"names": "english"}
    page = send(deal(Scene({"E": hand}, {"E": draw})), "tsumo")
    assert Counter(label for label, _ in groups(page)) == labels
    assert page.one(".winning-hand figcaption").text == caption
    starts = {int(each["data-from"]): each for each in page.select("[data-from]")}
    assert sorted(starts) == [*range(14)]
    assert starts[13].select_one(".marked")
    assert not page.follow("Score it yourself").one(".winning-hand")


def test_another_players_win_is_shown_in_its_groups_too(deal):  # noqa: F811
    page = deal(Scene({"E": "1199m147p1258s12z", "S": READY}, {"E": "9p"}))
    page = send(page, "discard 1s")
    assert ("set", "1s2s3s") in groups(page)
    assert "South" in page.one(".winning-hand figcaption").text
    assert len(page.select(".holding svg")) == 13


def coach_text(page):
    """All that the coach says, but for the titles of lessons and the labels of buttons."""
    for part in page.select(".say a, .new-words dt"):
        part.decompose()
    said = ".say[data-remark], .outlook, .why-not, [data-new-buttons], .ending > :is(h2, p, table)"
    return " ".join(part.get_text(" ") for part in page.select(said))


STAGES = [None, "ron-and-tsumo", "why-yaku", "furiten"]


@pytest.mark.parametrize("last", STAGES)
def test_the_coach_keeps_to_the_words_that_a_learner_has_met(deal, visitor, db, last):  # noqa: F811
    path, chance, used = deal().path, random.Random(str(last)), set()
    unmet = words_known_after(COURSE, read_up_to(db, last)).unmet

    def check(page):
        text = coach_text(page)
        used.update(terms_in(text))
        assert terms_in(text) & unmet == set(), text

    def show(game):
        saved = sitting(db).saved
        playing.store(db, saved.id, saved.step, game, 0)
        return visitor.get(path)

    # Every position of the scenes' wrong lines and right ones, and then a hand of chance.
    for scene in all_scenes().values():
        if scene.guided:
            continue
        with db.conn:
            db.execute("UPDATE games SET player = ?", [scene.table.player])
        for line in (scene.solution, *(detour.moves for detour in scene.detours)):
            for count in range(len(line) + 1):
                page = show(scene.after(line[:count]).game)
                if count < len(line):
                    check(send(page, line[count]))
                check(page)
    with db.conn:
        db.execute("UPDATE games SET player = 0")
    page = show(Game.start(TENHOU, str(last)))
    while not (seen := view(sitting(db).game.table, 0)).outcome:
        move = careless(seen, chance).words
        if (page := send(page, move)).one("[name=sure]"):
            check(page)
            page = send(page, move, sure=move)
        check(page)
    assert bool(used) == bool(last)
    assert ("furiten" in used) == (last == "furiten")


def test_a_player_can_ask_for_all_the_words(deal):  # noqa: F811
    page = deal(Scene({"E": READY}, {"E": "4z"}))
    assert "needs 1 more useful tile" in page.one(".outlook").text
    assert "ready" in page.submit("form.toolbar", words="all").one(".outlook").text


@pytest.mark.parametrize("scene", [each for each in all_scenes().values() if not each.guided])
def test_a_scene_defines_the_terms_that_it_uses(visitor, scene):
    said = [scene.goal, scene.closing, *(each.say for each in (*scene.cues, *scene.detours))]
    page = visitor.get(f"/play/scenes/{scene.slug}")
    defined = terms_in(", ".join(term.text for term in page.select("[data-new-terms] dt")))
    assert terms_in(" ".join(said)) & set(COURSE.glossary) <= defined
