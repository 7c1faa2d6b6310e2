from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tutor.classroom.rosters.reading import read_roster
from tutor.rules.core.errors import Invalid

FILES = sorted(Path(__file__).with_name("rosters").iterdir())
FOUR = ["Renée Müller", "Tomás Peña", "Ann Marie D'Arcy", "Søren Dahl"]
TWO = ["Ann Lee", "Ben Ode"]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def altered(change):
    """The sample workbook, with its sheet's XML changed."""
    with ZipFile(FILES[-1]) as old, ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == SHEET else old.read(name))
    return saved.getvalue()


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_one_list_saved_in_six_ways(file):
    assert read_roster(file.read_bytes()).items == FOUR


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\rBen Ode",
        "\ufeff Ann\xa0 Lee\u200b \n\n\nBen Ode,\n",
        "1. Ann Lee\n2) Ben Ode",
        "- Ann Lee\n• Ben Ode",
        "Lee, Ann\nOde, Ben",
        "Lee, Ann\nBen Ode",
        'Name\n"Lee, Ann"\n"Ode, Ben"',
        "Name\nLee, Ann\nOde, Ben",
        "Name;Group\nLee, Ann;B\nOde, Ben;B",
        "Ann,Lee\nBen,Ode",
        "1\tAnn\tLee\tann@example.org\n2\tBen\tOde\t",
        "Ann Lee, B\nBen Ode, C",
        "Ann Lee,Student\nBen Ode,Student",
        "Ann Lee\tB\nBen Ode",
        "Ann\tLee\nBen Ode",
        "Your name\nAnn Lee\nBen Ode",
        "Year 7 Blue\nAnn Lee\nBen Ode",
        "Grade Five\nAnn Lee\nBen Ode",
        "7B Maths\nAnn Lee\nBen Ode",
        "6th Grade\nAnn Lee\nBen Ode",
        "Ann Lee <ann@example.org>, Ben Ode <ben@example.org>",
        'To: "Lee, Ann" <ann@example.org>; Ode, Ben <ben@example.org>;',
        "To: 'Ann Lee' <ann@example.org>, cy@example.org,\n Ben\n Ode <ben@example.org>",
        "To: Ann Lee <ann@example.org>\nCc: Ben Ode <ben@example.org>",
        "To: Ann Lee; Ben Ode",
        'Ann Lee <ann@example.org>;\xa0"Ode, Ben"\xa0<ben@example.org>',
        "To: Cy Young\nName,Group\nAnn Lee,B\nBen Ode,B",
        "Name,Parent\nAnn Lee <ann@example.org>,Cy Lee <cy@example.org>\nBen Ode,",
        "Spring 2026\nAnn Lee\nBen Ode",
        "Autumn,,\n,,\nAnn,Lee,B\nBen,Ode,B",
        "S1001|Ann Lee|2001-02-03\nS1002|Ben Ode|2002-03-04",
        "Ann Lee <ann@example.org>\nBen Ode <ben@example.org>",
        "Ann Lee,ann@example.org\nBen Ode",
        "sep=;\nName;Age\nAnn Lee;31\nBen Ode;45",
        "Vorname;Name\nAnn;Lee\nBen;Ode",
        "Nom;Prénom\nLee;Ann\nOde;Ben",
        "Name,Surname\nAnn,Lee\nBen,Ode",
        "Name,First name\nAnn Lee,Ann\nBen Ode,Ben",
        "last_name,firstName,Full name\nLee,Ann,Ann Lee\nOde,Ben,Ben Ode",
        "Student,Name\n17,Ann Lee\n18,Ben Ode",
        "Parent's name,Student's name,Username\nCy Lee,Ann Lee,al\nDi Ode,Ben Ode,bo",
        "Who,E-mail\nAnn Lee,ann@example.org\nBen Ode,ben@example.org",
        "Autumn course\n\nAnn Lee\nBen Ode\nTotal: 2",
        "Students\nTeacher:,Cy Young\n\nNo.,Name\n1,Ann Lee\n2,Ben Ode\n3,\nTotal,2",
        "Name,Group\nAnn Lee,B\nName,Group\nBen Ode,B",
        'Name,Notes\nAnn Lee,"late,\noften"\nBen Ode,',
    ],
)
def test_ann_and_ben(text):
    assert read_roster(text).items == TWO


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann Lee\nAnn Lee", ["Ann Lee", "Ann Lee"]),
        ("Cher\n\nAnn\nBen\nCy", ["Cher", "Ann", "Ben", "Cy"]),
        ("Gary,Player\nAnn,Lee\nGiven,Ndlovu", ["Gary Player", "Ann Lee", "Given Ndlovu"]),
        ("Ann Lee\nMonday Okoro", ["Ann Lee", "Monday Okoro"]),
        ("First Student\nStudent E", ["First Student", "Student E"]),
        ("Name\nPeña Ruiz, Juan Carlos", ["Juan Carlos Peña Ruiz"]),
        ("Ann Lee 7B\nBen Ode 7B", ["Ann Lee 7B", "Ben Ode 7B"]),
        ("Ann, Ben, Cy", ["Ann", "Ben", "Cy"]),
        ("=SUM(A1,A2)", ["=SUM(A1,A2)"]),
        ("Student 1\nStudent 2", ["Student 1", "Student 2"]),
        ("Ann Lee, Ben Ode, Cy Young", [*TWO, "Cy Young"]),
        ("Ann,Lee\nBen,Lee", ["Ann Lee", "Ben Lee"]),
        ("Al King, Jr.\nAnn Lee\nBen Ode", ["Al King, Jr.", *TWO]),
        ("First,Middle,Last\nAnn,May,Lee\nCher,,", ["Ann May Lee", "Cher"]),
        ("姓,名\n山田,花子\n林,健", ["山田 花子", "林 健"]),
        (
            '=1+1\n<b>Ann</b>\nAl "Bo" Lee\n@SUM(A1)',
            ["=1+1", "<b>Ann</b>", 'Al "Bo" Lee', "@SUM(A1)"],
        ),
    ],
)
def test_names_stay_as_they_are(text, names):
    assert read_roster(text).items == names


