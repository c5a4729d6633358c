"""`hipify-cmake explain`"""

from argparse import ArgumentParser, Namespace

from ..report.explanations import explain
from ..report.terminal import print_facts
from ..toolchain.rocm import Rocm, find_root

HELP = "describe a finding's code, or a CUDA name or header"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("subject", metavar="CODE-OR-NAME", help="such as no-twin, cudaMalloc or cudnn.h")


def run(arguments: Namespace) -> int:
    root = find_root()
    print_facts(explain(arguments.subject, Rocm([f"{root}/include"] if root else [])))
    return 0
