"""A database of each released format opens whole.

After adding a migration, keep its format too, and never touch the earlier files:

    NEW_FORMAT=2 pytest tests/store/test_formats.py -k keep
"""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.web.busy_site import walks
from tests.web.classroom.people import confirm, post
from tests.web.crawling import crawl
from tests.web.visiting import Visitor
from tutor.drills.catalogue import DRILLS, load_drill, rule_sets_for
from tutor.play import playing
from tutor.questions.grading import grade
from tutor.questions.question import Question
from tutor.rules.table.bots import choose
from tutor.rules.table.view import view
from tutor.store import attempts, games
from tutor.store.database import connect
from tutor.store.folder import prepare
from tutor.store.migrations import MIGRATIONS
from tutor.web.app import create_app

FOLDER = Path(__file__).with_name("formats")
FORMATS = sorted(FOLDER.glob("*.db"), key=lambda path: int(path.stem))


@pytest.fixture(params=FORMATS, ids=lambda path: path.name)
def kept(request):
    with closing(sqlite3.connect(f"{request.param.as_uri()}?immutable=1", uri=True)) as original:
        yield request.param, original


@pytest.fixture
def opened(kept, tmp_path):
    """Today's site on a copy of it."""
    shutil.copy(kept[0], tmp_path / "tutor.db")
    prepare(tmp_path, new_key=True)
    app = create_app(tmp_path, {"TESTING": True})
    with closing(connect(tmp_path)) as db:
        yield app, db


def tables(connection):
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE '%sqlite%'"
    return [name for (name,) in connection.execute(sql)]


def half_game(db):
    """Aiko's."""
    [saved] = [each for each in games.of_learner(db, 2) if each.title.startswith("Half")]
    return playing.resume(db, saved)


def test_no_row_is_lost_or_changed(kept, opened):
    (_, original), (_, db) = kept, opened
    # The database is kept without its key, so it was given a new one.
    for table in set(tables(original)) - {"key_fingerprint"}:
        before = original.execute(f"SELECT * FROM {table}")
        columns = ", ".join(f'"{column[0]}"' for column in before.description)
        assert set(before) == set(db.execute(f"SELECT {columns} FROM {table}")), table
    assert db.execute("PRAGMA foreign_key_check").fetchall() == []


def test_every_answer_is_graded_as_it_was(opened):
    _, db = opened
    stored = attempts.where(db, "1", [])
    assert len({attempt.question.kind for attempt in stored}) >= 16
    assert [grade(load_drill(each.question), each.answer).right for each in stored] == [
        each.correct for each in stored
    ]
    for (question,) in db.execute("SELECT question FROM assignment_questions"):
        assert load_drill(Question.from_json(json.loads(question))).key()


def test_a_game_goes_on_from_the_same_tiles(opened):
    _, db = opened
    # Each move is refereed again, so another wall would make one of them illegal.
    assert len(half_game(db).game.actions) > 12


@pytest.mark.parametrize("username", ["Teacher", "Aiko"])
def test_its_people_log_in_and_find_their_pages(opened, username):
    app, _ = opened
    visitor = Visitor(app)
    visitor.log_in(username)
    assert visitor.username == username
    within = ("/classes", "/assignments", "/progress", "/play/games", "/account")
    found = list(crawl(app, visitor, "/classes", "/progress", "/play", within=within, each=1))
    assert len(found) > 10
    assert all(page.status < 500 for _, page in found if page)


def test_todays_format_is_kept(db):
    with closing(sqlite3.connect(f"{FORMATS[-1].as_uri()}?immutable=1", uri=True)) as latest:
        sql = "SELECT name, sql FROM sqlite_master WHERE name NOT LIKE '%sqlite%'"
        assert dict(latest.execute(sql)) == dict(db.execute(sql).fetchall())
    assert not MIGRATIONS.pending(db)


if number := os.environ.get("NEW_FORMAT"):

    def test_keep_a_new_format(app, db, clock):
        (guest, _), (student, _), (teacher, found) = walks(app, db, "Tuesday club")
        more_time = next(request for request, _ in found if request.path.endswith("/extensions"))
        more_time._replace(fields={**more_time.fields, "extra": "10"}).send(teacher)
        post(teacher, "/classes/1/grades/3/students/2/excuse")
        [sam] = db.execute("SELECT learner_id FROM class_members WHERE name = 'Sam Lee'").fetchone()
        confirm(post(teacher, f"/classes/1/students/{sam}/remove"))
        for drill in DRILLS:
            rules = next(each for each in rule_sets_for(drill.kind) if each.game in drill.games)
            for level in (1, 3, 5):
                student.get(
                    f"/practice/{drill.kind}?level={level}&rules={rules.id}"
                ).answer_rightly()
        check = student.get("/learn/wait-shapes/check")
        while check.one("form.answer"):
            check = student.get(check.answer_rightly().one(".verdict a")["href"])
        scene = student.get("/play/scenes/first-win")
        while button := scene.one(".cued"):
            scene = scene.submit("form.own", do=button["value"])
        student.get("/play").submit(length="half")
        for _ in range(6):
            sitting = half_game(db)
            playing.play(db, sitting, choose(view(sitting.game.table, sitting.saved.player)))
        unsure = guest.get("/practice/score?hand=123m567p35678s33s&win=4s&flags=riichi")
        unsure = unsure.answer(han=1, fu=30, points=1000)
        ticked = [
            box
            for box in unsure.select(".ticks label")
            if any(w in box.text for w in ("Riichi", "Base", "Closed wait"))
        ]
        unsure.submit("form.ticks", line=[box.input["value"] for box in ticked])

        assert [name for name in tables(db.conn) if not db[name].count] == []
        db.execute("VACUUM INTO ?", [str(FOLDER / f"{number}.db")])
