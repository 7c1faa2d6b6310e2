"""The drill on drawn hands and the next deal. Importing a module adds its tasks."""

from tutor.drills.riichi.draw import endings, rotation, settling
from tutor.drills.riichi.draw.drill import DrawDrill

__all__ = ["DrawDrill", "endings", "rotation", "settling"]
