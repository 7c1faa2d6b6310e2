"""The pages of a live quiz: the teacher's projector, and the players' phones."""
