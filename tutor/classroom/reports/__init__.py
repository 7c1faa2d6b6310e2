"""What a teacher learns from the work that they set."""
