"""`run` puts this folder on PYTHONPATH, so that every Python of the build loads this file when it starts.

That Python may be older than ours, and may lack our package.
"""

import importlib.machinery
import importlib.util
import os
import sys

from hipify_torch_patch import patch_when_imported


def _load_the_hidden_one() -> None:
    here = os.path.dirname(os.path.abspath(__file__))
    others = [folder for folder in sys.path if os.path.abspath(folder) != here]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


patch_when_imported()
_load_the_hidden_one()
