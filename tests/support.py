"""What the tests share: running commands, writing files, and building a fixture project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from hipify_cmake.toolchain.rocm import Rocm, find_root

CHECKOUT = Path(__file__).resolve().parent.parent
PROJECTS = CHECKOUT / "tests" / "projects"
ROCM_ROOT = find_root()
# The major release of the installed ROCm, or None.
ROCM_MAJOR = ROCM_ROOT and int(Rocm([f"{ROCM_ROOT}/include"]).version().partition(".")[0])


def run(*command, ok=True, **options):
    """Run a command. `ok` says whether it must succeed or fail; None takes either."""
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, errors="replace", **options)
    done.output = done.stdout + done.stderr
    assert ok is None or (done.returncode == 0) == ok, f"{words} gave {done.returncode}:\n{done.output}"
    return done


def cli(*arguments, ok=True, **options):
    """Run `hipify-cmake`."""
    options["env"] = {**os.environ, "PYTHONPATH": str(CHECKOUT), **options.get("env", {})}
    done = run(sys.executable, "-m", "hipify_cmake", *arguments, ok=ok, **options)
    assert "Traceback" not in done.output, done.output
    return done


def write(folder, files):
    """Write `{relative path: text or bytes}` below a folder, and return the folder."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(folder)


def contents(folder):
    """The files below a folder as `{relative path: bytes}`, without a tree's manifest."""
    files = (path for path in Path(folder).rglob("*") if path.is_file() and "manifest" not in path.name)
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def cmake_lists(body):
    """A CMakeLists.txt that includes the module, as a file for `write`."""
    head = "cmake_minimum_required(VERSION 3.25)\nproject(test LANGUAGES CXX)\ninclude(HipifyTargets)\n"
    return {"CMakeLists.txt": f"{head}{body}\n"}


def gpus_in(binary):
    """The architectures for which a program or library holds code."""
    return set(map(bytes.decode, re.findall(rb"amdhsa--(gfx\w+)", Path(binary).read_bytes())))


def one_line(text):
    """CMake wraps its messages."""
    return " ".join(text.split())


class Project:
    """A copy of a fixture project (a name in `tests/projects`, a path, or None), and its build folder."""

    def __init__(self, folder, name, files=None):
        self.source = folder / "source"
        if name:
            shutil.copytree(PROJECTS / name, self.source, symlinks=True)
        self.binary = folder / "build"
        self.write(files or {})

    def write(self, files):
        write(self.source, files)

    def configure(self, *arguments, generator="Ninja", ok=True, **options):
        return run(
            *("cmake", "-Werror=dev", "-S", self.source, "-B", self.binary, "-G", generator),
            f"-DCMAKE_MODULE_PATH={CHECKOUT / 'cmake'}",
            f"-DHIPIFY_PYTHON={sys.executable}",
            *arguments,
            ok=ok,
            **options,
        )

    def build(self, *arguments, ok=True, **options):
        return run("cmake", "--build", self.binary, *arguments, ok=ok, **options)
