"""The site's address as the phones in a room must give it, and QR codes for them to scan."""

from io import BytesIO
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, current_app, request, url_for
from markupsafe import Markup

blueprint = Blueprint("room", __name__)


@blueprint.app_template_global()
def room_address() -> str:
    """The address that the teacher is using, unless it works only on their own computer."""
    own = request.host_url.rstrip("/")
    return (current_app.config.get("ROOM_ADDRESS") or own) if is_local(own) else own


@blueprint.app_template_test("local")
def is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return "." not in host or host.endswith(".localhost")


@blueprint.app_template_global()
def qr_code(address: str) -> Markup:
    code = segno.make_qr(address, error="m")
    # Cameras want dark on light, whatever the theme.
    drawing = code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)
    figure = Markup('<span class="qr" role="img" aria-label="QR code for {}">{}</span>')
    return figure.format(address, Markup(drawing))


@blueprint.get("/login/qr.svg")
def login_square() -> Response:
    """One picture for all of a class's login cards."""
    drawing = BytesIO()
    code = segno.make_qr(room_address() + url_for("accounts.login"), error="m")
    code.save(drawing, kind="svg", omitsize=True, light="#fff")
    return Response(drawing.getvalue(), mimetype="image/svg+xml")
