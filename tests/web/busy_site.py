"""A site on which everything has happened once, so that each kind of page has something on it."""

from io import BytesIO

from tests.web.classroom.assigning import DUE, Room, begin
from tests.web.classroom.live_room import LiveRoom
from tests.web.classroom.people import confirm, new_class, post, signed_up
from tests.web.crawling import crawl
from tests.web.visiting import Visitor
from tutor.drills.catalogue import KINDS
from tutor.rules.games.registry import DEFAULT
from tutor.rules.logs.export import write_log
from tutor.rules.table.game import Game
from tutor.store import assignments

# 1 han 40 fu. Several mistakes give 30.
_HAND = "/practice/score?hand=123m567p35678s22s&win=4s&flags=riichi"


def walks(app, db, name):
    """For a teacher, a student and a guest, the visitor and all that they found.

    `name` is in all the text that users choose. Needs the `clock` fixture.
    """
    room = Room(app, db, name=name)
    teacher, student, guest = room.teacher, room.student("Aiko"), Visitor(app)
    signed_up(app, "Colleague")
    post(teacher, f"{room.address}/teachers", username="Colleague")
    teacher.get(f"{room.address}/roster").submit(names=f"Kim {name}\nSam Lee")
    older_file = BytesIO("Renée Müller\nJosé Peña".encode("cp1252")), "names.csv"
    roster = post(teacher, f"{room.address}/roster", file=older_file)
    room.student("Removed")
    [gone] = db.execute("SELECT learner_id FROM accounts WHERE username = 'Removed'").fetchone()
    confirm(post(teacher, f"{room.address}/students/{gone}/remove"))
    own_hand = _HAND.replace("practice/score", "calculator")
    one_hand = room.quiz(teacher.get(own_hand).follow("Add to an assignment").submit())
    begin(student, one_hand).answer(han=1, fu=40, points=2000)
    quiz, unfinished = room.quiz(title=name, minutes=30, **DUE), room.quiz()
    draft = room.draft()
    sat = room.sit(student, quiz, "10")
    sitting = begin(student, unfinished)
    own_pages = _own_questions(room, student, name)
    result_pages = _plan_and_results(room, name)
    live = LiveRoom(room, count=3, visitors="y", leaderboard="y", teams=2)
    live.join(guest, nickname=name[:20])
    live.join(student)
    lobby = live.slide()
    live.go_on()
    live.answer(student, live.mistaken_answer())
    live.go_on()
    revealed = live.slide()
    live.go_on()
    live.go_on()

    unsure = guest.get(_HAND).answer(han=1, fu=30, points=1000)
    sure = guest.get(_HAND).answer(han=1, fu=40, points=2000)
    log = write_log(Game.start(DEFAULT, "1").play_bots().tables, [name] * 4)
    upload = post(guest, "/play/upload", file=(BytesIO(log.encode()), name.replace('"', "")))
    assert upload.path.endswith("summary"), upload.text
    upload = upload.submit("form.seat-choice", seat="0")
    placed = guest.get("/learn/placement")
    while placed.one("form.answer"):
        placed = guest.get(placed.answer(**{"pass": "1"}).one(".verdict a")["href"])
    one = guest.get("/practice/waits/set?count=1").answer(**{"pass": "1"})
    summary = guest.get(one.one(".verdict a")["href"])
    drills = [f"/practice/{kind}" for kind in KINDS]
    starts = (
        "/",
        "/health",
        "/live",
        live.door,
        "/static/site.css",
        "/progress/notebook",
        "/learn/suits/check",
        *drills,
    )

    yield (
        guest,
        list(
            crawl(
                app, guest, *starts, "/login/qr.svg", pages=[unsure, sure, upload, placed, summary]
            )
        ),
    )
    # The guest has seen the rest.
    theirs = {"within": ("/classes", "/assignments", "/account", "/join", "/logout", "/calculator")}
    theirs["within"] += ("/live",)
    yield student, list(crawl(app, student, "/", pages=[sat, sitting], **theirs))
    pages = [*own_pages, teacher.get(f"{quiz}/edit"), draft, roster, teacher.get(own_hand)]
    pages += result_pages
    pages += [lobby, revealed]
    yield teacher, list(crawl(app, teacher, room.address, pages=pages, **theirs))


def _own_questions(room, student, name):
    """The pages of a teacher who has added a file, and has corrected the key of one question."""
    teacher, address = room.teacher, f"{room.address}/questions"
    new_class(teacher, "Another class")
    file = "Où est le café?\nA. Ici\nB. Là, près du théâtre\nANSWER: A".encode("cp1252")
    added = post(teacher, address, file=(BytesIO(file), "questions.txt"))
    written = {"prompt": name, "option": [name, "No"], "why": name, "save": "list"}
    teacher.get(f"{address}/new").submit(right="1", **written)
    room.sit(student, room.quiz(teacher.get(address).submit("#chosen", own="all")), "11")
    corrected = teacher.get(f"{address}/2").submit("#calculator", right="2", save="list")
    return [added, corrected, teacher.get(address)]


def _plan_and_results(room, name):
    """The pages of a teacher with a plan, marks of their own, a certificate and a spare class."""
    teacher = room.teacher
    room.settings(pass_mark=50, notice=name)
    on_paper = room.on_paper(name)
    room.mark(on_paper, "Aiko", mark="7.5", comment=name)
    for work in assignments.published(room.db, 1):
        room.mark(f"{room.address}/assignments/{work.id}", "Sam Lee", mark=work.out_of)
    spare = teacher.get(f"{new_class(teacher, name)}/settings")
    return [room.plan(weeks=1), teacher.get(f"{room.address}/reports"), room.marks(on_paper), spare]
