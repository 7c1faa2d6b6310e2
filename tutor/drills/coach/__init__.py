"""The coach at the table: what it sees, warns of and explains. It is pure, and has no pages."""
