"""The bamboo suit: jointed sticks, and a peacock for the one."""

from collections.abc import Sequence
from itertools import product

from .bird import peacock
from .palette import BRIGHT_RED, GREEN, IVORY, RED
from .svg import at, group, line, number, path, slab, turned, use


def _stick(length: float, width: float) -> str:
    """Two waisted lengths of cane between three joints."""
    end, edge, joint = length / 2, width / 2, width * 0.34
    foot, waist, middle = (number(value) for value in (edge * 0.86, edge * 0.3, -end / 2))
    top = number(joint / 2 - end)
    half = (
        path(f"M-{foot} 0Q-{waist} {middle}-{foot} {top}H{foot}Q{waist} {middle} {foot} 0Z")
        + slab(-edge, -end, width, joint, joint / 2)
        + line(f"M0 {number(-joint / 2 - 1.2)}V{number(joint + 1.1 - end)}", IVORY, width * 0.13)
    )
    return group(
        turned(half, (0, 180)),
        slab(-edge, -joint / 2, width, joint, joint / 2),
        line(f"M{number(-edge * 0.55)} 0H{number(edge * 0.55)}", IVORY, 0.55),
    )


def parts() -> dict[str, str]:
    return {"long": _stick(29, 9), "short": _stick(20, 8.2), "slim": _stick(24, 7.2)}


def _sticks(kind: str, colour: str, columns: Sequence[float], rows: Sequence[float]) -> str:
    return group(*(use(kind, x=x, y=y) for x, y in product(columns, rows)), fill=colour)


def _five(corners: str, middle: str) -> str:
    return _sticks("long", corners, (18, 42), (23, 55)) + _sticks("long", middle, [30], [39])


def _eight() -> str:
    """A W over an M."""
    left = use("slim", x=-17.5, y=-13.2) + use("slim", transform=at(-7, -13, 0.95, turn=31))
    w = left + group(left, transform="scale(-1 1)")
    return group(turned(w, (0, 180)), fill=GREEN, transform=at(30, 43.6))


def faces() -> dict[str, str]:
    two_rows, three_rows, three = (23, 55), (17, 39, 61), (18, 30, 42)
    return {
        "1s": peacock(),
        "2s": _sticks("long", GREEN, [30], two_rows),
        "3s": _sticks("long", GREEN, [30], [23]) + _sticks("long", GREEN, (18, 42), [55]),
        "4s": _sticks("long", GREEN, (20, 40), two_rows),
        "5s": _five(GREEN, RED),
        "0s": _five(BRIGHT_RED, BRIGHT_RED),
        "6s": _sticks("long", GREEN, three, two_rows),
        "7s": _sticks("short", RED, [30], [17]) + _sticks("short", GREEN, three, (39, 61)),
        "8s": _eight(),
        "9s": _sticks("short", GREEN, (18, 42), three_rows)
        + _sticks("short", RED, [30], three_rows),
    }
