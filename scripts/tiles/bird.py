"""The peacock on the one of bamboo, perched on a cane with its train let down."""

from .palette import BLUE, GOLD, GREEN, INK, IVORY, LEAF, RED
from .svg import at, carved, disc, group, line, path, turned, use

# Where each eye lies and how its feather leans, from the tip of the train up to the back.
PLUMES = (
    (21.5, 69.2, 0.86, 74),
    (32.5, 68.4, 0.98, 48),
    (42.8, 65, 1.0, 22),
    (49.6, 56.8, 0.98, -4),
    (50, 47, 0.9, -40),
    (30.6, 60, 0.84, 34),
    (40.2, 56, 0.92, 6),
    (42.4, 47.4, 0.8, -26),
    (34.2, 50.6, 0.78, -2),
)


def parts() -> dict[str, str]:
    vane = path(
        "M0-16C2-10 5.6-6 5.6-.4C5.6 3.4 3 5.4 0 6.6C-3 5.4-5.6 3.4-5.6-.4C-5.6-6-2-10 0-16Z"
    )
    plume = group(
        carved(vane, gap=0.6, fill=GREEN),
        line("M0-4V-12", GOLD, 0.5),
        path("M0-4.8C2-3 3.4-1.6 3.4.6A3.4 3.4 0 0 1-3.4.6C-3.4-1.6-2-3 0-4.8Z", fill=GOLD),
        disc(2.4, y=0.6, fill=IVORY),
        disc(1.9, y=0.6, fill=BLUE),
    )
    return {"plume": plume}


def _perch() -> str:
    leaf = path("M0 0Q2.8 4 0 11.5Q-2.4 4 0 0Z")
    return group(
        line("M6.5 55.2L12.4 54.2M14.8 53.8L32 51", GREEN, 2.4),
        line("M13.3 52.2L13.9 55.8", GREEN, 1),
        group(turned(leaf, (-36, 0, 34)), fill=LEAF, transform=at(12.6, 56.2, 0.85, 8)),
    )


def _legs() -> str:
    return line(
        "M20.2 44.4L20.6 47L18.8 52.2M16.6 53.6L18.8 52.2L20 53.8"
        "M25 44.8L25.4 46.6L23.8 51.4M21.8 52.8L23.8 51.4L25 53",
        RED,
        1.1,
    )


def _body() -> str:
    return carved(
        path(
            "M12.6 15.2C13.2 12.4 15.4 11.4 17.4 11.7C21 12.3 21.9 15.8 20.9 19.2"
            "C20 22.4 18.8 25.4 21.4 26.8C28 26 35 30 39.4 38.4C34 43.4 27 45.6 20.6 44.2"
            "C13.6 42.6 9.8 37.4 10.2 31.8C10.6 26.2 15.6 22.8 16.2 19.4"
            "C16.4 17.8 14.4 17.6 12.8 17.2Z"
        ),
        gap=0.7,
        fill=BLUE,
    ) + line(
        "M12.4 31q1.2 1.5 2.6.2M14 27.4q1.2 1.4 2.5.2M12.6 34.6q1.4 1.4 2.7 0"
        "M14.4 38.2q1.5 1.2 2.7-.2",
        IVORY,
        0.5,
    )


def _wing() -> str:
    quill = path("M0 0C8-5.4 18-3.6 24 1.6C16 3.2 6 3.6 0 0Z")
    covert = path("M0 0C5-3.2 12-3 14.4.6C11 3 5 3 0 0Z")
    down = path("M0 0C2-2.4 7-2.8 8.4 0C7 2.8 2 2.4 0 0Z")
    return carved(
        group(turned(quill, (25, 14, 3, -8)), fill=RED),
        group(turned(covert, (44, 26, 8, -10)), fill=GREEN),
        group(turned(down, (58, 24, -10)), fill=GOLD),
        transform=at(19, 29.8, 0.96, 7),
    )


def _head() -> str:
    crest = line("M0 0V-5", BLUE, 0.55) + path("M0-3.8Q-2.4-6.4 0-7.6Q2.4-6.4 0-3.8Z", fill=RED)
    return group(
        group(turned(crest, (-6, 22, 50)), transform=at(18, 12.6)),
        path("M13 14.2Q10.2 14.8 8.6 17.2Q11.4 16.7 13.6 17.2Q14.2 15.4 13 14.2Z", fill=GOLD),
        path("M14.7 14.6C15.2 12.8 17.6 12.8 19.4 15.6C17 15.6 15 16.8 14.7 14.6Z", fill=IVORY),
        disc(0.8, 16.2, 14.6, fill=INK),
    )


def peacock() -> str:
    train = (use("plume", transform=at(x, y, scale, turn)) for x, y, scale, turn in PLUMES)
    return group(_perch(), *train, _body(), _legs(), _wing(), _head())
