"""The referee of every game, by which a table and an action give the next table, and the bots."""
