"""The drill on groups and complete hands. Importing a module adds its tasks."""

from tutor.drills.common.complete import one_group, whole_hand
from tutor.drills.common.complete.drill import CompleteDrill

__all__ = ["CompleteDrill", "one_group", "whole_hand"]
