"""What a compiler has without being told: its macros and its include folders."""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Sequence
from functools import cache

from ..translate.expressions import UNDEFINED, number
from .macro_table import Known
from .project import Unit

STANDARDS = {14: 201402, 17: 201703, 20: 202002, 23: 202302}
# The macros that name a compiler, a processor, a system or a mode. No header defines them.
ONLY_OF_COMPILERS = re.compile(
    rb"_OPEN(?:MP|ACC)$|__(?:cplusplus|STDC_VERSION|clang|INTEL_|ICC|PGI|ibmxl|xlC|MINGW|EMSCRIPTEN|\w+BSD__"
    rb"|FAST_MATH|OPTIMIZE|SANITIZE|AVX|S?SSE|FMA|F16C|BMI|AMX|ARM_|arm|aarch64|x86|i386|amd64|powerpc|PPC|ppc"
    rb"|ALTIVEC|VSX|riscv|s390|loongarch|mips|wasm)"
)
_SETS_MACROS = ("-std=", "-m", "-O", "-fopenmp", "-ffast-math", "-fno-exceptions", "-fno-rtti", "-fsanitize=")
_HIP_VERSION = b"#if __has_include(<hip/hip_version.h>)\n#include <hip/hip_version.h>\n#endif\n"


def macros_of_standard(unit: Unit, standard: int) -> dict[bytes, Known]:
    return {b"__cplusplus": UNDEFINED if unit.is_c else (True, STANDARDS.get(standard))}


def macros_of_compiler(unit: Unit, rocm_includes: Sequence[str]) -> dict[bytes, Known]:
    """Those of the host, which the device pass has too. Empty if the compiler does not run."""
    options = [word for word in unit.command if word.startswith(_SETS_MACROS) and word != "-mllvm"]
    options += [f"-I{folder}" for folder in rocm_includes]
    return _macros(unit.command[0], "c" if unit.is_c else "c++", *options)


@cache
def _macros(compiler: str, language: str, *options: str) -> dict[bytes, Known]:
    listed = _ask(compiler, *options, "-dM", "-x", language, given=_HIP_VERSION)[0]
    found = {name: (True, number(value)) for name, value in re.findall(rb"#define (\w+) (.*)", listed)}
    return {b"__cplusplus": UNDEFINED, **found} if found else {}


@cache
def compiler_folders(compiler: str) -> list[str]:
    """Where a compiler looks for headers by itself. Empty if it does not run."""
    said = _ask(compiler, "-v", "-x", "c++")[1]
    listed = said.partition(b"<...> search starts here:")[2].partition(b"End of search list")[0]
    return [os.path.realpath(os.fsdecode(line.strip())) for line in listed.strip().splitlines()]


def _ask(*command: str, given: bytes = b"") -> tuple[bytes, bytes]:
    try:
        done = subprocess.run(
            [*command, "-E", "-"], input=given, capture_output=True, env=os.environ | {"LC_ALL": "C"}
        )
    except OSError:
        return b"", b""
    return done.stdout, done.stderr
