"""What the visitor sees when a request cannot be served."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from tutor.rules.errors import Refusal
from tutor.web.htmx import wants_fragment

blueprint = Blueprint("errors", __name__)

_WORDS = {
    400: ("That cannot be done", "The request could not be read."),
    403: ("That is not yours to see", "This page belongs to somebody else."),
    404: ("No such page", "There is nothing at this address."),
    405: ("That cannot be done here", "This address does not take that kind of request."),
    413: ("That is too large", "What was sent is more than this page takes."),
    500: ("Something went wrong", "The fault is ours, and it is in the site's log. Try again."),
}


def trouble(status: int, title: str, message: str) -> ResponseReturnValue:
    """With htmx the message appears over the page, which keeps what was typed."""
    if wants_fragment():
        headers = {"HX-Retarget": "#trouble", "HX-Reswap": "innerHTML"}
        return render_template("trouble.html", title=title, message=message), status, headers
    return render_template("error.html", title=title, message=message, status=status), status


@blueprint.app_errorhandler(HTTPException)
def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    title, message = _WORDS.get(status, (error.name, error.description or ""))
    own_words = error.description != type(error).description
    return trouble(status, title, error.description if own_words and error.description else message)


@blueprint.app_errorhandler(CSRFError)
def _expired(error: CSRFError) -> ResponseReturnValue:
    message = "Reload the page and send it again. The site needs cookies to be allowed."
    return trouble(400, "This form has expired", message)


@blueprint.app_errorhandler(Refusal)
def _refused(error: Refusal) -> ResponseReturnValue:
    return trouble(400, _WORDS[400][0], str(error))