def test_what_was_left_out_is_said():
    notes = read_roster("Autumn course\nName,Group\nAnn Lee,B\n,C").notes
    assert notes[1:] == ["Line 1 was left out: “Autumn course”.", "Line 4 was left out: “C”."]


# A few names cannot tell these from their neighbours, so the teacher picks them from a menu.
TO_BE_CHOSEN = {"mac-roman", "cp850", "cp1250", "iso8859-2", "cp1254", "cp1253", "cp1255"}


@pytest.mark.parametrize(
    ("encodings", "names"),
    [
        ("cp1252 mac-roman cp850 utf-16-le utf-16-be utf-32 utf-8-sig", FOUR),
        ("cp1252 mac-roman", ["Zoë O’Neil", "Ann Lee"]),
        ("cp1252 mac-roman cp850", ["José García", "Ann Lee"]),
        ("cp1252", ["Sean O’Neil", "Ann Lee"]),
        ("cp1250 iso8859-2", ["Łukasz Wiśniewski", "Małgorzata Dąbrowska"]),
        ("cp1250", ["Jiří Dvořák", "Tomáš Černý"]),
        ("cp1254", ["Ayşe Yılmaz", "Çağla Öztürk"]),
        ("cp1251", ["Иван Петров", "Мария Соколова"]),
        ("cp1253", ["Νίκος Παππάς", "Μαρία Γεωργίου"]),
        ("cp932 utf-16-le", ["山田 花子", "佐藤 健", "すずき アイ"]),
        ("gbk", ["王小明", "张伟", "李娜"]),
        ("cp950", ["陳大文", "黃美玲", "林志明"]),
        ("cp949", ["김민준", "이서연"]),
        ("cp1255", ["דוד כהן", "שרה לוי"]),
    ],
)
def test_encodings(encodings, names):
    for encoding in encodings.split():
        data = "\r\n".join(names).encode(encoding)
        assert read_roster(data, encoding if encoding in TO_BE_CHOSEN else None).items == names


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No names"),
        (b"Name,Group\n", "No names"),
        (b"1,ann@example.org\n2,ben@example.org", "only numbers, e-mail"),
        (b"Ann Lee,Cy Young\nBen Ode,Di Fox", r"column 1 \(“Ann Lee”\) and column 2"),
        (b"Ann,Lee,Paris\nBen,Ode,Rome", "More than one column"),
        (b"Ben Ode,Student\nAnn Lee,Teacher", "More than one column"),
        (b"Name,Coach\n,Cy Young", "no names under “Name”"),
        (b"foo,bar\n1,2\n3,4", "only numbers"),
        (b"Name,Name\nAnn Lee,Cy Young", "More than one column"),
        (b"Name,Group\nLee, Ann,B", "Line 2 has more cells"),
        (b'Ann Lee\n"Ben Ode\nCy Young', "Line 2 opens a quotation"),
        (b"Ann\nBen\nCy\nName\nDi", "students above it"),
        (b"Name\nAnn Lee\n#REF!", "line 3 is damaged"),
        (b"Ann Lee\n" + b"x" * 101, "line 2 has more than 100"),
        (b"Ann Lee\n" * 1001, "more than 1,000"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Excel"),
        (b"\x01\x02\x03", "not a list of text"),
        (b"Ann \xa4\xa6\x81\xd7x\xf7", "Choose its encoding"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals(data, cause):
    with pytest.raises(Invalid, match=cause):
        read_roster(data)


def test_a_workbooks_sheets():
    listed = [["Name"], *([name] for name in TWO)]
    assert read_roster(workbook(Notes=[["Bring tiles"]], Class=listed)).items == TWO
    with pytest.raises(Invalid, match="“Monday” and “Friday”"):
        read_roster(workbook(Monday=listed, Friday=listed))


@pytest.mark.parametrize(
    "change",
    [lambda xml: xml + b" " * 9_000_000, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml],
)
def test_a_workbook_that_unpacks_to_something_huge(change):
    with pytest.raises(Invalid, match="too large"):
        read_roster(altered(change))


@pytest.mark.parametrize(("rows", "cells"), [(1, 2_000_000), (1, 200_000), (120, 16_000)])
def test_a_workbook_of_countless_empty_cells_is_refused_unread(monkeypatch, rows, cells):
    filler = (b"<row>" + b"<c/>" * cells + b"</row>") * rows
    data = altered(lambda xml: xml.replace(b"</sheetData>", filler + b"</sheetData>"))
    monkeypatch.delattr("openpyxl.worksheet._reader.WorkSheetParser.parse_row")
    with pytest.raises(Invalid, match="too large"):
        read_roster(data)


def test_a_workbook_with_many_formatted_empty_cells_is_read():
    row = '<row r="{0}">' + "".join(f'<c r="{column}{{0}}" s="0"/>' for column in "ABCDEFGHIJ")
    filler = "".join(f"{row}</row>".format(number) for number in range(10, 11_000)).encode()
    data = altered(lambda xml: xml.replace(b"</sheetData>", filler + b"</sheetData>"))
    assert read_roster(data).items == FOUR


def test_a_sheet_that_misstates_its_size():
    for claim in (b"A1:A1", b"A1:XFD1048576"):
        data = altered(lambda xml, claim=claim: xml.replace(b"A1:C7", claim))
        assert claim in ZipFile(BytesIO(data)).read(SHEET)
        assert read_roster(data).items == FOUR


PIECES = [
    *',;\t|"\n\n\r :@#-1é山',
    "Name",
    "First",
    "Surname",
    "Group",
    "Ann",
    "Lee",
    "a@b.c",
    "Jr",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=30).map(lambda each: "".join(each).encode())
DAMAGED = st.builds(
    lambda data, at, patch: data[: at % len(data)] + patch + data[at % len(data) + len(patch) :],
    st.sampled_from([file.read_bytes() for file in FILES]),
    st.integers(0, 5000),
    st.binary(max_size=4),
)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(TEXTS | DAMAGED | st.binary())
def test_anything_gives_tidy_names_or_a_refusal(data):
    with suppress(Invalid):
        names = read_roster(data).items
        assert names
        assert all(0 < len(name) <= 100 and name == " ".join(name.split()) for name in names)


def test_a_recipient_with_no_name_is_reported():
    roster = read_roster("Ann Lee <ann@example.org>, cy@example.org, Ben Ode <ben@example.org>")
    assert (roster.items, roster.notes) == (TWO, ["Line 1 was left out: “cy@example.org”."])
