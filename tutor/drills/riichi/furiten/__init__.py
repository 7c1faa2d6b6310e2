"""The drill on furiten. Importing a module adds its tasks."""

from tutor.drills.riichi.furiten import may_win
from tutor.drills.riichi.furiten.drill import FuritenDrill

__all__ = ["FuritenDrill", "may_win"]
