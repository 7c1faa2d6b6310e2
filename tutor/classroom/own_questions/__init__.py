"""The questions that a class's teachers write: checked, imported, exported and marked again."""
