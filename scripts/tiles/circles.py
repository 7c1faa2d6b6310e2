"""The circle suit: coins with a flower at the heart."""

from collections.abc import Sequence
from itertools import product

from .palette import BLUE, BRIGHT_RED, GOLD, GREEN, IVORY, RED
from .svg import around, at, carved, disc, group, path, ring, use

COIN_RADIUS = 10


def parts() -> dict[str, str]:
    coin = group(
        disc(COIN_RADIUS),
        disc(7.7, fill=IVORY),
        around(disc(2.25, y=-4.55), 8),
        disc(4.6),
        ring(2.9, IVORY, 1.1),
        around(disc(0.62, y=-5.1, fill=IVORY), 8),
    )
    return {"coin": coin}


def _great_coin() -> str:
    petal = path("M0-18.2C2.2-16.4 3.7-14.6 3.2-12.4L0-4-3.2-12.4C-3.7-14.6-2.2-16.4 0-18.2Z")
    vein = path("M0-15.8Q1.6-13.4 0-10.8Q-1.6-13.4 0-15.8Z", fill=IVORY)
    heart = path("M0-1C-3.6-4.6-2.4-7.2 0-8.3C2.4-7.2 3.6-4.6 0-1Z")
    return group(
        disc(25.2),
        disc(23.9, fill=IVORY),
        around(disc(2.3, y=-21), 32),
        disc(21.4),
        around(disc(0.65, y=-21.3, fill=IVORY), 32),
        disc(19.7, fill=IVORY),
        around(path("M0-17.9L2.6-14.6L0-11L-2.6-14.6Z", fill=GOLD), 12, offset=0.5),
        carved(around(petal, 12), gap=0.7, fill=GREEN),
        around(vein, 12),
        ring(18.7, BLUE, 0.6),
        disc(10.6, fill=IVORY),
        ring(9.4, RED, 0.9),
        carved(around(heart, 8), fill=RED),
        carved(disc(2.4, fill=GOLD), gap=0.8),
        fill=BLUE,
        transform=at(30, 39.5),
    )


def _coins(radius: float, colour: str, *centres: tuple[float, float]) -> str:
    scale = radius / COIN_RADIUS
    return group(*(use("coin", transform=at(x, y, scale)) for x, y in centres), fill=colour)


def _grid(radius: float, colour: str, columns: Sequence[float], rows: Sequence[float]) -> str:
    return _coins(radius, colour, *product(columns, rows))


def _five(corners: str, middle: str) -> str:
    return _grid(8.9, corners, (16.5, 43.5), (24.5, 57.5)) + _coins(8.9, middle, (30, 41))


def faces() -> dict[str, str]:
    pair, three = (21, 39), (14, 30, 46)
    return {
        "1p": _great_coin(),
        "2p": _grid(13.6, BLUE, [30], (23.5, 55)),
        "3p": _coins(10.3, BLUE, (16.5, 19), (43.5, 59)) + _coins(10.3, RED, (30, 39)),
        "4p": _grid(10.3, BLUE, (18.3, 41.7), (26, 54)),
        "5p": _five(BLUE, RED),
        "0p": _five(BRIGHT_RED, BRIGHT_RED),
        "6p": _grid(8.4, BLUE, pair, [17]) + _grid(8.4, RED, pair, (43.5, 61.5)),
        "7p": _coins(7.5, BLUE, (14.5, 14), (30, 20.5), (45.5, 27))
        + _grid(7.9, RED, (21.4, 38.6), (46.5, 63.3)),
        "8p": _grid(7.7, BLUE, (21.4, 38.6), (14.4, 30.8, 47.2, 63.6)),
        "9p": _grid(7.6, BLUE, three, (23.6, 59.6)) + _grid(7.6, RED, three, [41.6]),
    }
