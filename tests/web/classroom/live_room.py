"""A live quiz in a `Room`, driven through its pages."""

from tests.drills.asking import as_typed
from tutor.drills.catalogue import load_drill
from tutor.questions.grading import grade
from tutor.store import live_quizzes

HTMX = {"HX-Request": "true"}


class LiveRoom:
    def __init__(self, room, address=None, **chosen):
        """Starts a quiz, unless given the address of one that has started."""
        self.db, self.teacher = room.db, room.teacher
        fields = {"drill": "score", "count": 2, "level": "2", **chosen}
        lobby = self.teacher.get(address or f"{room.address}/live")
        if not address:
            lobby = lobby.submit("#live-start", **fields)
        assert lobby.one("[data-code]"), lobby.text
        self.address, self.code = lobby.path, lobby.one("[data-code]")["data-code"]
        self.door = f"/live/{self.code}"

    def slide(self):
        return self.teacher.get(self.address)

    def go_on(self, times=1):
        for _ in range(times):
            page = self.slide()
            page = page.press(page.one("#live-step .primary"))
        return page

    def join(self, visitor, **typed):
        return visitor.get(self.door).submit("#live-join", **typed)

    @property
    def drill(self):
        """The question on the screen, which only the database can tell."""
        return load_drill(live_quizzes.with_code(self.db, self.code).current.question)

    def slip(self):
        """A mistake and its answer, where no other mistake gives that answer."""
        drill = self.drill
        pairs = ((p.mistake, {**drill.the_key, **p.answer}) for p in drill.predicted_answers())
        return next(pair for pair in pairs if grade(drill, pair[1]).mistakes == [pair[0].id])

    def mistaken_answer(self):
        return self.slip()[1]

    def answer(self, visitor, answer=None):
        """Give this answer, or the right one."""
        return visitor.get(self.door).answer(**as_typed(answer or self.drill.the_key))


def poll(page, part=None):
    """Send the poll that an open page would, for the whole of it or for the part with this id."""
    pollers = page.select(f"[hx-target='#{part}']" if part else "[hx-trigger^=every]")
    return page.visitor.get(pollers[-1]["hx-get"], headers=HTMX)
