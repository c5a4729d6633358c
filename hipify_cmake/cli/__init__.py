"""Arguments in, a call to the layers below, exit status out: 0 done, 1 error findings, 2 could not run."""

from __future__ import annotations

import gc
import os
import sys

from ..errors import UserError


def main(arguments: list[str] | None = None) -> int:
    gc.disable()  # A run is short and makes few cycles, and collecting would take a tenth of it.
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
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
    finally:
        gc.freeze()  # Python would collect once more on its way out.


def run_as_process() -> None:
    """Ends without taking the interpreter apart, which is a twentieth of a short run."""
    status = main()
    # A user's hook or a profiler may count on exit handlers.
    if "hipify_cmake.translate.hooks" in sys.modules or sys.gettrace() or sys.getprofile():
        sys.exit(status)
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except OSError:
        status = 2
    os._exit(status)


def _run(arguments: list[str]) -> int:
    if arguments[:1] == ["cmake-step"]:
        from .cmake_step import run

        return run(*arguments[1:])
    from .arguments import parse

    options = parse(arguments)
    module = __import__(f"{__name__}.{options.command.replace('-', '_')}", fromlist=["run"])
    return int(module.run(options))


def _fail(message: str) -> int:
    from ..report.compiler import printable

    print("hipify-cmake: error:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)
    return 2
