"""Practice, reviews and progress."""
