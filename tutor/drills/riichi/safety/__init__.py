"""The drill on safe tiles against a riichi. `questions` adds its three forms of question."""

from tutor.drills.riichi.safety import questions
from tutor.drills.riichi.safety.drill import SafetyDrill

__all__ = ["SafetyDrill", "questions"]
