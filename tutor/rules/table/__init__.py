"""The referee for four-player riichi: a table and an action give the next table."""
