"""Reading questions as teachers keep them, and writing them back."""

import csv
import io
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.classroom.test_rosters import workbook
from tutor.classroom.own_questions.checking import TypedQuestion, checked
from tutor.classroom.own_questions.marking_again import rekeyed
from tutor.classroom.own_questions.reading import read_questions
from tutor.classroom.own_questions.sheet import as_csv
from tutor.drills.common.own import OwnQuestion
from tutor.rules.core.errors import Invalid
from tutor.rules.games.registry import DEFAULT, preset

SHARED = Path(__file__).parents[3] / "shared" / "data" / "questions"
HEAD = "Question,Answer 1,Answer 2,Answer 3,Correct"
WHERE = OwnQuestion("Where?", "one", (2,), ("Café", "Hall"))
WHICH = OwnQuestion("Which, if any?", "several", (1, 3), ("[[3p]]", "[[7p]]", "[[6p]]"))
AIKEN = (
    "Where?\nA. Café\nB. Hall\nANSWER: B\n\n"
    "Which, if any?\nA. [[3p]]\nB. [[7p]]\nC. [[6p]]\nANSWER: A, C\n"
)
SHEET = f'{HEAD}\nWhere?,Café,Hall,,2\n"Which, if any?",[[3p]],[[7p]],[[6p]],"1,3"\n'
KAHOOT = [
    [],
    [None, "Club quiz"],
    [
        None,
        "Question - max 120 characters",
        *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)),
        "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
        "Correct answer(s) - choose at least one",
    ],
    [1, "Where?", "Café", "Hall", None, None, 20, 2],
    [2, "Which, if any?", "[[3p]]", "[[7p]]", "[[6p]]", None, 20, "1,3"],
    [3, None, None, None, None, None, 20],
]


def pasted(text):
    return read_questions(text, DEFAULT).items


@pytest.mark.skipif(not SHARED.is_dir(), reason="../shared/data is absent")
@pytest.mark.parametrize("name", ["aiken.txt", "clean.csv", "quiz-template.xlsx"])
def test_the_sample_files(name):
    questions = read_questions((SHARED / name).read_bytes(), DEFAULT).items
    clean = (SHARED / "clean.csv").read_text("utf-8").splitlines()
    if name != "clean.csv":
        # The other two have no place for an explanation.
        clean[1] = clean[1].removesuffix("The hand is dead.")
    assert as_csv(questions).decode("utf-8-sig").splitlines() == clean


@pytest.mark.parametrize(
    "text",
    [
        AIKEN,
        AIKEN.replace("\n", "\r\n"),
        AIKEN.replace("\n", "\r"),
        AIKEN.replace("\n\n", "\n"),
        AIKEN.replace("\n", "\n\n"),
        AIKEN.replace("A.", "a)").replace("B.", "(b)").replace("ANSWER: ", "Answer:"),
        "\ufeffClub quiz\n\n" + AIKEN,
        "1. " + AIKEN.replace("Which", "2. Which"),
        AIKEN.replace("ANSWER: B", "ANSWER: Hall"),
        f"```text\n{AIKEN}```\n",
        SHEET,
        f"```csv\n{SHEET}```",
        SHEET.replace(",2\n", ",2E+00\n"),
        "Club quiz,,,,\n,,,,\n" + SHEET + ",,,,\n",
        SHEET + HEAD,
        SHEET.replace(",2\n", ",B\n").replace("1,3", "a and c"),
        SHEET.replace(",2\n", ",2.0\n").replace('"1,3"', "1.3"),
        SHEET.replace(",2\n", ",hall\n"),
        SHEET.replace("Hall,,2", ",Hall,3"),
        SHEET.replace(HEAD, "question_text,Option A,Option B,Option C,Correct Answer"),
        SHEET.replace(HEAD, "Question,A,B,C,Answer"),
        "Correct;Question;Answer 1;Answer 2;Answer 3\n2;Where?;Café;Hall\n"
        "1,3;Which, if any?;[[3p]];[[7p]];[[6p]]",
        "sep=|\nQuestion #|Question Text|Answer 1|Answer 2|Answer 3 (Optional)|Correct\n"
        "1|Where?|Café|Hall||2\n2|Which, if any?|[[3p]]|[[7p]]|[[6p]]|1 3",
        "\n".join("\t".join(str(cell or "") for cell in row) for row in KAHOOT),
    ],
)
def test_two_questions_kept_in_many_ways(text):
    assert pasted(text) == [WHERE, WHICH]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [AIKEN, SHEET])
def test_encodings(text, encoding):
    batch = read_questions(text.encode(encoding), DEFAULT)
    assert batch.items == [WHERE, WHICH]
    assert batch.encoding == ("cp1252" if encoding == "cp1252" else None)


def test_kahoots_template_says_what_it_left_out():
    batch = read_questions(workbook(Help=[["Read me"]], Quiz=KAHOOT), DEFAULT)
    assert batch.items == [WHERE, WHICH]
    for left_out in ("Only the sheet “Quiz”", "“Club quiz”", "“Time limit"):
        assert left_out in " ".join(batch.notes)
    with pytest.raises(Invalid, match="“Monday” and “Friday”"):
        read_questions(workbook(Monday=KAHOOT, Friday=KAHOOT), DEFAULT)


