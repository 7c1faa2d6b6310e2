"""The drill on knowing the tiles. Importing `questions` adds its tasks."""

from tutor.drills.common.tiles import questions
from tutor.drills.common.tiles.drill import TilesDrill

__all__ = ["TilesDrill", "questions"]
