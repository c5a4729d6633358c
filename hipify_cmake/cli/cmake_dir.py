"""`hipify-cmake cmake-dir`"""

from argparse import Namespace

from ..tree.inputs import module_folder

HELP = "print the folder of the CMake module"


def run(_: Namespace) -> int:
    print(module_folder())
    return 0
