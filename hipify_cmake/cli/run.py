"""`hipify-cmake run`"""

from argparse import REMAINDER, ArgumentParser, Namespace

from ..simulator import environment as simulation
from ..toolkit.environment import variables
from .commands import become, command_of
from .toolkit_options import add_toolkit_arguments, toolkit_from

HELP = "run pip, make, configure or meson so that it builds CUDA for AMD"


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s [OPTION...] -- COMMAND [ARGUMENT...]"
    parser.epilog = (
        "The exit status is the command's. With --simulate, the programs that it starts run on the CPU."
    )
    add_toolkit_arguments(parser)
    parser.add_argument(
        "words", nargs=REMAINDER, metavar="COMMAND", help="the build command and its arguments"
    )


def run(arguments: Namespace) -> int:
    command = command_of(arguments, "run needs a command, as in: hipify-cmake run -- make -j8")
    toolkit = toolkit_from(arguments)
    changes = variables(toolkit)
    if toolkit.simulate:
        first = toolkit.options.architectures[0].partition(":")[0]
        changes |= simulation.variables(compiler=toolkit.compiler, default_architecture=first)
    become(command, changes, "Correct its name, or install it.")
