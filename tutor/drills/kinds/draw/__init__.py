"""The drill on how a hand ends, and on what comes next."""
