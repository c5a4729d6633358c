"""`hipify-cmake toolkit`"""

from argparse import ArgumentParser, Namespace

from ..errors import UserError
from ..report.compiler import printable
from ..toolkit.environment import write_wrappers
from ..toolkit.model import WRAPPERS
from .toolkit_options import add_toolkit_arguments, toolkit_from

HELP = "write the stand-in CUDA toolkit that run uses, for a build that wants a fixed path"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the folder for the toolkit")
    add_toolkit_arguments(parser)


def run(arguments: Namespace) -> int:
    if not arguments.folder:
        raise UserError("toolkit needs a folder, as in: hipify-cmake toolkit /opt/cuda-for-amd")
    toolkit = toolkit_from(arguments, arguments.folder)
    write_wrappers(toolkit)
    top = printable(toolkit.folder)
    print(f"{top} stands in for the CUDA toolkit, and builds for {', '.join(toolkit.options.architectures)}.")
    print(f"Give it to your build as CUDA's. With {top}/{WRAPPERS} on PATH, C and C++ are translated too.")
    return 0
