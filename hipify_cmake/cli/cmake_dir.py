"""`hipify-cmake cmake-dir`"""

import os
from argparse import Namespace

HELP = "print the folder of the CMake module"


def module_folder() -> str:
    """A wheel has the module inside the package, a checkout beside it."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    inside = os.path.join(package, "cmake")
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(package), "cmake")


def run(_: Namespace) -> int:
    print(module_folder())
    return 0
