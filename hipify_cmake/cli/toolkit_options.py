"""The arguments that `run` and `toolkit` share, and the toolkit that they make."""

import re
from argparse import ArgumentParser, Namespace
from dataclasses import replace

from ..toolkit import standalone
from ..toolkit.model import Toolkit
from .tree_options import add_tree_arguments, options_from


def add_toolkit_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--simulate", action="store_true", help="programs also carry what the simulator needs"
    )
    parser.add_argument(
        "--fast-atomics",
        action="store_true",
        help="use the GPU's floating-point atomics, which are unsafe on fine-grained memory",
    )
    add_tree_arguments(parser)


def toolkit_from(arguments: Namespace, folder: str = "") -> Toolkit:
    """Writes it, unless it is up to date. Patterns and rules are relative to the current folder."""
    options = options_from(arguments, ".")
    architectures = re.findall(r"[^\s,;]+", " ".join(options.architectures))
    options = replace(options, architectures=tuple(dict.fromkeys(architectures)))
    toolkit = standalone.describe(
        options, folder, fast_atomics=arguments.fast_atomics, simulate=arguments.simulate
    )
    standalone.write(toolkit)
    return toolkit
