"""Each kind of riichi question. The older games' are in `tutor.drills.older`."""
