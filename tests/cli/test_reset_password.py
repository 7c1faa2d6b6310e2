import pytest
from click.testing import CliRunner

from tutor.cli import main


def reset(folder, username, password):
    arguments = ["reset-password", username, "--data", str(folder)]
    return CliRunner().invoke(main, arguments, input=f"{password}\n{password}\n")


def test_a_reset_logs_the_account_out_and_ends_its_wait(app, visitor):
    visitor.sign_up("Aiko")
    for _ in range(5):
        visitor.log_in("aiko", "guess")
    assert reset(app.config["DATA_FOLDER"], "AIKO", "four winds").exit_code == 0
    assert visitor.username is None
    assert visitor.log_in("aiko", "four winds").status == 200


@pytest.mark.parametrize(
    ("folder", "username", "password", "cause"),
    [
        ("data", "ben", "four winds", "No account"),
        ("data", "aiko", "four", "at least 8"),
        ("elsewhere", "aiko", "four winds", "There is no site"),
    ],
)
def test_a_refused_reset(tmp_path, visitor, folder, username, password, cause):
    visitor.sign_up("Aiko")
    result = reset(tmp_path / folder, username, password)
    assert result.exit_code == 1
    assert cause in result.output
    assert visitor.username == "Aiko"
