"""The assignment editor's page, and saving the title and options that were typed in it."""

from typing import Any

from flask import abort, flash, make_response
from flask.typing import ResponseReturnValue

from tutor.classroom.assignments import editing, terms
from tutor.rules.core.errors import Invalid
from tutor.rules.records.hand_records import as_parameters, write_rules
from tutor.store import allowances, assignments, classes, sittings
from tutor.store.assignments import Assignment, Terms
from tutor.store.classes import Class
from tutor.store.database import writing
from tutor.web.classroom.assignments.forms import (
    EditorButtons,
    ExtensionForm,
    ItemForm,
    TermsForm,
    terms_digest,
)
from tutor.web.classroom.assignments.lookup import address_of, assignment_in, named_work, taught
from tutor.web.classroom.clock import has_passed, when
from tutor.web.classroom.confirming import Confirmation, TouchedStudent, require_confirmation
from tutor.web.classroom.membership import taught_classes
from tutor.web.database import get_db
from tutor.web.forms import form_page
from tutor.web.htmx import wants_fragment


def editor_page(
    class_: Class,
    assignment: Assignment,
    error: Invalid | None = None,
    failed: str = "terms",
    page: str = "assignments/edit.html",
    **context: Any,
) -> ResponseReturnValue:
    """The assignment editor's page. `failed` names the form that the error is about."""
    db, begun = get_db(), sittings.any_begun(get_db(), assignment.id)
    return form_page(
        page,
        error,
        failed=failed if error else None,
        class_=class_,
        assignment=assignment,
        typed=TermsForm.showing(assignment, class_.timezone).typed,
        item_form=ItemForm(),
        extension_form=ExtensionForm(),
        pressed=EditorButtons(),
        as_drawn=terms_digest(assignment.title, assignment.note, assignment.terms),
        paper=assignments.paper(db, assignment.id),
        begun=begun,
        fixed=begun or class_.archived,
        students=classes.students(db, class_.id),
        extensions=allowances.extensions(db, assignment.id),
        targets=taught_classes(),
        class_rules=as_parameters(write_rules(class_.rules)),
        choices={"counts": terms.COUNTS, "shown": terms.SHOWN},
        **context,
    )


def taught_and_saved(class_id: int, id: int) -> tuple[Class, Assignment]:
    """The class and the assignment, once the title and options typed in the editor are saved."""
    class_, assignment = taught(class_id, id)
    return class_, keep_typed(class_, assignment)


def keep_typed(class_: Class, assignment: Assignment) -> Assignment:
    """Save the typed title and options, unless htmx redraws only the paper and so keeps them."""
    if not TermsForm().was_sent or wants_fragment() or class_.archived:
        return assignment
    saved = save_terms(class_, assignment)
    if saved != assignment:
        flash(f"Your changes to “{saved.title}” are saved.")
    return saved


def save_terms(class_: Class, assignment: Assignment, publish: bool = False) -> Assignment:
    """Save the posted title and options. If they are refused, the request ends with the editor."""
    form, db = TermsForm(), get_db()
    try:
        chosen = form.chosen_terms(class_.timezone)
        is_untouched = form.as_drawn.data == terms_digest(form.title.data, form.note.data, chosen)
        if is_untouched and not publish:
            return assignment
        if assignment.published and chosen.due != assignment.terms.due and has_passed(chosen.due):
            _confirm_past_due(class_, assignment, chosen)
        with writing(db):
            editing.change(db, assignment, form.title.data, form.note.data, chosen)
            if publish:
                editing.publish(db, assignment)
    except Invalid as error:
        abort(make_response(editor_page(class_, assignment, error)))
    return assignment_in(class_, assignment.id)


def _confirm_past_due(class_: Class, assignment: Assignment, chosen: Terms) -> None:
    assert chosen.due is not None
    confirmation = Confirmation(
        "due",
        f"{when(chosen.due, class_)} has passed. Make it the due time?",
        "Work that is done after that time is marked as late."
        if chosen.late
        else "The assignment closes at once, and takes no more work.",
        "Use this due time",
        address_of(assignment),
        [
            TouchedStudent(
                name, "They have not finished." if work.begun else "They have not begun."
            )
            for name, work in named_work(assignment)
            if work.is_to_do and (work.extension.due or 0) <= work.now
        ],
        returns_form=True,
    )
    require_confirmation(class_, confirmation)
