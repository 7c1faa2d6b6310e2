"""The gateway alone: which thread a request gets, and when it has to wait its turn."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress

from tutor.cli import gateway
from tutor.store.database import writing


def replies(page, *paths):
    """What `page` returns for each path, when they are all asked for at once."""

    def site(environ, start_response):
        start_response("200 OK", [])
        return [str(page(environ["PATH_INFO"])).encode()]

    async def get(through, path):
        sent = asyncio.Queue()
        scope = {"method": "GET", "raw_path": path.encode(), "query_string": b"", "headers": []}
        scope |= {"http_version": "1.1", "scheme": "http", "server": ("a", 1), "client": ("b", 2)}
        await through(scope, None, sent.put)
        assert sent.get_nowait()["status"] == 200
        return sent.get_nowait()["body"].decode()

    async def get_all():
        through = gateway.Gateway(site, len(paths))
        return await asyncio.gather(*(get(through, path) for path in paths))

    # Playwright may have left an event loop running in this thread.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, get_all()).result()


def meeting(seconds):
    """A page that says whether another request ran beside it within so many seconds."""
    both = threading.Barrier(2)

    def page(path):
        with suppress(threading.BrokenBarrierError):
            both.wait(seconds)
            return "met"
        return "alone"

    return page


def test_a_page_that_writes_waits_on_a_thread_for_forms(db):
    def page(path):
        with writing(db) if path == "/writes" else nullcontext():
            return threading.current_thread().name.partition("_")[0]

    assert replies(page, "/reads", "/writes") == ["page", "form"]


def test_requests_take_turns(monkeypatch):
    monkeypatch.setattr(gateway, "_SLOW_SECONDS", 600)
    assert replies(meeting(0.3), "/one", "/two") == ["alone", "alone"]


def test_nobody_waits_for_a_slow_request():
    assert replies(meeting(60), "/one", "/two") == ["met", "met"]
