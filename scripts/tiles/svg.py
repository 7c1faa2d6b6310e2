"""Just enough SVG, written compactly."""

from collections.abc import Iterable

from .palette import IVORY

Value = str | float


def number(value: float) -> str:
    return f"{round(value, 3) + 0.0:g}"


def element(name: str, *children: str, **attributes: Value) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def document(*children: str, **attributes: Value) -> str:
    """A whole file, with a child to a line so that its diffs can be read."""
    lines = "\n".join(["", *children, ""])
    return element("svg", lines, xmlns="http://www.w3.org/2000/svg", **attributes) + "\n"


def group(*children: str, **attributes: Value) -> str:
    return element("g", *children, **attributes)


def path(d: str, **attributes: Value) -> str:
    return element("path", d=d, **attributes)


def line(d: str, colour: str, width: float) -> str:
    return path(d, fill="none", stroke=colour, stroke_width=width, stroke_linecap="round")


def disc(radius: float, x: float = 0, y: float = 0, **attributes: Value) -> str:
    return element("circle", cx=x, cy=y, r=radius, **attributes)


def ring(radius: float, colour: str, width: float) -> str:
    return element("circle", r=radius, fill="none", stroke=colour, stroke_width=width)


def slab(x: float, y: float, width: float, height: float, radius: float, **paint: Value) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=radius, **paint)


def carved(*shapes: str, gap: float = 0.5, **attributes: Value) -> str:
    """Shapes parted from their neighbours by bare ivory, as an engraver leaves them."""
    return group(*shapes, stroke=IVORY, stroke_width=gap, stroke_linejoin="round", **attributes)


def use(name: str, **attributes: Value) -> str:
    return element("use", href=f"#{name}", **attributes)


def at(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    """The transform that sets down a shape drawn around the origin."""
    steps = [f"translate({number(x)} {number(y)})"]
    if turn:
        steps.append(f"rotate({number(turn)})")
    if scale != 1:
        steps.append(f"scale({number(scale)})")
    return "".join(steps)


def turned(shape: str, angles: Iterable[float]) -> str:
    return "".join(group(shape, transform=f"rotate({number(angle)})") for angle in angles)


def around(shape: str, count: int, offset: float = 0) -> str:
    """Copies of a shape all the way round the origin, starting `offset` of a step from the top."""
    return turned(shape, (360 * (step + offset) / count for step in range(count)))
