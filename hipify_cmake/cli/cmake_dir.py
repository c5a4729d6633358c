"""`hipify-cmake cmake-dir`"""

from argparse import Namespace
from pathlib import Path

from ..tree.inputs import PACKAGE

HELP = "print the folder of the CMake module"


def module_folder() -> Path:
    """A wheel has the module inside the package, a checkout beside it."""
    return PACKAGE / "cmake" if (PACKAGE / "cmake").is_dir() else PACKAGE.parent / "cmake"


def run(_: Namespace) -> int:
    print(module_folder())
    return 0
