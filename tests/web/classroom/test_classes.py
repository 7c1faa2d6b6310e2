import pytest

from tests.web.classroom.people import (
    code_of,
    confirm,
    joined,
    new_class,
    post,
    press,
    roll,
    signed_up,
)
from tests.web.visiting import PASSWORD, Visitor
from tutor.store import classes


def add_teacher(teacher, address, username):
    return teacher.get(f"{address}/settings").submit("#add-teacher", username=username)


def test_a_name_is_enough_and_the_rest_is_the_teachers_own(teacher, db):
    teacher.get("/settings").submit("#house-rules", kiriage="true")
    teacher.client.set_cookie("tutor_zone", "Asia%2FTokyo")
    page = post(teacher, "/classes/new", name=" <i>Club</i>\n1s ")
    assert (page.path, page.one("h1").get_text()) == ("/classes/1", "<i>Club</i> 1s")
    class_ = classes.get(db, 1)
    assert (class_.rules.kiriage, class_.timezone) == (True, "Asia/Tokyo")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " \u200b"}, "Give a name"),
        ({"name": "x" * 101}, "at most 100"),
        ({"name": "Club", "rules": "poker"}, "no rule set"),
        ({"name": "Club", "timezone": "Mars"}, "no time zone"),
    ],
)
def test_a_refused_class(teacher, db, fields, cause):
    assert cause in teacher.get("/classes/new").submit(**fields).text
    assert db["classes"].count == 0


def test_changing_a_class(teacher, address, db):
    page = teacher.get(f"{address}/settings").submit("#rule-set form", rules="ema")
    page = page.submit("#house-rules", red_fives="true")
    page.submit("#about", name="Club", timezone="Europe/Paris")
    class_ = classes.get(db, 1)
    assert (class_.name, class_.timezone) == ("Club", "Europe/Paris")
    assert (class_.rules.id, class_.rules.red_fives) == ("ema", True)


def test_a_guest_joins_with_one_form_and_keeps_their_progress(app, teacher, visitor):
    address = new_class(teacher, rules="wrc")
    visitor.get("/practice/waits").answer_rightly()
    code = code_of(teacher, address).lower()
    page = visitor.get("/classes").submit("main form", code=f" {code[:3]} {code[3:]}")
    assert page.submit(name="Renée Müller", password=PASSWORD).path == address
    assert visitor.get("/progress").one("[data-answered]")["data-answered"] == "1"
    assert visitor.get("/settings").one("[name=rules][checked]")["value"] == "wrc"
    assert visitor.get(f"/join/{code}").path == address
    assert roll(teacher, address) == ["Renée Müller"]
    assert Visitor(app).log_in("renée müller").status == 200


def test_two_students_of_one_name(app, teacher, address, visitor):
    joined(app, teacher, address, "Ann Lee")
    page = visitor.get(f"/join/{code_of(teacher, address)}")
    page = page.submit(name="Ann Lee", password=PASSWORD)
    assert "is taken" in page.text
    page.submit(username="ann2", password=PASSWORD)
    assert roll(teacher, address) == ["Ann Lee", "Ann Lee"]


def test_an_account_joins_with_one_press_and_keeps_its_rules(app, teacher, address):
    ben = signed_up(app, "Ben")
    ben.get("/settings").submit("#rule-set form", rules="ema")
    page = ben.get(f"/join/{code_of(teacher, address)}").submit()
    assert roll(teacher, address) == ["Ben"]
    assert ben.get("/settings").one("[name=rules][checked]")["value"] == "ema"
    press(page, "Leave the class")
    assert roll(teacher, address) == []


def test_joining_is_no_way_round_closed_sign_ups(app, teacher, address, visitor, db):
    form = visitor.get(f"/join/{code_of(teacher, address)}")
    app.config["SIGNUPS"] = False
    assert form.submit(name="Ben", password=PASSWORD).path == "/login"
    assert db["accounts"].count == 1


@pytest.mark.parametrize(
    ("page", "button", "cause"),
    [
        ("", "Close joining", "closed to new students"),
        ("", "Change the code", "No class has that code"),
        ("/settings", "Archive the class", "closed to new students"),
    ],
)
def test_a_form_already_open_lets_nobody_in(teacher, address, visitor, db, page, button, cause):
    form = visitor.get(f"/join/{code_of(teacher, address)}")
    press(teacher.get(address + page), button)
    assert cause in form.submit(name="Ben", password=PASSWORD).text
    assert db["accounts"].count == 1


