"""The pictures in `docs/pictures`, taken from a site with a made-up class.

python -m scripts.screenshots
"""
