"""The values that a sentence can hold, such as `{{payment 3 30 dealer}}`."""

from tutor.course.values import common, riichi
from tutor.course.values.value import VALUES, compute

__all__ = ["VALUES", "common", "compute", "riichi"]
