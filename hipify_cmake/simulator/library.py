"""Builds the preloaded library from runtime/, against the headers of the installed HIP."""

from pathlib import Path

from ..errors import UserError
from . import cache
from .llvm import Llvm

_SOURCES = Path(__file__).with_name("runtime")
_FLAGS = ("-std=c++17", "-O2", "-fPIC", "-fvisibility=hidden", "-ftls-model=initial-exec", "-w")
# HIP's own library answers these without a GPU.
_LEFT_TO_HIP = frozenset(
    ["hipGetErrorName", "hipGetErrorString", "hipDrvGetErrorName", "hipDrvGetErrorString"]
) | frozenset(["hipCreateChannelDesc", "hipApiName"])
# The other ways to a GPU or to code for one.
_BESIDE_HIP = frozenset(["hsa_init", "hiprtcCreateProgram", "hiprtcLinkCreate"])

_STOPPING = """
.globl {name}
.type {name}, @function
{name}:
  leaq 1f(%rip), %rdi
  jmp hipify_unmodelled_call
1: .asciz "{name}"
"""
_ON_PER_THREAD_STREAM = """
.globl {name}_spt
.type {name}_spt, @function
{name}_spt:
  movq hipify_default_stream_is_per_thread@gottpoff(%rip), %r11
  movb $1, %fs:(%r11)
  jmp {name}@plt
"""


def built(llvm: Llvm, rocm: Path) -> Path:
    sources = sorted(path for path in _SOURCES.rglob("*") if path.suffix in (".cpp", ".h"))
    inputs = [*sources, Path(__file__), rocm / "include/hip/hip_version.h"]
    key = [llvm.identity(), *(path.read_bytes() for path in inputs)]
    return cache.cached("runtime", key, lambda scratch: _build(llvm, rocm, sources, scratch))


def _build(llvm: Llvm, rocm: Path, sources: list[Path], scratch: Path) -> Path:
    whole, code, rest, library = (scratch / name for name in ("all.cpp", "all.o", "rest.s", "runtime.so"))
    # As one unit, the headers are read once.
    units = (path.relative_to(_SOURCES) for path in sources if path.suffix == ".cpp")
    whole.write_text("".join(f'#include "{path}"\n' for path in units))
    includes = ["-I", str(_SOURCES), *([] if rocm == Path("/usr") else ["-isystem", f"{rocm}/include"])]
    llvm.run("clang++", *_FLAGS, *includes, "-D__HIP_PLATFORM_AMD__", "-c", whole, "-o", code)
    rest.write_text(_remaining_calls(llvm.symbols(_hip_library(rocm), "--dynamic"), llvm.symbols(code)))
    llvm.run("clang++", "-shared", "-Wl,-Bsymbolic,-z,defs", code, rest, "-o", library, "-pthread", "-ldl")
    return library


def _hip_library(rocm: Path) -> Path:
    for pattern in ("lib*/libamdhip64.so", "lib/*/libamdhip64.so"):
        for path in rocm.glob(pattern):
            return path
    raise UserError(f"{rocm} has HIP's headers, but no libamdhip64.so. Install HIP's development package.")


def _remaining_calls(exported: set[str], modelled: set[str]) -> str:
    """Assembly that defines each call of HIP that runtime/ lacks, so that none reaches the real library."""
    calls = {name for name in exported if "hip" in name and not name.startswith("hip_")}
    parts = ['.section .note.GNU-stack, "", @progbits\n.text\n']
    for name in sorted((calls | _BESIDE_HIP) - modelled - _LEFT_TO_HIP):
        plain = name.removesuffix("_spt")
        parts.append(
            _ON_PER_THREAD_STREAM.format(name=plain) if plain in modelled else _STOPPING.format(name=name)
        )
    return "".join(parts)
