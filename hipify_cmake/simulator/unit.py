"""Compiles the bitcode in one code object into a library for the CPU."""

from pathlib import Path

from . import cache
from .code_object import bitcode_modules, kernel_facts
from .llvm import Llvm
from .retarget import retargeted
from .retarget.ir import Module
from .retarget.services import prepare_for_optimizer

_HOST = ("-mtriple=x86_64-unknown-linux-gnu", "-mcpu=haswell")
_ENCODING = "latin-1"


def compiled(code_object: bytes, llvm: Llvm, runtime: Path) -> Path:
    own_sources = sorted(Path(__file__).parent.rglob("*.py"))
    key = [code_object, runtime.name.encode(), *(path.read_bytes() for path in own_sources)]
    return cache.cached("unit", key, lambda scratch: _compile(code_object, llvm, runtime, scratch))


def _compile(code_object: bytes, llvm: Llvm, runtime: Path, scratch: Path) -> Path:
    given, source, inlined, code, library = (
        scratch / name for name in ("gpu.co", "cpu.ll", "cpu.bc", "cpu.o", "unit.so")
    )
    given.write_bytes(code_object)
    module = _optimized_for_gpu(llvm, given)
    text = retargeted(module, kernel_facts(llvm, given), llvm.symbols(runtime, "--dynamic"))
    source.write_text(text, _ENCODING)
    llvm.run("opt", *_HOST, "-passes=always-inline", source, "-o", inlined)
    llvm.run("llc", *_HOST, "-O1", "-relocation-model=pic", "-filetype=obj", inlined, "-o", code)
    llvm.run("clang", "-shared", "-Wl,-Bsymbolic", code, "-o", library, "-lm")
    return library


def _optimized_for_gpu(llvm: Llvm, code_object: Path) -> Module:
    """The bitcode is embedded before the optimizer has run. Running it here folds what the real one folds."""
    scratch, parts, public = code_object.parent, [], set()
    for number, bitcode in enumerate(bitcode_modules(llvm, code_object)):
        part = scratch / f"part{number}"
        part.write_bytes(bitcode)
        module = Module.parse(llvm.run("opt", "-strip-debug", "-S", part))
        public |= prepare_for_optimizer(module)
        part.write_text(module.text(), _ENCODING)
        parts.append(part)
    linked, names = scratch / "linked.bc", scratch / "public.txt"
    llvm.run("llvm-link", *parts, "-o", linked)
    names.write_text("\n".join(public), _ENCODING)
    passes = ("-passes=internalize,globaldce,default<O3>", f"-internalize-public-api-file={names}")
    return Module.parse(llvm.run("opt", *passes, "-S", linked))
