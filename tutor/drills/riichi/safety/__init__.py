"""The drill on safe tiles against a riichi. Importing a module adds its tasks."""

from tutor.drills.riichi.safety import questions
from tutor.drills.riichi.safety.drill import SafetyDrill

__all__ = ["SafetyDrill", "questions"]
