"""Passes whole requests from the server (ASGI) to the site (WSGI).

Waiting for a slow browser takes no thread: a request gets one only when all of it has arrived.
Forms have threads of their own, so pages are still served while forms wait for the database.
The few pages that write, such as an assignment's next question, start again on those threads.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from math import inf
from tempfile import SpooledTemporaryFile
from threading import Lock
from time import monotonic
from typing import IO, Any, NamedTuple
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator

from tutor.store.database import WriteForbidden, forbid_writing

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# A request is dropped after this long a silence, or when it has taken this long in all.
SILENT_SECONDS = 30
SENDING_SECONDS = 600
# Reading stops past this size. Every page's own limit is lower, so the site then refuses it.
LARGEST_BODY = 16 * 1024 * 1024
_LARGEST_IN_MEMORY = 256 * 1024
# After this long, other requests no longer wait for the one whose turn it is.
_SLOW_SECONDS = 0.025


class HttpReply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


_UNFINISHED = HttpReply(
    408,
    [("Content-Type", "text/plain"), ("Connection", "close")],
    b"Only a part of the form arrived, so nothing was saved. Go back and send it again.",
)


class Gateway:
    """An ASGI application that runs a WSGI one, with `threads` for pages and as many for forms."""

    def __init__(self, site: WSGIApplication, threads: int) -> None:
        self._site = site
        self._pages = ThreadPoolExecutor(threads, "page", initializer=forbid_writing)
        self._forms = ThreadPoolExecutor(threads, "form")
        self._turn = Lock()
        self._slow_from = inf

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["method"] in ("GET", "HEAD"):
            try:
                reply = await self._run(self._pages, scope, BytesIO())
            except WriteForbidden:
                reply = await self._run(self._forms, scope, BytesIO())
        else:
            with SpooledTemporaryFile(_LARGEST_IN_MEMORY) as body:
                arrived = await _read_body(receive, body)
                reply = await self._run(self._forms, scope, body) if arrived else _UNFINISHED
        headers = [(name.encode(), value.encode("latin-1")) for name, value in reply.headers]
        await send({"type": "http.response.start", "status": reply.status, "headers": headers})
        await send({"type": "http.response.body", "body": reply.body})

    async def _run(self, pool: ThreadPoolExecutor, scope: Message, body: IO[bytes]) -> HttpReply:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(pool, self._call_in_turn, _environ(scope, body))

    def _call_in_turn(self, environ: WSGIEnvironment) -> HttpReply:
        """Requests take turns, because threads that fight for the interpreter all take longer."""
        while not self._turn.acquire(timeout=self._seconds_to_wait()):
            # The turn may have passed to another request, whose time then began anew.
            if not self._seconds_to_wait():
                return _call_site(self._site, environ)
        try:
            self._slow_from = monotonic() + _SLOW_SECONDS
            return _call_site(self._site, environ)
        finally:
            self._slow_from = inf
            self._turn.release()

    def _seconds_to_wait(self) -> float:
        """How much longer the request whose turn it is may keep the others waiting."""
        return max(0, min(_SLOW_SECONDS, self._slow_from - monotonic()))


async def _read_body(receive: Receive, body: IO[bytes]) -> bool:
    """Copy the request's body into a file. Returns False if the browser left or was too slow."""
    loop = asyncio.get_running_loop()
    deadline = loop.time() + SENDING_SECONDS
    while body.tell() <= LARGEST_BODY:
        try:
            async with asyncio.timeout_at(min(deadline, loop.time() + SILENT_SECONDS)):
                message = await receive()
        except TimeoutError:
            return False
        if message["type"] == "http.disconnect":
            return False
        body.write(message.get("body", b""))
        if not message.get("more_body"):
            break
    return True


def _environ(scope: Message, body: IO[bytes]) -> WSGIEnvironment:
    """Describe a request as WSGI does. `body` is positioned at its end."""
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "REMOTE_ADDR": scope["client"][0],
        "CONTENT_LENGTH": str(body.tell()),
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    body.seek(0)
    for name, raw in scope["headers"]:
        # The length is now known. A name with an underscore could pass for a proxy's header.
        if name in (b"content-length", b"transfer-encoding") or b"_" in name:
            continue
        key = name.decode().upper().replace("-", "_")
        key = key if key == "CONTENT_TYPE" else f"HTTP_{key}"
        value, separator = raw.decode("latin-1"), "; " if name == b"cookie" else ","
        environ[key] = environ[key] + separator + value if key in environ else value
    return environ


def _call_site(site: WSGIApplication, environ: WSGIEnvironment) -> HttpReply:
    started: list[tuple[str, list[tuple[str, str]]]] = []
    body = BytesIO()

    def start_response(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
        started.append((status, headers))
        return body.write

    with closing(ClosingIterator(site(environ, start_response))) as chunks:
        body.writelines(chunks)
    status, headers = started[-1]
    return HttpReply(int(status[:3]), headers, body.getvalue())
