"""Who may use each route. A new route fails here until it is given a rule."""

import sqlite3
from contextlib import closing

import pytest

from tests.web.classroom.assigning import Room
from tests.web.classroom.live_room import LiveRoom
from tests.web.classroom.people import code_of, confirm, new_class, post, signed_up
from tests.web.visiting import Visitor
from tutor.course.scenes import all_scenes

PEOPLE = ("guest", "student", "other student", "teacher", "other teacher")
IN, LOG_IN = "let in", "sent to log in"

# What each of PEOPLE gets. The other student is a classmate who has begun nothing.
ANYONE = (IN, IN, IN, IN, IN)
ACCOUNTS = (LOG_IN, IN, IN, IN, IN)
MEMBERS = (LOG_IN, IN, IN, IN, 404)
TEACHERS = (LOG_IN, 403, 403, IN, 404)
STUDENTS = (LOG_IN, IN, IN, 403, 404)
SITTER = (LOG_IN, IN, 404, 403, 404)
PLAYER = (403, IN, 403, 403, 403)
OWNER = (404, IN, 404, 404, 404)

# An endpoint alone stands for GET.
RULES = {
    ANYONE: """
        assets.file health.health home.index room.login_square search.index calculator.index
        accounts.signup accounts.signup:POST accounts.login accounts.login:POST
        accounts.logout:POST settings.index settings.save:POST
        classes.index joining.enter_code joining.by_link joining.by_link:POST
        learn.index learn.lesson learn.exercise learn.answer:POST
        checks.start checks.question checks.answer:POST
        placement.start placement.question placement.answer:POST placement.skip_units:POST
        practice.choose home.choose:POST
        practice.index practice.question practice.answer:POST diagnosis.find:POST diagnosis.more
        modes.set_of modes.sprint modes.daily_question modes.daily_hand review.question
        live_playing.enter_code live_playing.screen live_playing.join:POST
        mock_test.sit score_table.picture score_table.study
        play.lobby play.start:POST scenes.table scenes.move:POST uploads.upload:POST
        question_sets.ask
        reference.index reference.all_yaku reference.yaku reference.scores reference.fu
        reference.rule_sets reference.tiles reference.cheat_sheet reference.glossary
        reference.table_sheet
        games.history games.game games.patterns progress.index notebook.index
    """,
    ACCOUNTS: """
        accounts.index accounts.change_password accounts.change_password:POST accounts.download
        accounts.delete accounts.delete:POST classes.new classes.new:POST hands.add_hand
    """,
    MEMBERS: "classes.show sittings.front",
    TEACHERS: """
        classes.edit classes.edit:POST classes.archive:POST classes.add_co_teacher:POST
        classes.remove_co_teacher:POST joining.projector joining.open_or_close:POST
        joining.new_code:POST students.index students.edit students.edit:POST students.remove:POST
        students.reset_password:POST students.cards roster.add roster.add:POST roster.added
        roster.read_again:POST
        own_questions.index own_questions.spreadsheet own_questions.assign:POST
        own_questions.copy:POST own_questions.delete:POST question_imports.add:POST
        question_imports.added question_imports.read_again:POST question_imports.undo:POST
        question_editor.new question_editor.new:POST question_editor.edit question_editor.edit:POST
        marking_again.mark:POST
        roster.undo:POST assignments.index assignments.new assignments.new:POST assignments.edit
        assignments.edit:POST assignments.withdraw:POST assignments.extend:POST
        assignments.copy:POST assignments.delete:POST paper.add:POST paper.remove_item:POST
        paper.change_question:POST preview.front preview.try_question preview.try_question:POST
        hands.add_hand:POST reports.grades reports.spreadsheet reports.results reports.answers
        reports.hardest reports.skills reports.mistakes reports.follow_up:POST
        students.restore:POST students.renew_cards:POST
        reports.excuse:POST worksheets.questions worksheets.key
        plans.new plans.new:POST plans.show plans.publish:POST plans.move:POST plans.delete:POST
        marking.new_column marking.new_column:POST marking.marks marking.marks:POST
        student_reports.index student_reports.sheets student_reports.certificates
        classes.delete:POST
        live.start live.start:POST live.projector live.go_on:POST live.end:POST live.people
        live.people:POST live.remove:POST
    """,
    STUDENTS: "joining.leave:POST sittings.begin:POST",
    SITTER: "sittings.question sittings.answer:POST sittings.finish:POST sittings.review",
    PLAYER: "live_playing.answer:POST",
    OWNER: """
        play.table play.move:POST play.delete:POST replays.summary replays.review replays.question
        replays.download uploads.choose_seat:POST notebook.retry notebook.answer
    """,
}


def ruled(rule):
    return [(*word.split(":"), "GET")[:2] for word in RULES[rule].split()]


def routes(app):
    rules = app.url_map.iter_rules()
    return [(r.endpoint, method) for r in rules for method in r.methods - {"HEAD", "OPTIONS"}]


