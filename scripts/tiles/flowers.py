"""The four flowers and the four seasons, each with its number, its name and a picture."""

from .glyphs import Font
from .palette import AMBER_SIDE, BARK, BLUE, GOLD, GREEN, IVORY, LEAF, PINK, RED, VIOLET
from .svg import around, at, carved, disc, group, line, path, turned, use


def parts() -> dict[str, str]:
    blossom = group(
        carved(around(disc(2.9, y=-3.5), 5), gap=0.4),
        around(line("M0 0V-3.2", IVORY, 0.5), 5),
        disc(1.4, fill=GOLD),
    )
    return {"blossom": blossom, "leaf": path("M0 0C3.4-4 2.6-10 0-17C-2.2-10-3-4 0 0Z")}


def _leaves(colour: str, x: float, y: float, scale: float, *angles: float) -> str:
    return group(turned(use("leaf"), angles), fill=colour, transform=at(x, y, scale))


def _blossoms(colour: str, *places: tuple[float, float, float]) -> str:
    return group(
        *(use("blossom", transform=at(x, y, scale, turn=x * 5)) for x, y, scale in places),
        fill=colour,
    )


def _plum() -> str:
    return group(
        line("M11 70L21 62L25 52", BARK, 3.2),
        line("M25 52L36 45L41 33M21 62L35 63L50 56M25 52L15 43L12 33", BARK, 1.7),
        line("M41 33L47 25M36 45L49 43", BARK, 1.1),
        _blossoms(RED, (37, 39, 1.25), (17, 46, 1.1), (38, 62, 1.1)),
        group(disc(2, 47, 25), disc(2, 12, 33), disc(1.8, 50, 43), disc(1.9, 50, 56), fill=RED),
    )


def _orchid() -> str:
    bloom = turned(use("leaf"), (-128, -62, 0, 62, 128)) + disc(3, fill=GOLD)
    return group(
        path(
            "M28 71C24 54 16 46 6 50C16 42 27 52 30 71ZM30 71C34 54 44 46 54 54C44 49 37 56 32 71Z"
            "M28 71C22 63 15 60 8 65C15 57 24 61 30 71ZM31 71C37 63 44 62 50 68C44 64 38 66 33 71Z"
            "M29 71C26 54 27 40 32 29C29.6 42 29.6 56 31 71Z",
            fill=GREEN,
        ),
        line("M30 68Q33 48 42 36M29 66Q26 48 19 39", LEAF, 1),
        group(bloom, fill=VIOLET, transform=at(42, 35, 0.64, 20)),
        group(bloom, fill=VIOLET, transform=at(18, 39, 0.52, -24)),
    )


def _chrysanthemum() -> str:
    petal = path("M0 0L-2.2-12.6A2.25 2.6 0 1 1 2.2-12.6Z")
    return group(
        line("M32 54Q31 64 27 72", GREEN, 1.6),
        _leaves(GREEN, 29, 68, 0.95, -84, -60),
        _leaves(GREEN, 29.5, 68, 1.1, 68, 90),
        carved(
            group(around(petal, 18), fill=AMBER_SIDE),
            group(around(petal, 12, offset=0.5), fill=GOLD, transform="scale(.68)"),
            disc(3.2, fill=RED),
            transform=at(33, 44),
        ),
    )


def _bamboo() -> str:
    return group(
        path("M25 72L26 58M26.1 56.6L27.6 44M27.8 42.6L30 31", stroke=GREEN, stroke_width=4),
        line("M23.2 58.2L28.8 58.6M24.8 44L30.4 44.6", GREEN, 1),
        line("M28 44L38 36M26 57L37 54M27 45L19 43", GREEN, 1),
        _leaves(GREEN, 38, 36, 0.9, 42, 92, 140),
        _leaves(LEAF, 37, 54, 0.95, 84, 126, 166),
        _leaves(LEAF, 20, 43, 0.85, -62, -112, -154),
    )


def _spring() -> str:
    """Peach blossom."""
    return group(
        line("M50 70Q34 60 16 42M36 60Q42 48 43 34M32 57Q22 60 15 65", BARK, 1.5),
        _leaves(LEAF, 43, 36, 0.7, -30, 30),
        _leaves(LEAF, 18, 44, 0.8, -14, -58, -104),
        _leaves(LEAF, 42, 65, 0.7, 48),
        _blossoms(PINK, (25, 49, 1.35), (43, 42, 1.15), (17, 64, 0.95)),
    )


def _summer() -> str:
    """A lotus on the water."""
    petal = path("M0 0C-8-6-7-17 0-24C7-17 8-6 0 0Z")
    return group(
        line("M30 54V65", GREEN, 1.6),
        carved(turned(petal, (-68, 68, -35, 35, 0)), gap=0.8, fill=PINK, transform=at(30, 55)),
        path("M30 63L22 58.6C6 59 6 66 22 66.4C52 68 60 59 35 58.4Z", fill=GREEN),
        line("M11 70.5q4.7 2 9.5 0t9.5 0t9.5 0t9.5 0", BLUE, 1),
    )


def _autumn() -> str:
    """Maple leaves."""
    lobe = path("M0 2C-5-4-4.4-10 0-18C4.4-10 5-4 0 2Z")
    lobes = turned(lobe, (-80, -40, 0, 40, 80)) + group(
        turned(lobe, (-128, 128)), transform="scale(.6)"
    )
    veins = turned(line("M0 0V-12", IVORY, 0.5), (-80, -40, 0, 40, 80))
    maple = line("M0 0Q0 9 3 15", BARK, 1.1) + lobes + veins
    return group(
        group(maple, fill=RED, transform=at(35, 46, 1.05, 14)),
        group(maple, fill=AMBER_SIDE, transform=at(16.5, 63, 0.56, -36)),
    )


def _winter() -> str:
    """Snowflakes."""
    arm = "M0 0V-17M-4.2-14.4L0-10.8L4.2-14.4M-3.2-8.6L0-5.8L3.2-8.6"
    flake = around(line(arm, BLUE, 1.5), 6)
    return group(
        group(flake, transform=at(34, 48)),
        group(flake, transform=at(13, 65, 0.38, 30)),
        group(disc(1.2, 11, 42), disc(1.2, 50, 68), disc(1, 49, 28), fill=BLUE),
    )


def faces(font: Font) -> dict[str, str]:
    flowers = {"梅": _plum, "蘭": _orchid, "菊": _chrysanthemum, "竹": _bamboo}
    seasons = {"春": _spring, "夏": _summer, "秋": _autumn, "冬": _winter}
    drawn: dict[str, str] = {}
    for colour, pictures in ((RED, flowers), (BLUE, seasons)):
        for seat, (name, picture) in enumerate(pictures.items(), 1):
            # The number decides who scores the tile, so it cannot be hidden as an index can.
            label = group(
                font.outline(name, (16.5, 16), (20, 20), weight=0.2),
                font.outline(str(seat), (49.5, 12.5), (4.8 if seat == 1 else 8.2, 13), weight=0.8),
                fill=colour,
                stroke=colour,
            )
            drawn[f"{len(drawn) + 1}f"] = picture() + label
    return drawn
