from io import BytesIO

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
from tutor.accounts.passwords import Passwords, new_card

MB = 1024 * 1024


@pytest.fixture
def form(teacher, address):
    return teacher.get(f"{address}/roster")


def logins(page):
    return [
        (card.select_one("[data-username]").text, card.select_one("[data-password]").text)
        for card in page.select(".login-cards li")
    ]


def logged_in(app, login):
    student = Visitor(app)
    assert student.log_in(*login).status == 200
    return student


def upload(data):
    return {"file": (BytesIO(data), "list.csv")}


def test_a_list_gives_cards_that_log_in(app, form, address, db):
    page = form.submit(names="Søren Dahl\nAnn Lee\nAnn Lee\n山田 花子")
    assert "4 students added" in page.text
    cards = logins(page.follow("Print their login cards"))
    assert [name.rstrip("23456789") for name, _ in cards] == ["soren", "ann", "ann", "student"]
    username, password = cards[0]
    student = logged_in(app, (username.title(), password.replace("-", " ").title()))
    assert "You are here as Søren Dahl" in student.get(address).text
    assert Visitor(app).log_in(username, cards[1][1]).status == 422
    assert password not in "".join(db.conn.iterdump())


def test_a_cards_password_needs_the_sites_key():
    kept = new_card()
    assert not Passwords("one").matches(kept, Passwords("another").on_card(kept))
    assert not Passwords("one").matches(kept, kept)


def test_a_form_sent_twice_adds_once_and_a_list_sent_again_is_noticed(teacher, address, form):
    for _ in range(2):
        form.submit(names="Ann Lee")
    assert roll(teacher, address) == ["Ann Lee"]
    assert "already had 1 name" in teacher.get(form.path).submit(names="Ann Lee").text


def test_undo_takes_out_that_list_alone_and_loses_no_work(app, teacher, address, form, db):
    form.submit(names="Ann Lee")
    page = form.submit(**upload(b"Ben Ode\nCy Young"))
    ben = logged_in(app, logins(page.follow("Print their"))[0])
    ben.get("/practice/waits").answer_rightly()
    ben.log_out()
    assert "kept the 1 account" in confirm(press(page, "Undo")).text
    assert roll(teacher, address) == ["Ann Lee"]
    assert (db["accounts"].count, db["attempts"].count) == (3, 1)
    assert "may have been undone" in press(page, "Undo").text


def test_a_chosen_password_is_not_shown_but_can_be_reset(app, teacher, address, form):
    [first] = logins(form.submit(names="Ann Lee").follow("Print their"))
    ann = logged_in(app, first)
    ann.get("/account/password").submit(password=first[1], new_password=PASSWORD)
    assert logins(teacher.get(f"{address}/cards")) == []
    [second] = logins(
        confirm(press(teacher.get(f"{address}/students/2/edit"), "Make a new password"))
    )
    assert ann.username is None
    assert [ann.log_in(first[0], word).status for word in (first[1], PASSWORD)] == [422, 422]
    logged_in(app, second)


def test_no_other_password_can_be_reset(app, teacher, address, form):
    ann = logged_in(app, logins(form.submit(names="Ann Lee").follow("Print their"))[0])
    cy = signed_up(app, "Cy")
    cy.get(f"/join/{code_of(teacher, address)}").submit()
    assert post(teacher, f"{address}/students/3/password").status == 403
    # Ann joins a second class, which did not create her account.
    second = new_class(teacher)
    ann.get(f"/join/{code_of(teacher, second)}").submit()
    assert post(teacher, f"{second}/students/2/password").status == 403
    # Then she has a student of her own.
    joined(app, ann, new_class(ann), "Di")
    assert post(teacher, f"{address}/students/2/password").status == 403
    assert logins(teacher.get(f"{address}/cards")) == []
    assert ann.username
    assert cy.username


def test_an_ambiguous_list_adds_nobody_and_stays_in_the_box(teacher, address, form):
    pasted = "Ann Lee\tBen Ode\nCy Young\tDi Fox\n</textarea>\tEd Gray"
    page = form.submit(names=pasted)
    assert page.status == 422
    assert "More than one column" in page.text
    assert page.one("textarea").get_text().lstrip("\n") == pasted
    assert roll(teacher, address) == []


@pytest.mark.parametrize("size", [MB + 1, 5 * MB])
def test_too_large_a_list(form, size):
    assert "at most 1 MB" in form.submit(**upload(b"a" * size)).text
    assert "at most 1 MB" in form.submit(names="a" * size).text


def test_only_a_list_may_be_larger_than_other_forms(teacher, form):
    wide = "Name,Notes\n" + f"Ann Lee,{'é' * 50_000}\n" * 10
    assert "10 students added" in form.submit(names=wide).text
    assert "10 students added" in teacher.get(form.path).submit(**upload(wide.encode())).text
    assert post(teacher, "/classes/new", name=wide).status == 413


def test_a_thousand_students_fill_a_class(teacher, address, form, visitor, db):
    assert "more than 1,000" in form.submit(names="Ann Lee\n" * 1001).text
    assert "1000 students added" in form.submit(names="Ann Lee\n" * 1000).text
    assert "no room for 1 more" in form.submit(names="Ben Ode").text
    assert "no room" in visitor.get(f"/join/{code_of(teacher, address)}").text
    assert db["accounts"].count == 1001


def test_nothing_or_both(form):
    assert "No names" in form.submit().text
    assert "one at a time" in form.submit(names="Ann Lee", **upload(b"Ben Ode")).text


def names_read(page):
    return [cell.text for cell in page.select(".roll tbody th")]


def test_a_file_names_its_encoding_and_can_be_read_again_as_another(form, teacher, address):
    names = ["Łukasz Wiśniewski", "Małgorzata Dąbrowska"]
    page = form.submit(**upload("\n".join(names).encode("cp1250")))
    assert "was read as Western European (Windows)" in page.text

    page = page.submit("form[action$='/encoding']", encoding="cp1250")
    assert "was read as Central European (Windows)" in page.text
    assert names_read(page) == roll(teacher, address) == names


def test_a_unicode_file_is_offered_no_encodings(form):
    page = form.submit(**upload("Zoë Dahl".encode()))
    assert (names_read(page), page.one("[name=encoding]")) == (["Zoë Dahl"], None)


def test_a_file_that_cannot_be_read_is_offered_the_encodings(form):
    # The byte for a Mac's ç is no character in Windows' Western encoding.
    data = "Inês Gonçalves\nFrançois Lefèvre".encode("mac-roman")
    page = form.submit(**upload(data))
    assert page.one("select[name=encoding] option[value=mac-roman]")
    page = page.submit("form:has([name=encoding])", **upload(data), encoding="mac-roman")
    assert names_read(page) == ["Inês Gonçalves", "François Lefèvre"]
