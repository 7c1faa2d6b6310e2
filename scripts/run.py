"""Run the site, or any `mahjong-tutor` command, from a checkout."""

import sys

from scripts.environment import install, run

install()
run("-m", "tutor", *sys.argv[1:])
