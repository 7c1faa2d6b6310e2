"""The pages of a class's marks and results."""
