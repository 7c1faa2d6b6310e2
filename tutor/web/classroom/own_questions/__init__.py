"""The pages on which a teacher writes, imports and corrects their own questions."""
