"""`python -m hipify_cmake`. CMake runs this file by its path, so a checkout needs no installing."""

import os
import sys

if not __package__:
    _package = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [os.path.dirname(_package), *(path for path in sys.path if path != _package)]

from hipify_cmake.cli import run_as_process

run_as_process()
