"""Drills on the older games, and on the Chinese patterns."""
