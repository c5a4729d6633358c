"""`hipify-cmake configure`: CMake, with the drop-in included."""

import os
import re
import shutil
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import UserError
from ..tree.inputs import module_folder

HELP = "configure an unedited CUDA CMake project for AMD"
_INCLUDES = "CMAKE_PROJECT_TOP_LEVEL_INCLUDES"
_DROP_IN = "HipifyDropIn.cmake"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("-S", dest="source", metavar="SRC", help="the project's folder")
    parser.add_argument("-B", dest="build", metavar="BUILD", help="the build folder")
    parser.epilog, parser.allow_abbrev = "All other arguments go to CMake.", False
    parser.set_defaults(rest=[])


def run(arguments: Namespace) -> int:
    given = _joined_definitions(arguments.rest)
    source, build = arguments.source, arguments.build
    if source is not None and not os.path.isfile(f"{source}/CMakeLists.txt"):
        raise UserError(f"{source}: there is no CMakeLists.txt here. Name the project's top folder with -S.")
    has_folder = build or any(word.startswith("--preset") or os.path.isdir(word) for word in given)
    if not has_folder:
        raise UserError("configure needs a build folder. Name one with -B.")
    cached = _cache(build) if build and "--fresh" not in given else {}
    if "CMAKE_CUDA_COMPILER" in cached and "HIPIFY_PLATFORM" not in cached:
        raise UserError(f"{build}: this folder was configured for CUDA. Choose another one, or add --fresh.")

    cmake = _find_cmake()
    # The user's own includes come last, so that a dependency provider among them wins.
    theirs = [word for word in given if re.match(rf"-D{_INCLUDES}[:=]", word)]
    value = theirs[-1].partition("=")[2] if theirs else _of_preset(cmake, source or ".", given)
    value = value if theirs or value else cached.get(_INCLUDES, "")
    includes = [path for path in value.split(";") if path and os.path.basename(path) != _DROP_IN]
    command = [cmake, *(["-S", source] if source else []), *(["-B", build] if build else [])]
    if not cached.get("HIPIFY_PYTHON"):
        command.append(f"-DHIPIFY_PYTHON={sys.executable}")
    command += [*given, f"-D{_INCLUDES}={';'.join([os.path.join(module_folder(), _DROP_IN), *includes])}"]
    return 2 if subprocess.call(command) else 0


def _joined_definitions(words: list[str]) -> list[str]:
    rest = iter(word for word in words if word != "--")
    return [word + next(rest, "") if word == "-D" else word for word in rest]


def _find_cmake() -> str:
    cmake = shutil.which("cmake") or shutil.which("cmake", path=os.path.dirname(sys.executable))
    if not cmake:
        raise UserError("cmake was not found on PATH. Install it, for example with `pip install cmake`.")
    banner = subprocess.run([cmake, "--version"], capture_output=True, text=True).stdout
    version = re.search(r"(\d+)\.(\d+)", banner)
    # An old one would ignore the drop-in, and fail on the missing nvcc.
    if version and (int(version[1]), int(version[2])) < (3, 25):
        raise UserError(f"{cmake} is version {version[0]}, and 3.25 is needed. Run `pip install cmake`.")
    return cmake


def _cache(build: str) -> dict[str, str]:
    cache = Path(build, "CMakeCache.txt")
    text = os.fsdecode(cache.read_bytes()) if cache.exists() else ""
    return dict(re.findall(r"(?m)^(\w+):\w+=(.*)$", text))


def _of_preset(cmake: str, source: str, words: list[str]) -> str:
    """The includes that a preset sets, which a -D would replace. With -N, CMake only prints them."""
    chosen = re.search(r"--preset[= ](\S+)", " ".join(words))
    if not chosen:
        return ""
    command = [cmake, "-S", source, "--preset", chosen[1], "-N"]
    shown = subprocess.run(command, capture_output=True, text=True).stdout
    found = re.search(rf'(?m)^\s*{_INCLUDES}(?::\w+)?="(.*)"$', shown)
    return found[1] if found else ""
