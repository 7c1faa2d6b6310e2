"""The drill on declaring riichi, and on what may follow it. Importing a module adds its tasks."""

from tutor.drills.riichi.declaration import after, before
from tutor.drills.riichi.declaration.drill import RiichiDrill

__all__ = ["RiichiDrill", "after", "before"]
