"""Playing at the table, and looking back on a game."""
