"""The course: lessons in Markdown, whose hands and numbers come from the rules."""
