"""The steps that CMake, CTest and the preloaded library ask for. They run this file by its path."""

import argparse
import os
import sys
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[2])

from hipify_cmake.errors import UserError
from hipify_cmake.simulator import COMPILE_FLAGS, environment, unit
from hipify_cmake.simulator.llvm import Llvm


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    steps.add_parser("flags", help="print the compiler's flags as a CMake list")
    variables = steps.add_parser("environment", help="print NAME=VALUE for each variable that a run needs")
    variables.add_argument("--compiler", default="")
    variables.add_argument("--rocm", default="")
    variables.add_argument("--default-architecture", default="")
    compiling = steps.add_parser("unit", help="compile the code object on stdin, and print the result's path")
    compiling.add_argument("compiler", type=Path)
    compiling.add_argument("library", type=Path)
    options = parser.parse_args()

    if options.step == "flags":
        text = ";".join(COMPILE_FLAGS)
    elif options.step == "environment":
        found = environment.variables(
            compiler=options.compiler, rocm=options.rocm, default_architecture=options.default_architecture
        )
        text = "".join(f"{name}={value}\n" for name, value in found.items())
    else:
        text = str(unit.compiled(sys.stdin.buffer.read(), Llvm(options.compiler), options.library))
    sys.stdout.buffer.write(os.fsencode(text))


try:
    main()
except (UserError, OSError) as error:
    sys.exit(f"hipify-cmake simulate: {error}")
except KeyboardInterrupt:
    sys.exit(130)