def test_a_workbooks_columns_may_come_in_any_order():
    backwards = [[*row, *[None] * 8][:8][::-1] for row in KAHOOT]
    assert read_questions(workbook(Quiz=backwards), DEFAULT).items == [WHERE, WHICH]


def test_a_cell_without_a_heading_is_not_dropped_silently():
    rows = [HEAD.split(","), ["Where?", "Café", "Hall", None, 2, "We moved."]]
    assert "“We moved.”" in read_questions(workbook(Quiz=rows), DEFAULT).notes[0]


def test_a_question_in_text_does_not_pass_for_a_row_of_headings():
    [question] = pasted("Question: is it 1, A, B, or none?\nA. 1\nB. None\nANSWER: B")
    assert question.key == (2,)


def test_punctuation_in_a_question_separates_nothing():
    [question] = pasted(f'{HEAD}\n"東、南，西；a;b|c;",x;y,"""z""",,1')
    assert (question.prompt, question.answers) == ("東、南，西；a;b|c;", ("x;y", '"z"'))


def test_aiken_may_have_a_long_question_and_an_explanation():
    text = "A. D. Millington wrote it.\nWhen?\nA. 1977\nB. 1920\nANSWER: A\nWHY: It says so."
    prompt = "A. D. Millington wrote it.\nWhen?"
    assert pasted(text) == [OwnQuestion(prompt, "one", (1,), ("1977", "1920"), "It says so.")]


def test_a_key_that_could_be_a_place_or_a_value_is_a_place_and_says_so():
    batch = read_questions(f"{HEAD}\nHan?,2,3,4,2\nFu?,20,30,40,30", DEFAULT)
    assert [question.key for question in batch.items] == [(2,), (2,)]
    assert batch.notes == ["Row 2: “2” was read as a place, so “3” is right."]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no questions here"),
        ("Bring your tiles", "needs a row of headings"),
        (HEAD, "no questions under the headings"),
        ("Question,Answer 1,Answer 2\nWho?,Me,You", "Row 1: .*no heading “Correct”"),
        (f"{HEAD},Answer A\nWho?,Me,You,,1,", "“Answer 1” and “Answer A” mean the same"),
        (SHEET + "Who?,Me,You,,", "Row 4: .*does not say which"),
        (SHEET + "Who?,Me,You,,3", "Row 4: .*“3”, but there is no such answer"),
        (SHEET + "Who?,Me,You,,0", "Row 4: .*“0”, but there is no such answer"),
        (SHEET + "Who?,Me,,,1", "Row 4: .*this has 1"),
        (SHEET + "Who?,Me,Me,,1", "Row 4: Answers 1 and 2 are the same"),
        (SHEET + ",Me,You,,1", "Row 4: The question has no text"),
        (SHEET + "Who?,,,,2", "Row 4: .*no answers to choose from"),
        (SHEET + "Who?,Me,You,Us,1,3", "Row 4: .*more cells"),
        (SHEET + '"Who?,Me,You,,1', "Line 4 opens a quotation"),
        (SHEET + "x" * 1001 + ",Me,You,,1", "Row 4: .*more than 1,000 characters"),
        (SHEET + f"[[{'1' * 151}m]],Me,You,,1", "Row 4: .*at most 150 tiles"),
        (f"{HEAD}\nA?,x,y,,5\nB?,x,y,,1\nC?,x,,,1", "Row 2: .*\nRow 4: "),
        (f"{HEAD}\n" + "A?,x,y,,5\n" * 12, "Row 11: .*\nAnd 2 more faults"),
        ("Question,Correct,Kind\nFu?,2.5,number", "Row 2: “2.5” is not a whole number"),
        ("Question,Correct,Kind\nWait?,8z,tiles", "Row 2: .*no tile 8z"),
        ("Question,Correct,Kind\nWho?,1,essay", "Row 2: “essay” is no kind"),
        ("Question,Correct,Kind,Hand\nFu?,1,number,11111m", "Row 2: There are 5 copies"),
        ("Question,Correct,Kind,Tiles,Pick from\nX?,1m,tiles,23m,shown", "not among the tiles"),
        (AIKEN + "\nWho?\nA. Me\nB. You", "Line 12: “Who\\?” has no line such as"),
        ("Who?\nA. Me\nB. You\n\n" + AIKEN, "Line 1: “Who\\?” has no line such as"),
        ("Who?\nA. Me\nB. You\n" + AIKEN, "Line 1: After answer B.*line 4 is “Where\\?”"),
        ("Who?\n\n" + AIKEN, "Line 1: “Who\\?” has no answers"),
        ("Who?\nA. Me\nC. You\nANSWER: A", "Line 1: After answer A.*line 3"),
        ("Who?\nA. Me\nB. You\nANSWER: C", "Line 1: .*“C”, but there is no such answer"),
        ("Who?\nA. Me\nB. You\nANSWER: A\nANSWER: B", "more than one line"),
        (AIKEN * 250 + "Who?\nA. Me\nB. You\nANSWER: A", "more than 500 questions"),
        (f"{HEAD}\n" + "Who?,Me,You,,1\n" * 501, "more than 500 questions"),
        ("é" * 600_000, "at most 1 MB"),
    ],
    ids=lambda value: value[-30:],
)
def test_what_is_unclear_is_named_with_its_cause(text, cause):
    with pytest.raises(Invalid, match=cause):
        pasted(text)


