"""The site works from its wheel, far from the checkout."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

from scripts.benchmark.serving import Browser, serving

ROOT = Path(__file__).resolve().parents[1]


def test_the_wheel_has_its_templates_content_and_tiles(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as packed:
        packed.extractall(tmp_path / "site")
    elsewhere = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "site")}}
    where = [sys.executable, "-c", "import tutor.paths as paths; print(paths.CONTENT)"]
    assert str(tmp_path) in subprocess.check_output(where, text=True, **elsewhere)

    with serving(tmp_path / "data", **elsewhere) as server:
        browser = Browser(server.port)
        files = set(re.findall(r'"(/static/[^"#]+)', browser.get("/practice/score").text))
        assert len(files) >= 4
        assert {browser.get(file).status for file in files} == {200}
        assert 'id="7z"' in browser.get("/static/tiles.svg").text
