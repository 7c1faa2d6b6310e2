import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Page, sync_playwright
from werkzeug.serving import make_server

from scripts.benchmark.classroom import CONFIG, PASSWORD
from scripts.screenshots.seeding import seed
from tutor.web.app import create_app

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"
_HAND = "hand=234m067p22s78s&melds=pon:777z&win=9s&dora=1s"
PICTURES = {
    "working": f"/practice/score?{_HAND}",
    "lesson": "/learn/wait-shapes",
    "table": "/play/scenes/own-discard-furiten",
    "history": "/calculator/history?hand=3456788p&melds=pon:777z,pon:222z&win=2p",
    "gradebook": "/classes/1/grades",
    "heat-map": "/classes/1/skills",
    "misconceptions": "/classes/1/mistakes",
    "projector": "/classes/1/grades/2/hardest?shown=1",
}


def _answer_wrongly(page: Page) -> None:
    for name, typed in {"han": "2", "fu": "30", "points": "2000"}.items():
        page.fill(f"[name={name}]", typed)
    page.keyboard.press("Enter")
    page.locator("[data-line=dora]").hover()


def _play_on(page: Page) -> None:
    for _ in range(2):
        page.locator(".cued").first.click()
        page.wait_for_timeout(5000)


# What is done on a page before its picture is taken.
STAGING = {"working": _answer_wrongly, "table": _play_on}


def take(site: str) -> None:
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=site)
        page.request.post("/login", form={"username": "Sensei", "password": PASSWORD})
        for name, address in PICTURES.items():
            page.set_viewport_size({"width": 1100, "height": 980 if name == "working" else 760})
            page.goto(address, wait_until="networkidle")
            if name in STAGING:
                STAGING[name](page)
                page.wait_for_timeout(500)
            page.screenshot(path=FOLDER / f"{name}.png")


def main() -> None:
    with TemporaryDirectory() as folder:
        seed(Path(folder))
        server = make_server("127.0.0.1", 0, create_app(Path(folder), CONFIG), threaded=True)
        Thread(target=server.serve_forever, daemon=True).start()
        take(f"http://127.0.0.1:{server.port}")
        server.shutdown()


if __name__ == "__main__":
    main()
