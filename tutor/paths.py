"""Where the lessons and templates are: inside the package once installed, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent

CONTENT = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
