"""`hipify-cmake simulate`"""

from __future__ import annotations

from argparse import REMAINDER, ArgumentParser, Namespace

from ..simulator.environment import variables
from .commands import become, command_of

HELP = "run a program that was built with HIPIFY_SIMULATE on the CPU"


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [-h] [--arch GFX] -- PROGRAM [ARGUMENT...]"
    parser.epilog = (
        "The output and the exit status are the program's. The status is 125 if the simulator stops it."
    )
    parser.add_argument(
        "--arch",
        metavar="GFX",
        help="the GPU to simulate; default: one of the program's, with 64 lanes if it can",
    )
    parser.add_argument("words", nargs=REMAINDER, metavar="PROGRAM", help="the program and its arguments")


def run(arguments: Namespace) -> int:
    complaint = "simulate needs a program to run: hipify-cmake simulate -- PROGRAM [ARGUMENT...]"
    command = command_of(arguments, complaint)
    chosen = {"HIPIFY_SIMULATE_ARCH": arguments.arch} if arguments.arch else {}
    become(command, variables() | chosen, "Give a path such as ./build/app.")
