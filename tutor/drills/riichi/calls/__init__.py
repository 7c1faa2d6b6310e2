"""The drill on chi, pon, kan and ron. Importing a module adds its tasks."""

from tutor.drills.riichi.calls import claims, kan_and_swap
from tutor.drills.riichi.calls.drill import CallsDrill

__all__ = ["CallsDrill", "claims", "kan_and_swap"]
