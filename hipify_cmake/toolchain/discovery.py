"""Chooses among the places where users have ROCm."""

from __future__ import annotations

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import UserError
from .compiler import output_of
from .libraries import RUNTIME

SIGN = f"include/{RUNTIME.headers[0]}"
NOT_FOUND = (
    f"no {SIGN} lies in ROCM_PATH, ROCM_HOME or CMAKE_PREFIX_PATH, in a ROCm from pip, "
    "around hipcc, or in /opt/rocm or /usr."
)
SYSTEM_PREFIX = Path("/usr")
OPTIONAL_PREFIXES = Path("/opt")


@dataclass(frozen=True)
class Installation:
    root: str
    # Why this one was chosen: the end of a sentence that begins with "because".
    reason: str


def find_installation(
    rocm_path: str = "", rocm_home: str = "", prefixes: Sequence[str] = (), compiler: str = ""
) -> Installation | None:
    """The arguments are CMake's variables, which win over the environment's."""
    for place, reason, must_hold in _places(rocm_path, rocm_home, prefixes, compiler):
        if root := _root_in(place):
            return Installation(os.path.abspath(root), reason)
        if must_hold:
            raise UserError(
                f"ROCM_PATH is {place}, which has no {SIGN}. "
                "Set it to ROCm's prefix, such as /opt/rocm, or unset it."
            )
    return None


def _places(
    rocm_path: str, rocm_home: str, prefixes: Sequence[str], compiler: str
) -> Iterator[tuple[Path, str, bool]]:
    """Each place, the reason to choose it, and whether it is an error that it has no ROCm."""
    if rocm_path:
        yield Path(rocm_path), "ROCM_PATH names it", True
    # AMD keeps its clang in `llvm/bin` or `lib/llvm/bin` of ROCm's prefix.
    if (around := re.fullmatch(r"(.+?)(/lib)?(/llvm)?/bin/[^/]+", compiler)) and around[1] != "/usr":
        yield Path(around[1]), "it holds the HIP compiler", False
    if named := os.environ.get("ROCM_PATH"):
        yield Path(named), "ROCM_PATH names it", True
    remark = ""
    if home := rocm_home or os.environ.get("ROCM_HOME"):
        yield Path(home), "ROCM_HOME names it", False
        remark = f", and ROCM_HOME ({home}) has no {SIGN}"
    for place, reason in _usual_places(prefixes):
        yield place, reason + remark, False


def _usual_places(prefixes: Sequence[str]) -> Iterator[tuple[Path, str]]:
    for prefix in filter(None, [*prefixes, *os.environ.get("CMAKE_PREFIX_PATH", "").split(os.pathsep)]):
        # ROCm's own guides name the prefix, its `hip` folder, or the folder of its CMake packages.
        prefix = re.sub(r"/(hip|lib(64)?/cmake(/[^/]+)?)/?$", "", prefix)
        yield Path(prefix), "CMAKE_PREFIX_PATH names it"
    beside_python = os.path.dirname(sys.executable)
    if sdk := shutil.which("rocm-sdk") or shutil.which("rocm-sdk", path=beside_python):
        for line in output_of(sdk, "path", "--root").splitlines()[-1:]:
            yield Path(line), f"pip installed it, as {sdk} says"
    for folder in filter(None, os.get_exec_path()):
        hipcc = Path(folder, "hipcc")
        if os.path.isfile(hipcc) and (around := hipcc.resolve().parent.parent) != SYSTEM_PREFIX:
            yield around, f"{hipcc} is on PATH"
    yield OPTIONAL_PREFIXES / "rocm", "AMD's packages install there"
    yield SYSTEM_PREFIX, "the system's packages install there"
    for place in _newest_first(OPTIONAL_PREFIXES, "rocm-*"):
        yield place, f"it is the newest in {OPTIONAL_PREFIXES}"


def _root_in(place: Path) -> Path | None:
    """Since ROCm 7.9, AMD's packages install into `core-X.Y` below the prefix, which `core` may link to."""
    roots = [place, place / "core", *_newest_first(place, "core-*")]
    return next((root for root in roots if os.path.isfile(root / SIGN)), None)


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    def version(path: Path) -> list[int]:
        return [int(number) for number in re.findall(r"\d+", path.name)]

    return sorted(folder.glob(pattern), key=version, reverse=True)
