"""Search across the lessons, the glossary, the reference and the drills."""
