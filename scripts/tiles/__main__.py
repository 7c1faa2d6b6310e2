"""Writes the tile sprite and the favicon."""

from argparse import ArgumentParser
from pathlib import Path

from .glyphs import FONT_FILE, Font
from .sprite import favicon, sprite

DEBIAN_FONTS = Path("/usr/share/fonts/truetype/lxgw-wenkai")
STATIC = Path(__file__).resolve().parents[2] / "tutor" / "web" / "static"


def main() -> None:
    parser = ArgumentParser(prog="python -m scripts.tiles", description=__doc__)
    parser.add_argument(
        "fonts",
        nargs="?",
        type=Path,
        default=DEBIAN_FONTS,
        help=f"the folder that holds {FONT_FILE} (default: %(default)s)",
    )
    folder = parser.parse_args().fonts
    if not (folder / FONT_FILE).is_file():
        parser.error(
            f"{FONT_FILE} is not in {folder}. Install LXGW WenKai "
            "(on Debian: apt install fonts-lxgw-wenkai), or name the folder that holds it."
        )
    font = Font(folder / FONT_FILE)
    for name, drawing in {"tiles.svg": sprite(font), "favicon.svg": favicon(font)}.items():
        size = (STATIC / name).write_bytes(drawing.encode())
        print(f"Wrote {name}: {size:,} bytes")


if __name__ == "__main__":
    main()
