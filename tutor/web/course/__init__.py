"""The lessons, the reference and search."""
