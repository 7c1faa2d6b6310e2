"""Plain programs that answer hand records with the `mahjong` package, and nothing of ours.

The benchmark times them, and the tests use them as an oracle.
"""
