import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from PIL import Image
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from scripts.benchmark.classroom import CONFIG, PASSWORD
from scripts.screenshots.seeding import seed
from tutor.web.app import create_app

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"
PICTURES = {
    "gradebook": "/classes/1/grades",
    "heat-map": "/classes/1/skills",
    "misconceptions": "/classes/1/mistakes",
    "projector": "/classes/1/grades/2/hardest?shown=1",
}


def take(site: str) -> None:
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(base_url=site, viewport={"width": 1100, "height": 760})
        page.request.post("/login", form={"username": "Sensei", "password": PASSWORD})
        for name, address in PICTURES.items():
            page.goto(address, wait_until="networkidle")
            picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
            few_colours = picture.quantize(256, Image.Quantize.MAXCOVERAGE)
            few_colours.save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    with TemporaryDirectory() as folder:
        seed(Path(folder))
        server = make_server("127.0.0.1", 0, create_app(Path(folder), CONFIG), threaded=True)
        Thread(target=server.serve_forever, daemon=True).start()
        take(f"http://127.0.0.1:{server.port}")
        server.shutdown()


if __name__ == "__main__":
    main()
