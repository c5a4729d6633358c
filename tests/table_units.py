"""Turns table rows into C++ that compiles only if the rows hold for the installed ROCm."""

import re
from functools import cache

from support import CHECKOUT, run

from hipify_cmake.mappings.table import DROP, Row, Table
from hipify_cmake.toolchain.compiler import find_compiler
from hipify_cmake.toolchain.rocm import Rocm

MAPPINGS = CHECKOUT / "hipify_cmake" / "mappings"
INCLUDE = CHECKOUT / "hipify_cmake" / "include"
FLAGS = ["-isystem", INCLUDE / "overlay", "-isystem", INCLUDE, "-D__HIP_PLATFORM_AMD__"]
HIP = ["-xhip", "--offload-arch=gfx90a", "-include", "hip/hip_runtime.h"]
# An argument that loses bits on its way to the twin is another parameter.
LOSSY = ["shorten-64-to-32", "implicit-int-conversion", "implicit-float-conversion", "float-conversion"]
STRICT = ["-Wno-everything", *(f"-Werror={name}" for name in LOSSY), "-ferror-limit=0"]
STRUCTS_WITH_RENAMED_FIELDS = ("hipDeviceProp_t", "hipMemAllocationProp")
# The adapters that pass each argument on unchanged. Their recording tests are generated from the tables.
BLAS_FORWARDERS = re.compile(
    r"HIPIFY_BLAS\((\w+)\)|hipifyBlas([SDCZ](?:(?:getr[si]|gels)Batched|trsm|trsmBatched))"
)
FORWARDERS = re.compile(r"hipify(Solver(?=Dn)|Rtc(?=\w+Program)|Rand(?=GetScramble)|Sparse(?=SpVV))(\w+)")
ROCM = Rocm(["/usr/include"])


@cache
def clang():
    compiler = find_compiler("/usr")
    assert compiler, "ROCm's clang is not installed"
    return compiler


@cache
def table(blas="hipblas", warp_size="32"):
    return Table((blas, warp_size), ROCM)


def rows(folder, family):
    path = MAPPINGS / folder / f"{family}.tsv"
    lines = path.read_bytes().splitlines() if path.exists() else []
    return [Row(*line.split(b"\t", 1), family) for line in lines if line and not line.startswith(b"#")]


def is_installed(family):
    return bool(ROCM.main_header(Row(b"", b"", family).library))


def includes(families):
    """The include lines that the families' headers become."""
    chosen = (table().choose_header(row) for family in families for row in rows("includes", family))
    headers = [header.decode() for header in dict.fromkeys(chosen) if header not in (None, DROP)]
    if "driver" in families and table().target(b"cuGetProcAddress"):
        headers.append("hipify/entry_points/warp_32.h")  # A rule brings it.
    return [f"#include <{header}>" for header in headers]


def name_check(row, target):
    """Fails unless the target is a macro, a builtin or any kind of declared name. Needs -fms-extensions."""
    target = target.removesuffix("::")
    check = f'__if_not_exists({target}) {{ static_assert(false, "{row.name.decode()} -> {target}"); }}'
    if not target.isidentifier():
        return check
    if target.startswith("__builtin_"):
        return f"#if !__has_builtin({target})\n{check}\n#endif"
    for owner in () if row.name.startswith((b"cu", b"CU", b"__")) else STRUCTS_WITH_RENAMED_FIELDS:
        check = f"__if_not_exists({owner}::{target}) {{ {check} }}"
    return f"#ifndef {target}\n{check}\n#endif"


def signatures(family):
    """CUDA's functions as (name, result, parameter types)."""
    path = CHECKOUT / "tests" / "data" / "signatures" / f"{family.partition('.')[0]}.tsv"
    lines = path.read_text().splitlines() if path.exists() else []
    fields = (line.split("\t") for line in lines if not line.startswith("#"))
    return [(name, result, parameters) for name, result, *parameters in fields]


def translated(names, text):
    """Text with its names renamed, or None if one of them has no twin here."""
    words = {word for word in re.findall(r"\w+", text) if names.row(word.encode())}
    targets = {word: names.target(word.encode()) for word in words}
    if None in targets.values():
        return None
    return re.sub(r"\w+", lambda word: targets[word[0]].decode() if word[0] in targets else word[0], text)


def call_check(names, name, result, parameters, prefix=""):
    """A function of CUDA's type that calls the twin."""
    declared = ", ".join(f"Is<{kind}> a{index}" for index, kind in enumerate(parameters))
    arguments = ", ".join(f"a{index}" for index in range(len(parameters)))
    return translated(
        names, f"{prefix}Is<{result}> check_{name}({declared}) {{ return {name}({arguments}); }}"
    )


def compile_unit(path, lines, *arguments, ok=True):
    path.write_text("\n".join(["template <class T> using Is = T;", *filter(None, lines), ""]))
    return run(clang(), "-std=c++17", *FLAGS, *STRICT, *arguments[:-1], path, *arguments[-1], ok=ok)
