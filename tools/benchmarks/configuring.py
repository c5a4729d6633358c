"""What each target adds to a configure."""

import sys
from pathlib import Path

from .timing import PYTHON_ALONE, Contender, compare, show

MODULE = Path(__file__).resolve().parents[2] / "cmake"
TARGETS, UNITS = 50, 10
_HEAD = "cmake_minimum_required(VERSION 3.25)\nproject(timed LANGUAGES CXX)\ninclude(HipifyTargets)\n"


def _project(folder: Path, targets: int, platform: str) -> Contender:
    lists = _HEAD
    for number in range(targets):
        name = f"t{number}"
        for file in (*(f"src/u{unit}.cu" for unit in range(UNITS)), f"include/{name}.h"):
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


def for_each_target(scratch: Path, platform: str, rounds: int) -> None:
    one, many, alone = compare(
        rounds,
        _project(scratch / "one", 1, platform),
        _project(scratch / "fifty-one", 1 + TARGETS, platform),
        Contender(PYTHON_ALONE),
    )
    each = (many.seconds - one.seconds) / TARGETS
    show(
        f"a configure for {platform}, each of {TARGETS} more targets",
        f"{each:.3f} s, {each / alone.seconds:.1f} times python -c pass",
    )
