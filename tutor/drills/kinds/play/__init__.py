"""What the drills on the rules of play share: a table in mid-hand, and how it is drawn."""
