"""The real server: slow browsers, waiting forms, odd requests, and stopping."""

import os
import signal
import socket
import subprocess
import sys
from ast import literal_eval
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from scripts.benchmark.serving import HOST, Browser, half_sent_form, serving
from tutor.cli.gateway import LARGEST_BODY
from tutor.store.database import connect, writing
from tutor.web.security import _upload_limits

PAGE = "/practice/score"
ANSWER = {"han": "1", "fu": "30", "points": "1000"}


def program(setup):
    """The `serve` command, after some Python that changes a setting."""
    return ("-c", f"{setup}; from tutor.cli import run; run()", "serve")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    # Forms wait for as long as a test holds the database, however busy the machine is.
    patient = program("from tutor.store import database; database.BUSY_SECONDS = 600")
    with serving(folder, program=patient) as server, closing(connect(folder)) as db:
        yield server.port, db


def test_half_sent_forms_delay_nobody(site):
    port, _ = site
    with ExitStack() as phones:
        for _ in range(50):
            phones.enter_context(half_sent_form(port))
        browser = Browser(port, timeout=20)
        assert "data-verdict" in browser.submit(browser.get(PAGE), PAGE, ANSWER).text


def test_pages_are_served_while_answers_wait_for_the_database(site):
    port, db = site
    browsers = [Browser(port) for _ in range(30)]
    pages = [browser.get(PAGE) for browser in browsers]
    before = db["attempts"].count
    with ThreadPoolExecutor(len(browsers)) as pool:
        with writing(db):
            replies = [
                pool.submit(browser.submit, page, PAGE, ANSWER)
                for browser, page in zip(browsers, pages, strict=True)
            ]
            for path in ("/", PAGE, "/learn", "/progress", "/health") * 4:
                assert Browser(port, timeout=20).get(path).status == 200
            assert not any(reply.done() for reply in replies)
        assert all("data-verdict" in reply.result().text for reply in replies)
    assert db["attempts"].count == before + len(browsers)


@pytest.mark.parametrize(
    "framing", [b"Content-Length: 900\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\n384\r\n"]
)
def test_a_form_that_is_cut_short_never_reaches_the_site(site, framing):
    with socket.create_connection((HOST, site[0]), timeout=60) as phone:
        phone.sendall(b"POST /signup HTTP/1.1\r\nHost: localhost\r\n" + framing + b"username=Ai")
        phone.shutdown(socket.SHUT_WR)
        assert phone.recv(12) in (b"", b"HTTP/1.1 408")


def test_a_silent_form_is_dropped(tmp_path):
    hasty = program("from tutor.cli import gateway; gateway.SILENT_SECONDS = 1")
    with serving(tmp_path, program=hasty) as server, half_sent_form(server.port) as phone:
        # This reads until the server closes the connection.
        assert phone.makefile("rb").read().startswith(b"HTTP/1.1 408")


@pytest.mark.parametrize(
    ("method", "path", "body", "headers", "status"),
    [
        ("HEAD", "/", None, {}, 200),
        ("GET", "/", None, {"Cookie": "a=\xff\xfe", "User-Agent": "caf\xe9"}, 200),
        ("GET", "/%68ealth?a=%ff", None, {}, 200),
        ("GET", "/%ff%E9%BA%BB", None, {}, 404),
        ("POST", "/signup", b"a" * 300_000, {}, 413),
        ("POST", "/signup", [b"a" * 100_000] * 3, {}, 413),
    ],
    ids=["head", "headers", "escapes", "not UTF-8", "too large", "too large in chunks"],
)
def test_unusual_requests(site, method, path, body, headers, status):
    with closing(HTTPConnection(HOST, site[0], timeout=60)) as connection:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        connection.request(method, path, body, {**form, **headers})
        assert connection.getresponse().status == status


def test_the_server_reads_all_that_any_page_takes(app):
    assert max(_upload_limits.values()) < LARGEST_BODY


@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_the_terminal_stops_the_site_quietly(tmp_path, name):
    # Tests that run under `nohup` would pass it on.
    heeding = program("import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)")
    with (
        serving(tmp_path, program=heeding, stderr=subprocess.PIPE) as server,
        half_sent_form(server.port),
    ):
        idle = Browser(server.port)
        idle.get("/")
        os.killpg(server.process.pid, signal.Signals[name])
        # The output ends only when the workers, which share it, have gone too.
        assert server.process.communicate(timeout=20) == ("", "")
        assert server.process.returncode == 0


def test_under_nohup_the_site_outlives_its_terminal(tmp_path):
    nohup = program("import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN)")
    with serving(tmp_path, program=nohup) as server:
        os.killpg(server.process.pid, signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        assert Browser(server.port).get("/health").status == 200


@pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux and two cores"
)
def test_the_workers_share_out_the_cores(tmp_path):
    says_its_cores = program(
        "import os; from tutor.cli import serve; load = serve._load; "
        "say = lambda: os.write(1, b'%a\\n' % os.sched_getaffinity(0)); "
        "serve._load = lambda *given: say() and load(*given)"
    )
    with serving(tmp_path, program=says_its_cores) as server:
        one, other = (literal_eval(server.process.stdout.readline()) for _ in range(2))
    assert one.isdisjoint(other)
    assert one | other == os.sched_getaffinity(0)
