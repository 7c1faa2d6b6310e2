"""Lessons written for one test."""

from tutor.course.checking import faults_in
from tutor.course.library import Course

QUIZ = "```quiz\nprompt: Two?\nright: yes\nwhy: It is.\nwrong: no\nwhy: It is not.\n```\n"
TERMS = """\
## Side wait
romaji: ashimachi
kanji: 足待ち
also: flank

A wait such as 12p.
"""
# The body of a lesson with no further front matter begins on this line.
FIRST_LINE = 5


def lesson_text(body, front="", check=QUIZ):
    return f"---\ntitle: Trial\nsummary: For a test.\n{front}---\n{body}\n\n## Check\n{check}"


def write(folder, name, text):
    file = folder / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    return file


def block(kind, fields):
    """A fenced block, from its lines with semicolons between them."""
    return f"```{kind}\n" + "\n".join(fields.split("; ")) + "\n```"


def course_of(folder):
    """The teacher's folder alone, without the tutor's own lessons."""
    return Course(folder / "nothing", folder)


def faults(folder):
    course = course_of(folder)
    return course.faults + faults_in(course, course.lessons.values())
