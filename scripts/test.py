"""Run the tests from a checkout. Any arguments go to pytest."""

import os
import sys

from scripts.environment import ROOT, install, run

install("test")
os.chdir(ROOT)
run("-m", "pytest", *(sys.argv[1:] or ["--numprocesses", "auto", "--maxprocesses", "4"]))
