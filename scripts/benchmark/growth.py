"""The same learner's and class's pages, as other people's attempts pile up."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlite_utils import Database

from scripts.benchmark.classroom import CONFIG, signed_up, sit
from scripts.benchmark.figures import Figure
from scripts.benchmark.gradebook import copy_rows, cpu_time, fill_class
from tutor.store import accounts, assignments, learners
from tutor.store.database import connect, writing
from tutor.web.app import create_app

SIZES = (100_000, 1_000_000)
_SUMMARIES = ("skill_standings", "drill_standings", "quarter_hours", "mistake_counts", "notebook")


def run() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        app = create_app(Path(folder), CONFIG)
        teacher, learner = signed_up(app, "Sensei"), signed_up(app, "Learner")
        pages = {
            "Progress": (learner, "/progress"),
            "Continue": (learner, "/continue"),
            "gradebook": (teacher, "/classes/1/grades"),
        }
        times = []
        with closing(connect(Path(folder))) as db:
            fill_class(db, teacher, 20)
            account = accounts.with_username(db, "learner")
            assert account
            for quiz in assignments.published(db, 1):
                sit(db, quiz, account.learner_id)
            learner.get("/progress")
            for size in SIZES:
                _grow(db, account.learner_id, size)
                times.append({work: cpu_time(*page, runs=41) for work, page in pages.items()})
    for work in pages:
        small, large = (each[work] * 1000 for each in times)
        measured = f"{small:.1f} ms at 100,000 attempts, {large:.1f} ms at a million"
        yield Figure(work, measured, "within twice", large <= 2 * small)


def _grow(db: Database, model: int, size: int) -> None:
    """Adds copies of one learner, with the summaries that Progress reads."""
    count, mine = db["attempts"].count, f"learner_id = {model}"
    each = db["attempts"].count_where(mine)
    while count < size:
        with writing(db):
            for _ in range(50):
                id = str(learners.add(db))
                for table in ("attempts", "study_events", *_SUMMARIES):
                    copy_rows(db, table, mine, learner_id=id)
                copy_rows(db, "sittings", mine, learner_id=id, assignment_id="NULL")
                if (count := count + each) >= size:
                    break
