"""The drills: questions made by a generator and checked by the rules."""
