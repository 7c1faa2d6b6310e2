"""A spreadsheet with a question to a row: reading one, and writing `questions.csv`."""

from collections.abc import Mapping, Sequence
from typing import get_args
from urllib.parse import parse_qsl, urlencode

from tutor.classroom.own_questions.batch import Batch, quoted
from tutor.classroom.own_questions.checking import TypedQuestion, checked
from tutor.classroom.own_questions.headings import SheetHeadings, find_headings
from tutor.classroom.own_questions.keys import kind_of_choice, named_by_text, right_answers
from tutor.classroom.sheets.files import ParsedList
from tutor.classroom.sheets.rows import SheetRow
from tutor.classroom.sheets.writing import write_csv
from tutor.drills.common.own import AnswerKind, OwnQuestion
from tutor.rules.core.errors import Invalid
from tutor.rules.core.names import listed
from tutor.rules.records.hand_records import Record, as_parameters
from tutor.rules.scoring.ruleset import RuleSet

_KINDS: Mapping[str, AnswerKind] = {kind: kind for kind in get_args(AnswerKind)}
_USUAL_ANSWERS = 4
_SHOWN, _ALL = "shown", "all"


def read_sheet(
    rows: Sequence[SheetRow], rules: RuleSet, strict: bool = False
) -> ParsedList[OwnQuestion]:
    """The questions in some rows.

    `strict` refuses a cell past the last heading, which in text means a stray separator.
    """
    headings = _checked_headings(rows)
    batch, top = Batch(), headings.row
    body = [row for row in rows if row.line > top.line and row.cells != top.cells]
    known = {column for (column,) in headings.columns.values()}
    if above := [row for row in rows if row.line < top.line]:
        batch.notes.append(
            f"What is above the headings was left out: {quoted(above[0].filled[0])}."
        )
    if unread := [quoted(cell) for n, cell in enumerate(top.cells) if cell and n not in known]:
        batch.notes.append(f"These columns were left out: {listed(unread)}.")
    unheaded = (cell for row in body for n, cell in enumerate(row.cells) if not top.cell(n))
    if stray := next((cell for cell in unheaded if cell and not cell.isdecimal()), None):
        batch.notes.append(f"Cells without a heading were left out, such as {quoted(stray)}.")
    for row in body:
        if not any(map(row.cell, known)):
            continue
        with batch.reading(f"Row {row.line}"):
            if strict and len(row.cells) > len(top.cells):
                raise Invalid(
                    f"It has more cells than there are headings, up to {quoted(row.cells[-1])}. "
                    "Put quotation marks around any text that has a comma in it."
                )
            cells = {part: row.cell(column) for part, (column,) in headings.columns.items()}
            typed = _typed(cells)
            batch.questions.append(checked(typed, rules))
            batch.notes += _doubts(row, typed)
    return batch.finished()


def as_csv(questions: Sequence[OwnQuestion]) -> bytes:
    """A file that reads back the same. The columns after `Why` are there only if needed."""
    most = max([_USUAL_ANSWERS, *(len(question.answers) for question in questions)])
    rows = [_cells(question) for question in questions]
    names = ["Question", *(f"Answer {n + 1}" for n in range(most)), "Correct", "Why"]
    names += [name for name in ("Kind", "Tiles", "Hand", "Pick from") if any(r[name] for r in rows)]
    return write_csv([names, *([row.get(name, "") for name in names] for row in rows)])


def _cells(question: OwnQuestion) -> dict[str, str]:
    key = question.key
    if isinstance(key, tuple):
        correct, is_plain = ",".join(map(str, key)), question.kind == kind_of_choice(key)
    else:
        correct, is_plain = f"[[{key}]]" if isinstance(key, str) else str(key), False
    return {
        "Question": question.prompt,
        **{f"Answer {n}": text for n, text in enumerate(question.answers, 1)},
        "Correct": correct,
        "Why": question.why,
        "Kind": "" if is_plain else question.kind,
        "Tiles": " ".join(f"[[{run}]]" for run in question.tiles),
        "Hand": urlencode(as_parameters(question.hand or {}), safe=":,"),
        "Pick from": _SHOWN if question.picks_shown else "",
    }


def _checked_headings(rows: Sequence[SheetRow]) -> SheetHeadings:
    headings = find_headings(rows)
    if headings is None:
        raise Invalid(
            "No questions were found. A spreadsheet needs a row of headings, such as “Question”, "
            "“Answer 1”, “Answer 2” and “Correct”. Text needs answers that begin “A.” and “B.”, "
            "and then a line such as “ANSWER: B”."
        )
    row = headings.row
    if "correct" not in headings.columns:
        raise Invalid(f"Row {row.line}: There is no heading “Correct”, for the right answers.")
    for columns in headings.columns.values():
        if columns[1:]:
            same = listed([quoted(row.cells[column]) for column in columns])
            raise Invalid(f"Row {row.line}: The headings {same} mean the same. Keep one.")
    return headings


def _typed(cells: Mapping[str | int, str]) -> TypedQuestion:
    prompt, key, named = cells["prompt"], cells["correct"], cells.get("kind", "")
    answers = {part: text for part, text in cells.items() if isinstance(part, int) and text}
    kind = _KINDS.get(named.lower())
    if named and not kind:
        raise Invalid(f"{quoted(named)} is no kind. Write {listed(list(_KINDS), 'or')}.")
    if not prompt:
        raise Invalid("The question has no text.")
    if kind in ("number", "tiles") and answers:
        raise Invalid(f"Its kind is “{kind}”, so it can have no answers to choose from.")
    right: list[int] = []
    if answers:
        right = right_answers(key, answers)
        kind = kind or kind_of_choice(right)
    elif not kind:
        raise Invalid(
            f"{quoted(prompt)} has no answers to choose from. If it asks for a number or for "
            "tiles, write “number” or “tiles” in a column headed “Kind”."
        )
    if (pick_from := cells.get("pick_from", "").lower()) not in ("", _SHOWN, _ALL):
        raise Invalid(f"Under “Pick from”, write {_SHOWN} or {_ALL}, not {quoted(pick_from)}.")
    why, tiles, hand = (cells.get(part, "") for part in ("why", "tiles", "hand"))
    return TypedQuestion(
        prompt, kind, answers, right, key, why, tiles, _record(hand), pick_from == _SHOWN
    )


def _record(cell: str) -> Record | None:
    """A hand from its tiles alone, or from its address in the calculator."""
    if "=" not in cell:
        return {"hand": cell} if cell else None
    return dict(parse_qsl(cell.rpartition("?")[2].partition("#")[0])) or {"hand": cell}


def _doubts(row: SheetRow, typed: TypedQuestion) -> list[str]:
    """A note on a key that could be read two ways, as 2 could among the answers 2, 3 and 4."""
    named = named_by_text(typed.key, typed.answers)
    if not named or named == list(typed.right):
        return []
    taken = listed([quoted(typed.answers[n]) for n in typed.right])
    return [f"Row {row.line}: {quoted(typed.key)} was read as a place, so {taken} is right."]
