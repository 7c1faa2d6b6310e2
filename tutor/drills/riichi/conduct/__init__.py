"""The drill on fouls at a real table. Importing a module adds its tasks."""

from tutor.drills.riichi.conduct import costs, incidents
from tutor.drills.riichi.conduct.drill import ConductDrill

__all__ = ["ConductDrill", "costs", "incidents"]
