"""Classes, assignments and a teacher's reports."""
