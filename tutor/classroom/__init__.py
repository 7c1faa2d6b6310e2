"""Classes: who is in them, what they are set, and how they are doing."""
