"""The database: its schema, and every query."""
