"""Modern Japanese mahjong."""
