"""Fixtures for the whole suite."""

import secrets
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from jinja2 import FileSystemBytecodeCache
from markupsafe import escape

from tests.learning.studying import Clock
from tests.web.visiting import Visitor
from tutor.figures.authored import read_authored
from tutor.rules.core.names import Sentence
from tutor.store.database import connect
from tutor.web import drawing
from tutor.web.app import create_app
from tutor.web.study import choices

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real hands, games and class lists, which are others' and stay outside."""
    if not SHARED_DATA.is_dir():
        pytest.skip("there is no ../shared/data beside this checkout")
    return SHARED_DATA


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling the templates again for each test would take most of the suite's time."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def fixed_chance(request, monkeypatch):
    """The site's questions, walls and tokens follow from the test's name, so a run repeats."""
    chance, seed = Random(request.node.nodeid), Random.seed
    monkeypatch.setattr(
        Random, "seed", lambda rng, a=None: seed(rng, chance.random() if a is None else a)
    )
    monkeypatch.setattr(choices, "_CHANCE", Random())
    monkeypatch.setattr(secrets, "token_bytes", lambda size=None: chance.randbytes(size or 32))
    monkeypatch.setattr(secrets, "randbelow", chance.randrange)
    monkeypatch.setattr(secrets, "choice", chance.choice)


@pytest.fixture
def no_bare_tiles(monkeypatch):
    """Fails on a sentence that has lost its tiles, so that a learner would see "45p"."""

    def checked(text):
        assert type(text) is not str or read_authored(text).parts == Sentence(text).parts, (
            f"Write this with `say`, so that its tiles are drawn: {text}"
        )
        return escape(text)

    monkeypatch.setattr(drawing, "escape", checked)


@pytest.fixture
def app(tmp_path, compiled_templates, fixed_chance, no_bare_tiles):
    """A site with an empty database."""
    app = create_app(tmp_path / "data", {"TESTING": True, "PASSWORD_METHOD": "pbkdf2:sha256:1"})
    app.jinja_env.bytecode_cache = compiled_templates
    return app


@pytest.fixture
def db(app):
    with closing(connect(app.config["DATA_FOLDER"])) as db:
        yield db


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def clock(monkeypatch):
    """Stops the time, until the test tells it to `wait`."""
    return Clock(monkeypatch)
