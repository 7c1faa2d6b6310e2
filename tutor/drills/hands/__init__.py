"""The hand generator: possible positions, built from a seed and checked by the engine."""
