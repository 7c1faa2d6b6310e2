"""The project's own virtual environment, made with nothing but Python."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str = "") -> None:
    """Install the project with these extras, unless that was done since they last changed."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Mahjong Tutor needs Python 3.11 or later.")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = FOLDER / f"installed-{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {FOLDER}. This happens once.", file=sys.stderr)
    venv.create(FOLDER, with_pip=True, symlinks=os.name != "nt")
    target = f"{ROOT}[{extras}]" if extras else str(ROOT)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    if subprocess.call([*pip, "--editable", target], stdout=sys.stderr):
        sys.exit("The installation failed, for the reason above.")
    stamp.write_text(wanted)


def run(*arguments: str) -> None:
    """Hand over to the environment's Python."""
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    install(sys.argv[1])
