"""The page on the CMake module, from its comments, its cache variables and the backend's keywords."""

import re
from collections.abc import Iterator
from itertools import takewhile

from hipify_cmake.options import Options
from hipify_cmake.project.keywords import KEYWORDS
from manual.markdown import CHECKOUT, escaped, sentence, table

_MODULE = CHECKOUT / "cmake"
_HEAD = """\
# CMake reference

`include(HipifyTargets)` or `find_package(HipifyCMake)` defines these commands.
[Writing targets](../guides/targets.md) shows how to use them. `tools/manual/generate` writes this page.
"""
_VARIABLE = r'(?:set\(\s*(HIPIFY_\w+)\s+(\S+)\s+CACHE\s+(?!INTERNAL)\w+|option\(\s*(HIPIFY_\w+))\s+"([^"]*)"'
_OTHER_VARIABLES = """\
The module sets `HIPIFY_<name>_FOUND` for each name that `LIBRARIES` takes. It also reads these
variables of CMake's and ROCm's.

| Variable | Meaning |
| --- | --- |
| `CMAKE_HIP_ARCHITECTURES` | The GPUs to build for. Without it, they are those of `PYTORCH_ROCM_ARCH`, \
`GPU_TARGETS` or `AMDGPU_TARGETS`; else this machine's; else `gfx90a`. |
| `ROCM_PATH`, `CMAKE_HIP_COMPILER` | [Which ROCm](rocm.md#how-rocm-is-found) is used, and its clang. |
| `CMAKE_INTERMEDIATE_DIR_STRATEGY` | `SHORT` becomes `FULL`, with a message, because the module tells a \
compile command's target by its object folder. |
"""


def page() -> str:
    arguments = [(f"`{name} {each.values}`", sentence(each.meaning)) for name, each in KEYWORDS.items()]
    return "\n".join(
        [
            *(_HEAD, "## Commands\n", *_commands()),
            *("## Arguments\n", table(("Argument", "Meaning"), arguments)),
            *("## Variables\n", table(("Variable", "Default", "Meaning"), sorted(_variables()))),
            _OTHER_VARIABLES,
        ]
    )


def _commands() -> Iterator[str]:
    """Each file begins with its command's signature, an empty line, and its description."""
    for path in sorted(_MODULE.glob("hipify_*.cmake")):
        comment = takewhile(lambda line: line.startswith("#"), path.read_text().splitlines())
        signature, _, description = "\n".join(line[2:] for line in comment).partition("\n\n")
        yield f"### {path.stem}\n\n```cmake\n{signature}\n```\n\n{escaped(description)}\n"


def _variables() -> Iterator[tuple[str, str, str]]:
    for path in _MODULE.rglob("*.cmake"):
        for name, default, switch, meaning in re.findall(_VARIABLE, path.read_text()):
            if default == "${_hipify_default}":
                default = str(getattr(Options, name.removeprefix("HIPIFY_").lower()))
            default = "OFF" if switch else default.strip('"')
            yield f"`{name or switch}`", f"`{default}`" if default else "Empty", sentence(meaning)
