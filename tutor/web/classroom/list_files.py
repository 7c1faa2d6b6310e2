"""What class lists and lists of questions share: taking one in, undoing it, and sending a file."""

from io import BytesIO
from typing import ClassVar

from flask import Blueprint, Response, send_file
from flask.typing import ResponseReturnValue
from flask_wtf.file import FileField
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.utils import secure_filename
from wtforms import StringField
from wtforms.validators import AnyOf, Optional

from tutor.classroom.sheets.encodings import OLDER_ENCODINGS
from tutor.classroom.sheets.files import LARGEST
from tutor.classroom.sheets.rows import ListFormat
from tutor.learning import answers
from tutor.rules.core.errors import Invalid
from tutor.store.classes import Class
from tutor.web.errors import error_page
from tutor.web.forms import SiteForm

# Encoding a form can treble its size.
LARGEST_REQUEST = 4 * LARGEST
_JUST_ADDED_SECONDS = 15 * 60


class ListForm(SiteForm):
    """A list that is pasted or uploaded. A subclass adds the box to paste in, as `pasted`."""

    format: ClassVar[ListFormat]
    encodings = OLDER_ENCODINGS
    largest = LARGEST

    file = FileField()
    encoding = StringField(
        validators=[Optional(), AnyOf(OLDER_ENCODINGS, "Choose an encoding from the list.")]
    )

    def sent(self) -> str | bytes:
        """The pasted text, or else the file, cut just past the limit."""
        pasted: str = self.check().pasted.data
        data: bytes | None = self.file.data.read(LARGEST + 1) if self.file.data else None
        if data and pasted.strip():
            raise Invalid(
                f"There are both pasted {self.format.items} and a file. Send one at a time."
            )
        return pasted if pasted.strip() or data is None else data


def refuse_too_large(blueprint: Blueprint, message: str) -> None:
    """Give this message for any of the blueprint's requests that is too large to be read."""

    @blueprint.errorhandler(RequestEntityTooLarge)
    def refuse(error: RequestEntityTooLarge) -> ResponseReturnValue:
        return error_page(413, "That is too large", message)


def is_just_added(at: float) -> bool:
    """Whether Undo can skip its question. After that, what was added may be in use."""
    return answers.now() - at < _JUST_ADDED_SECONDS


def csv_download(class_: Class, subject: str, content: bytes) -> Response:
    name = secure_filename(f"{class_.name[:60]} {subject}.csv")
    return send_file(BytesIO(content), "text/csv", as_attachment=True, download_name=name)
