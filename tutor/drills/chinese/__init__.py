"""What the score drills of Hong Kong and Taiwan share. It has no drill of its own."""
