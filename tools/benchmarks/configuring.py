"""How the cost of a configure grows with the project."""

import sys
from pathlib import Path

from .timing import Contender, compare, show

MODULE = Path(__file__).resolve().parents[2] / "cmake"
TARGETS, UNITS = 10, 50
_HEAD = "cmake_minimum_required(VERSION 3.25)\nproject(timed LANGUAGES CXX)\ninclude(HipifyTargets)\n"


def _project(folder: Path, targets: int, units: int, platform: str) -> Contender:
    lists = _HEAD
    for number in range(targets):
        name = f"t{number}"
        for file in (*(f"src/u{unit}.cu" for unit in range(units)), f"include/{name}.h"):
            (folder / name / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / name / file).write_text("#include <cuda_runtime.h>\n")
        lists += (
            f'hipify_add_library({name} BASE_DIR {name} GLOB "src/**" EXCLUDE "u0.*" INCLUDE_DIRS include)\n'
        )
        lists += f"target_link_libraries({name} PUBLIC t{number // 2})\n" if number else ""
    (folder / "CMakeLists.txt").write_text(lists)
    options = (
        f"-DCMAKE_MODULE_PATH={MODULE}",
        f"-DHIPIFY_PYTHON={sys.executable}",
        f"-DHIPIFY_PLATFORM={platform}",
    )
    return Contender(("cmake", "-G", "Ninja", "-S", folder, "-B", f"{folder}.build", *options))


def on_larger_projects(scratch: Path, platform: str, rounds: int) -> None:
    sizes = {"base": (TARGETS, UNITS), "units": (TARGETS, 10 * UNITS), "targets": (10 * TARGETS, UNITS)}
    projects = (_project(scratch / name, *size, platform) for name, size in sizes.items())
    base, units, targets = (cost.cpu_seconds for cost in compare(rounds, *projects))
    show(f"a configure for {platform}, {TARGETS} targets of {UNITS} units", f"{base:.2f} s of CPU")
    show("  ten times the units in each", f"{units / base:.1f} times that")
    each = (targets - base) / (9 * TARGETS)
    show("  ten times the targets", f"{targets / base:.1f} times that; {each:.3f} s for each further target")