def test_five_hundred_are_read():
    assert len(pasted(AIKEN * 250)) == 500


def test_a_hand_is_its_tiles_under_the_classs_rules_or_its_address_in_the_calculator():
    address = "http://localhost/calculator?hand=123m567p35678s22s&win=4s&rules=wrc#outcome"
    text = f"Question,Correct,Kind,Hand\nA?,1,number,123m 55p\nB?,1,number,{address}"
    short, whole = (each.hand for each in read_questions(text, preset("ema")).items)
    assert (short["rules"], short["hand"]) == ("ema", "123m55p")
    assert (whole["rules"], whole["win"]) == ("wrc", "4s")


WON = {
    "rules": "ema",
    "options": "kiriage:true",
    "hand": "234m567p22s78s",
    "melds": "pon:777z",
    "win": "9s",
    "tsumo": "1",
    "seat": "E",
    "dora": "1s",
    "honba": "2",
}
EVERY_KIND = [
    TypedQuestion(
        'Say "hi",\nthen go', "one", {1: "=1+1", 2: "'=a", 3: "-;+1"}, [2], why="@me\n-x"
    ),
    TypedQuestion("Either?", "one", dict(enumerate("abcdefghij", 1)), [1, 10]),
    TypedQuestion("Only one?", "several", {1: "3", 2: "1"}, [1], tiles="123m 0p 77z"),
    TypedQuestion("Points?", "number", key="7,700", hand=WON, why="Count them."),
    TypedQuestion("Change?", "number", key="-1500"),
    TypedQuestion("None?", "number", key="0"),
    TypedQuestion("Waits?", "tiles", key="9s 6s", hand={"hand": "234m567p22s78s777z"}),
    TypedQuestion("Discard?", "tiles", key="E", tiles="45p E", picks_shown=True),
]


def test_the_spreadsheet_reads_back_the_same_under_other_rules():
    questions = [checked(typed, DEFAULT) for typed in EVERY_KIND]
    assert read_questions(as_csv(questions), preset("hong-kong")).items == questions


def test_no_cell_of_the_spreadsheet_is_a_formula():
    text = as_csv([checked(typed, DEFAULT) for typed in EVERY_KIND]).decode("utf-8-sig")
    for separator in ",;":
        rows = csv.reader(io.StringIO(text), delimiter=separator)
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


PIECES = [*",;\t|\"'\n =+-@é、1A.", "ANSWER: A", "Question", "Correct", "[[5p]]", "sep=;"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(TEXTS, TEXTS, TEXTS)
def test_any_text_reads_back_the_same(prompt, answer, why):
    typed = TypedQuestion(f"{prompt}?", "one", {1: f"{answer}!", 2: "No"}, [1], why=why)
    question = checked(typed, DEFAULT)
    assert read_questions(as_csv([question]), DEFAULT, "utf-8-sig").items == [question]


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.sampled_from([AIKEN, SHEET]), st.integers(0, 120), st.integers(0, 20), TEXTS)
def test_damaged_text_gives_questions_or_a_refusal(text, at, cut, patch):
    with suppress(Invalid):
        assert pasted(text[:at] + patch + text[at + cut :])


ASKED = OwnQuestion("Who?", "one", (1,), ("Ann", "Ben", "Cy"))


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"prompt": "Who is it?"}, (1,)),
        ({"key": (2,)}, (2,)),
        ({"key": (1, 2)}, (1, 2)),
        ({"key": (1,), "answers": ("Cy", "Ann", "Ben")}, (3,)),
        ({"key": (2,), "answers": ("Ann", "Benn", "Cy")}, (2,)),
        ({"key": (2,), "answers": ("Ann", "Cy")}, (3,)),
        ({"key": (4,), "answers": ("Ann", "Ben", "Cy", "Di")}, None),
        ({"key": (1,), "answers": ("Di", "Ed", "Flo")}, None),
        ({"key": 2, "kind": "number", "answers": ()}, None),
    ],
)
def test_a_corrected_key_follows_the_answers_as_they_were_asked(change, key):
    assert rekeyed(ASKED, replace(ASKED, **change)) == (key and replace(ASKED, key=key))


@pytest.mark.parametrize("score", ["2,000", "2.000"])
def test_a_score_in_thousands_is_not_an_answers_place(score):
    text = f"Worth?\nA. {score}\nB. 3,900\nANSWER: {score}"
    assert read_questions(text, DEFAULT).items[0].key == (1,)
    with pytest.raises(Invalid, match="no such answer"):
        read_questions(text.replace(score, "2000", 1), DEFAULT)
