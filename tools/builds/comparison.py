"""Builds one random project both ways, through a series of edits."""

from __future__ import annotations

import shutil
import subprocess
import sys
import time
from difflib import unified_diff
from pathlib import Path

from .random_projects import CUDA_NAME, HIP_NAME, RandomProject

MODULE = Path(__file__).resolve().parents[2] / "cmake"
GENERATORS = ("Ninja", "Ninja Multi-Config", "Unix Makefiles")


class Difference(Exception):
    """Our build has not done what plain CMake's did."""


class Build:
    def __init__(self, source: Path, folder: Path, generator: str, *options: str) -> None:
        self.folder = folder
        _run("cmake", "-S", source, "-B", folder, "-G", generator, "-DCMAKE_BUILD_TYPE=Debug", *options)

    def build(self, *options: str) -> str:
        return _run("cmake", "--build", self.folder, "--config", "Debug", *options)

    def printed(self) -> list[str]:
        return _run(self.folder / "app").splitlines()

    def trees(self) -> list[str]:
        files = sorted(path for path in (self.folder / "amdgpu").rglob("*") if path.is_file())
        return [f"{file}: {line}" for file in files for line in file.read_text().splitlines()]

    def forget(self) -> None:
        """All but what CMake has learnt of the compilers."""
        self.build("--target", "clean")
        for folder in (self.folder / "amdgpu", *self.folder.glob("CMakeFiles/*.state")):
            shutil.rmtree(folder)
        _run("cmake", self.folder)


def compare(top: Path, seed: int, generator: str, way: str, edits: int) -> None:
    """Raises `Difference`. The files stay in `top`."""
    project = RandomProject(top / "tree" / "project", seed, way)
    plain = Build(project.folder, top / "plain", "Ninja", "-DPLAIN=ON", f"-DCMAKE_CXX_FLAGS=-D{CUDA_NAME}=7")
    options = [f"-DCMAKE_CXX_FLAGS=-D{HIP_NAME}=7", f"-DHIPIFY_PYTHON={sys.executable}"]
    if way == "drop-in":
        options.append(f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={MODULE}/HipifyDropIn.cmake")
    ours = Build(project.folder, top / "ours", generator, f"-DCMAKE_MODULE_PATH={MODULE}", *options)
    done = ["the first build"]
    try:
        for remaining in range(edits, -1, -1):
            # Plain CMake misses a new header that hides an old one, so only its clean build is right.
            plain.build("--clean-first")
            ours.build()
            _require_equal("plain CMake's program", plain.printed(), ours.printed())
            again = ours.build()
            if any(word in again for word in ("Translating", "Building", "Linking", "Configuring")):
                raise Difference(f"a further build has work to do:\n{again}")
            if remaining:
                time.sleep(0.02)  # An edit must be newer than the build before it.
                done.append(project.edit())
        trees = ours.trees()
        ours.forget()
        ours.build()
        _require_equal("a clean build's trees", ours.trees(), trees)
        _require_equal("plain CMake's program", plain.printed(), ours.printed())
    except Difference as difference:
        raise Difference(f"after {', '.join(done)}: {difference}") from None


def _require_equal(what: str, wanted: list[str], got: list[str]) -> None:
    if wanted != got:
        raise Difference("\n".join(["", *unified_diff(wanted, got, what, "ours", n=0, lineterm="")]))


def _run(*command: str | Path) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        raise Difference(f"{' '.join(map(str, command))} failed:\n{done.stdout}")
    return done.stdout
