"""`hipify-cmake cmake-step STEP ...`: a private way in, for the CMake module and the stand-in toolkit."""

import json
import os
import sys
from argparse import REMAINDER, ArgumentParser, Namespace
from importlib import import_module

HELP = ""
# A step's module is loaded when it runs, since every edit pays for the start of `translate`.
_STEPS = {
    "facts": "project.facts:facts",
    "plan": "project.planner:plan_project",
    "toolkit": "toolkit.for_cmake:make_toolkit",
    "translate": "build.step:translate",
    "compare": "build.agreement:compare",
    "nvcc": "toolkit.nvcc:run",
    "host-compiler": "toolkit.host_compiler:run",
    "editor": "dropin.editor:write_editor_database",
    "install": "install.package:finish_installation",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("step", choices=_STEPS)
    parser.add_argument("words", nargs=REMAINDER)


def run(arguments: Namespace) -> int:
    """A step returns nothing, an exit status, or an answer for CMake."""
    module, function = _STEPS[arguments.step].split(":")
    result = getattr(import_module(f"..{module}", __package__), function)(*arguments.words)
    if isinstance(result, dict):
        sys.stdout.buffer.write(os.fsencode(json.dumps(result, ensure_ascii=False)))
    return result if isinstance(result, int) else 0
