"""Mahjong Tutor.

The public Python API is the names in `tutor.rules.__all__`. Every other module is private.
"""