class Site:
    """The five people, and something real for every part of every address."""

    def __init__(self, app, db):
        self.app, self.db = app, db
        room = Room(app, db)
        student, other_teacher = room.student("Aiko"), signed_up(app, "Rival")
        people = Visitor(app), student, room.student("Ben"), room.teacher, other_teacher
        self.people = dict(zip(PEOPLE, people, strict=True))
        self.tokens = {
            each: each.get("/login").one("[name=csrf_token]")["value"] for each in people
        }
        new_class(other_teacher)
        room.sit(student, room.quiz(), "0")
        room.plan()
        live = LiveRoom(room)
        live.join(student)
        room.teacher.get(f"{room.address}/roster").submit(names="Cara Diaz")
        post(room.teacher, f"{room.address}/questions", text="Who?\nA. Me\nB. You\nANSWER: A")
        room.student("Dev")
        dev = self.one("SELECT learner_id FROM accounts WHERE username = 'Dev'")
        confirm(post(room.teacher, f"{room.address}/students/{dev}/remove"))
        signed_up(app, "Deputy")
        post(room.teacher, f"{room.address}/teachers", username="Deputy")
        student.get("/practice/score").answer(**{"pass": "1"})
        game = student.get("/play").submit("form[action='/play']").path.rpartition("/")[2]
        cara = self.one("SELECT learner_id FROM class_logins")
        self.usual = {
            **dict.fromkeys(["class_id", "id", "list_id", "item_id", "slot_id"], 1),
            **{"number": 1, "question": 1, "kind": "score", "token": "a" * 12},
            **dict.fromkeys(["import_id", "question_id"], 1),
            "plan_id": 1,
            "learner_id": cara,
            "code": code_of(room.teacher, room.address),
            "slug": "set-points",
            "nonce": self.one("SELECT nonce FROM attempts WHERE source = 'practice'"),
        }
        deputy = self.one("SELECT learner_id FROM accounts WHERE username = 'Deputy'")
        lesson = student.get("/learn/set-points")
        exercise = lesson.one("form[action*='/exercise/']")["action"].partition("?")[0]
        self.special = {
            "learn": {"number": int(exercise.rpartition("/")[2])},
            "live": {"player_id": 1},
            "live_playing": {"code": live.code},
            "assets": {"name": "site.css"},
            "play": {"id": game},
            "replays": {"id": game},
            "uploads": {"id": game},
            "scenes": {"slug": next(iter(all_scenes()))},
            "reference.yaku": {"id": "pinfu"},
            "games.game": {"id": "hong-kong"},
            "students.restore": {"learner_id": dev},
            "classes.remove_co_teacher": {"learner_id": deputy},
        }
        self.form = {"student": cara, "place": 0}

    def one(self, sql):
        return self.db.execute(sql).fetchone()[0]

    def address(self, endpoint, **changed):
        rule = next(self.app.url_map.iter_rules(endpoint))
        special = self.special.get(endpoint) or self.special.get(endpoint.partition(".")[0], {})
        values = {**self.usual, **special, **changed}
        values = {name: values[name] for name in rule.arguments}
        if endpoint == "hands.add_hand":
            values |= {"hand": "234m567p34678s99m", "win": "5s", "tsumo": "1"}
        return self.app.url_map.bind("localhost").build(endpoint, values)

    def send(self, who, endpoint, method, token=True, **changed):
        """What a form changes is put back, so that each request meets the same site."""
        visitor, address = self.people[who], self.address(endpoint, **changed)
        client = self.app.test_client()
        client.set_cookie("tutor_session", visitor.client.get_cookie("tutor_session").value)
        if method == "GET":
            return client.get(address)
        data = {**self.form, **({"csrf_token": self.tokens[visitor]} if token else {})}
        data |= {"to": "1"} if endpoint == "hands.add_hand" else {}
        with closing(sqlite3.connect(":memory:")) as before:
            self.db.conn.backup(before)
            response = client.open(address, method=method, data=data)
            before.backup(self.db.conn)
        return response


def outcome(response):
    """A form that is refused for what it holds has still been let in."""
    if (response.location or "").partition("?")[0] == "/login":
        return LOG_IN
    status = response.status_code
    return status if status in (403, 404, 405) or status >= 500 else IN


@pytest.fixture
def site(app, db, clock):
    return Site(app, db)


def test_every_route_has_exactly_one_rule(app):
    assert sorted(route for rule in RULES for route in ruled(rule)) == sorted(routes(app))


def test_each_person_gets_what_the_rule_says(site):
    broken = [
        f"{route}: {who} got {got}, not {due}"
        for rule in RULES
        for route in ruled(rule)
        for who, due in zip(PEOPLE, rule, strict=True)
        if (got := outcome(site.send(who, *route))) != due
    ]
    assert not broken, "\n".join(broken)


def test_a_teacher_reaches_nothing_of_another_class_through_their_own(site):
    nested = [
        route
        for route in ruled(TEACHERS)
        if next(site.app.url_map.iter_rules(route[0])).arguments - {"class_id"}
    ]
    got = {route: outcome(site.send("other teacher", *route, class_id=2)) for route in nested}
    assert set(got.values()) == {404}, got


def test_every_form_is_refused_without_its_token(site):
    reached = []
    site.app.before_request_funcs[None].append(lambda: reached.append(True))
    posts = [route for route in routes(site.app) if route[1] != "GET"]
    for who in ("guest", "student", "teacher"):
        statuses = {site.send(who, *route, token=False).status_code for route in posts}
        assert (statuses, reached) == ({400}, [])
