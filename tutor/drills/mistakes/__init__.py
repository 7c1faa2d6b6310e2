"""The wrong rules that learners hold, each applied to the right working."""
