import socket

import pytest
from click.testing import CliRunner

from tests.cli.serving import fetch, serving
from tutor.cli import main


def refusal(*arguments):
    result = CliRunner().invoke(main, ["serve", "--no-browser", *map(str, arguments)])
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    return line


def test_the_site_runs_and_stops(tmp_path):
    with serving(tmp_path / "new" / "folder") as (process, address):
        assert "What is this hand worth?" in fetch(f"{address}/practice/score")
        process.terminate()
        assert process.wait(30) == 0
    assert (tmp_path / "new" / "folder" / "tutor.db").exists()


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal("--port", port, "--data", tmp_path)


@pytest.mark.parametrize("folder", ["file", "file/inside"])
def test_a_data_folder_that_cannot_be_made(tmp_path, folder):
    (tmp_path / "file").touch()
    assert "Cannot write to the data folder" in refusal("--port", 0, "--data", tmp_path / folder)


def test_a_database_that_is_not_one(tmp_path):
    text = "not a database, and not to be lost\n" * 50
    (tmp_path / "tutor.db").write_text(text)
    assert "Cannot open the database" in refusal("--port", 0, "--data", tmp_path)
    assert (tmp_path / "tutor.db").read_text() == text