def test_closing_and_archiving_can_be_undone(app, teacher, address):
    press(press(teacher.get(address), "Close joining"), "Open joining")
    archived = press(teacher.get(f"{address}/settings"), "Archive the class")
    assert post(teacher, f"{address}/roster", names="Ann Lee").status == 409
    press(archived, "Restore the class")
    joined(app, teacher, address, "Ben")
    assert roll(teacher, address) == ["Ben"]


def test_renaming_and_removing_a_student(app, teacher, address):
    zoe, _ = (joined(app, teacher, address, name) for name in ("zoe", "Émile"))
    assert roll(teacher, address) == ["Émile", "zoe"]
    page = teacher.get(f"{address}/students/2/edit")
    page.submit("#rename", name="Zoë Ash")
    assert "Zoë Ash" in zoe.get(address).text
    confirm(press(page, "Remove from the class"))
    assert (zoe.get(address).status, zoe.username) == (404, "zoe")


def test_co_teachers(app, teacher, address):
    ben = signed_up(app, "Ben")
    joined(app, teacher, address, "Cy")
    assert "No account" in add_teacher(teacher, address, "nobody").text
    assert "already a student" in add_teacher(teacher, address, "cy").text
    assert "needs a teacher" in post(teacher, f"{address}/teachers/1/remove").text
    add_teacher(teacher, address, "BEN")
    assert roll(ben, address) == ["Cy"]
    assert "first teacher" in post(ben, f"{address}/teachers/1/remove").text
    assert post(ben, f"{address}/students/1/remove").status == 404
    confirm(press(teacher.get(f"{address}/settings"), "Stop teaching"))
    assert (teacher.get(address).status, ben.get(address).status) == (404, 200)


def test_a_deleted_teachers_class_ends_unless_it_has_another(app, teacher, address, db):
    shared = new_class(teacher, "Shared")
    ben, cy = signed_up(app, "Ben"), joined(app, teacher, address, "Cy")
    add_teacher(teacher, shared, "ben")
    page = teacher.get("/account/delete")
    assert "Shared goes on" in page.text
    assert "Tuesday beginners will be deleted" in page.text
    page.submit(password=PASSWORD)
    assert [row["name"] for row in db["classes"].rows] == ["Shared"]
    assert (ben.get(shared).status, cy.get(address).status, cy.username) == (200, 404, "Cy")


@pytest.mark.parametrize(
    ("room", "host", "site"),
    [
        ("http://192.168.1.5:8136", "localhost", "http://192.168.1.5:8136"),
        ("http://192.168.1.5:8136", "127.0.0.1:8136", "http://192.168.1.5:8136"),
        ("http://192.168.1.5:8136", "club.example", "http://club.example"),
        (None, "localhost", "http://localhost"),
    ],
)
def test_the_qr_code_has_an_address_that_phones_can_reach(app, room, host, site):
    app.config.update(ROOM_ADDRESS=room, SERVER_NAME=host)
    teacher = signed_up(app, "Sensei")
    address = new_class(teacher)
    page = teacher.get(f"{address}/invite")
    assert page.one(".qr")["aria-label"] == f"QR code for {site}/join/{code_of(teacher, address)}"
    assert ("only on this computer" in page.text) == (room is None)


@pytest.mark.parametrize(
    "path", ["/classes/{}", "/classes/1/students/{}/edit", "/classes/1/roster/{}"]
)
def test_a_number_too_large_for_the_database(teacher, address, path):
    assert teacher.get(path.format(10**30)).status == 404


def test_only_its_teachers_reach_a_classs_pages(app, teacher, address):
    student, outsider = joined(app, teacher, address, "Cy"), signed_up(app, "Ben")
    new_class(outsider)
    post(teacher, f"{address}/roster", names="Ann Lee")
    routes = [
        (method, rule.build({"class_id": 1, "learner_id": 2, "list_id": 1}, False)[1])
        for rule in app.url_map.iter_rules()
        if rule.endpoint.partition(".")[0] in ("classes", "joining", "students", "roster")
        and "class_id" in rule.arguments
        and rule.endpoint not in ("classes.show", "joining.leave")
        for method in rule.methods & {"GET", "POST"}
    ]
    assert len(routes) > 15
    for method, path in routes:
        send = post if method == "POST" else Visitor.get
        assert send(Visitor(app), path).path == "/login", path
        assert (send(student, path).status, send(outsider, path).status) == (403, 404), path
    assert outsider.get(address).status == 404
    assert "Ann Lee" not in student.get(address).text
