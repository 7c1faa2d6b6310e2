"""The pages on which a teacher sets assignments, and a student sits them."""
