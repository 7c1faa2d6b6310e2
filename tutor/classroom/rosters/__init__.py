"""Class lists: finding the students' names in what a teacher pasted or uploaded."""
