import codecs
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.course.writing import TERMS, block, course_of, faults, lesson_text, write
from tutor.course.library import load_course
from tutor.course.passages import passages
from tutor.rules.games.registry import DEFAULT

TEXT = lesson_text("A café’s [[45p]].")


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("cp1252"),
    ],
    ids=["bom", "crlf", "cr", "utf-16", "big-endian", "no-mark", "windows"],
)
def test_a_lesson_is_read_as_editors_save_it(tmp_path, saved):
    write(tmp_path, "01 My Lesson.MD", saved)
    [opening] = passages(course_of(tmp_path).lessons["my-lesson"])
    assert opening.text == "For a test. A café’s 45p."


@pytest.mark.parametrize(
    ("name", "saved", "said"),
    [
        ("a.md", b"", "Begin with"),
        ("a.md", b"# No front matter", "Begin with"),
        ("a.md", b"---\nsummary: No title\n---", "title"),
        ("a.md", b"PK\x03\x04\xff\x00", "not plain text"),
        ("a.md", b"x" * 600_000, "over 500 kB"),
        ("placement.md", TEXT, "taken by the site"),
        ("unit/01-sound.md", TEXT, "/learn/sound is taken"),
        ("unit/unit.md", "---\ntitle: A\ntrack: poker\n---", "no track"),
        ("glossary/a.md", TERMS + TERMS, "already defined"),
        ("glossary/a.md", "## Word\nromaji: go", "no definition"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_broken_file_is_named_and_the_rest_still_load(tmp_path, name, saved, said):
    write(tmp_path, "sound.md", TEXT)
    file = write(tmp_path, name, saved)
    [fault] = faults(tmp_path)
    assert (fault.place.file, said in fault.message) == (file, True)
    assert list(course_of(tmp_path).lessons) == ["sound"]


def test_lessons_follow_their_numbers_and_editors_leavings_are_ignored(tmp_path):
    for name in ("10-c.md", "2-b.md", "01-a.md", "._a.md", "~$a.md", "a.md~", "README.md"):
        write(tmp_path, name, TEXT)
    course = course_of(tmp_path)
    a, b, c = course.lessons.values()
    assert [a.slug, b.slug, c.slug] == ["a", "b", "c"]
    assert (course.neighbours(a, DEFAULT), course.neighbours(b, DEFAULT)) == ((None, b), (a, c))


@pytest.mark.parametrize("words", ["side wait", "Side waits", "ashimachi", "足待ち", "flank"])
def test_a_term_is_found_by_any_spelling(tmp_path, words):
    write(tmp_path, "glossary/a.md", TERMS)
    assert course_of(tmp_path).glossary.find(words).id == "side-wait"


def test_a_skill_leads_to_its_paragraph_or_else_to_its_lesson(tmp_path):
    front = "skills: wait.edge, wait.closed\n"
    write(tmp_path, "a.md", lesson_text("{teaches: wait.edge} Words.", front))
    course = course_of(tmp_path)
    assert course.for_skill("wait.edge") == ("/learn/a#wait.edge", "Trial")
    assert course.for_skill("wait.closed") == ("/learn/a", "Trial")
    assert course.for_skill("wait.single") is None


def test_passages_are_plain_and_hold_no_answers(tmp_path):
    quiz = block("quiz", "prompt: Why?; right: secret; why: b; wrong: c; why: d")
    body = f"## The *price*\n\nA [{{side wait}}](#check) pays **{{{{payment 1 30}}}}**.\n{quiz}"
    write(tmp_path, "a.md", lesson_text(body))
    _, priced = passages(course_of(tmp_path).lessons["a"])
    assert priced == (("/learn/a#the-price", "Trial"), "The price", "A side wait pays 1,000.")


def test_requests_that_arrive_together_share_one_course(tmp_path):
    for n in range(40):
        write(tmp_path, f"lesson-{n}.md", TEXT)
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(load_course, [tmp_path] * 4))) == 1
