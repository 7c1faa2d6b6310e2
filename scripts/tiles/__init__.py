"""Draws the tile sprite. Run `python -m scripts.tiles` from the root of the checkout.

Art is drawn on a face of 60 by 78 units and stays out of the top right corner, which holds the
index. It is all flat shapes with presentation attributes: gradients, clips and styles fail in an
external sprite in some browsers, or under a strict content security policy.
"""
