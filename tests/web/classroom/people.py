"""People in a class, for the tests of its pages."""

from tests.web.visiting import PASSWORD, Visitor


def signed_up(app, username):
    visitor = Visitor(app)
    visitor.sign_up(username)
    return visitor


def new_class(teacher, name="Tuesday beginners", **fields):
    """The new class's address."""
    return teacher.get("/classes/new").submit(name=name, **fields).path


def code_of(teacher, address):
    return teacher.get(address).one("[data-code]")["data-code"]


def joined(app, teacher, address, name):
    """A new student, whose username is their name."""
    student = Visitor(app)
    page = student.get(f"/join/{code_of(teacher, address)}").submit(name=name, password=PASSWORD)
    assert page.path == address, page.text
    return student


def roll(teacher, address):
    return [cell.get_text() for cell in teacher.get(f"{address}/students").select("tbody th")]


def press(page, label, **typed):
    """Send the form of the button with this label."""
    return page.press(next(b for b in page.select("button") if b.get_text() == label), **typed)


def confirm(page):
    """Say yes on the page that asks first."""
    return page.press(page.one("button[name=confirmed]"))


def post(visitor, address, **data):
    """Send a form that no page offered."""
    token = visitor.get("/login").one("[name=csrf_token]")["value"]
    return visitor.post(address, data={"csrf_token": token, **data})
