"""Asking a question and showing its verdict, wherever it came from."""
