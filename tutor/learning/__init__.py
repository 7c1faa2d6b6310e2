"""What a learner knows, and what they should study next."""
