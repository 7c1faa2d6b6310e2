"""How a value is declared, and how a mark that names one is worked out."""

from collections.abc import Callable
from inspect import signature

from tutor.course.blocks.block import LessonContext
from tutor.course.marks import InlineMark
from tutor.course.source import Fault, unknown
from tutor.course.spec import SpecEntry
from tutor.figures.basic import Words

Value = Callable[..., Words]
VALUES: dict[str, Value] = {}


def value(function: Value) -> Value:
    """Declares the value of the function's name. Its docstring shows authors how to write it."""
    VALUES[function.__name__] = function
    return function


def compute(mark: InlineMark, context: LessonContext) -> Words:
    name, *given = mark.text.split() or [""]
    if name.lower() not in VALUES:
        raise unknown(mark.place, "value", name, VALUES)
    function, words = VALUES[name.lower()], [SpecEntry(name, word, mark.place) for word in given]
    try:
        signature(function).bind(context, *words)
    except TypeError:
        raise Fault(mark.place, f"Write this value as {function.__doc__}") from None
    found = function(context, *words)
    return str(found).capitalize() if name in ("Word", "Number") else found
