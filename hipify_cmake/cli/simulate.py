"""`hipify-cmake simulate`"""

from __future__ import annotations

import os
import signal
from argparse import REMAINDER, ArgumentParser, Namespace

from ..errors import UserError
from ..simulator.environment import variables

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
    command = arguments.words[1:] if arguments.words[:1] == ["--"] else arguments.words
    if not command or not command[0]:
        raise UserError("simulate needs a program to run: hipify-cmake simulate -- PROGRAM [ARGUMENT...]")
    environment = os.environ | variables()
    if arguments.arch:
        environment["HIPIFY_SIMULATE_ARCH"] = arguments.arch
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    try:
        os.execvpe(command[0], command, environment)
    except OSError as error:
        raise UserError(
            f"{command[0]}: this cannot be run ({error.strerror}). Give a path such as ./build/app."
        ) from error
