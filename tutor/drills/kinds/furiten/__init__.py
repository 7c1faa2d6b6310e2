"""The drill on whether a complete hand may win."""
