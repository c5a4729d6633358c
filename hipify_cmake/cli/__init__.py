"""Arguments in, a call to the layers below, exit status out: 0 done, 1 error findings, 2 could not run.

A module here that has `HELP` is the command of its name. It has `run(arguments)`, and may have
`add_arguments(parser)`. If it sets the default `rest`, that gets the arguments which it does not know.
"""

import gc
import os
import pkgutil
import sys
from argparse import ArgumentParser, Namespace
from importlib import import_module
from types import ModuleType

from .. import __version__
from ..errors import UserError
from ..report.compiler import printable


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        parsed = _parse(sys.argv[1:] if arguments is None else arguments)
        status = int(parsed.run_command(parsed))
        sys.stdout.flush()
        return status
    except UserError as error:
        return _fail(str(error))
    except BrokenPipeError:  # The reader has seen enough. Python must not flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 2
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _fail(f"{place}{error.strerror or error}. Mend that, then run again.")
    except ModuleNotFoundError as error:
        if error.name not in ("pathspec", "rich", "tomli"):
            raise
        return _fail(f"{sys.executable} lacks the package {error.name}. Install it with pip.")
    except KeyboardInterrupt:
        return 130
    except MemoryError:
        pass  # The message needs the memory that the traceback holds.
    return _fail("memory ran out. Allow more, or exclude the largest files.")


def run_as_process() -> None:
    gc.disable()  # A run is short and makes few cycles, and collecting would take a tenth of it.
    status = main()
    gc.freeze()  # Python would collect once more on its way out.
    sys.exit(status)


def command_modules(wanted: str = "") -> dict[str, ModuleType]:
    """Only a wanted one is loaded, since a build has to work without the packages that reports need."""
    names = [module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__)]
    chosen = [wanted] if wanted in names else names
    modules = {name: import_module(f"{__name__}.{name.replace('-', '_')}") for name in chosen}
    return {name: module for name, module in modules.items() if hasattr(module, "HELP")}


def _parse(arguments: list[str]) -> Namespace:
    parser = ArgumentParser(prog="hipify-cmake", description="Build unedited CUDA for AMD GPUs.")
    parser.add_argument("--version", action="version", version=f"hipify-cmake {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, module in command_modules(arguments[0] if arguments else "").items():
        text = module.HELP
        shown = {"help": text, "description": f"{text[0].upper()}{text[1:]}."} if text else {}
        command = commands.add_parser(name, **shown)
        command.set_defaults(run_command=module.run)
        if hasattr(module, "add_arguments"):
            module.add_arguments(command)
    parsed, rest = parser.parse_known_args(arguments)
    if rest and not hasattr(parsed, "rest"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    parsed.rest, parsed.given = rest, arguments[1:]
    return parsed


def _fail(message: str) -> int:
    print("hipify-cmake: error:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    return 2
