"""Turns optimized LLVM IR for an AMD GPU into IR for the CPU that computes what the GPU would."""

import re

from ..code_object import KernelFacts
from . import accesses, arithmetic, assembly, kernels, lockstep
from .calls import RuntimeCalls
from .ir import Module

# Strings come first, so that nothing in them is taken for one of the others.
_ONLY_FOR_GPUS = re.compile(
    r'(c?"[^"]*")|,? addrspace\(\d+\)| syncscope\("[^"]*"\)|, !(?:amdgpu|noalias\.addrspace|mmra)[\w.]* !\d+'
    r"| (?:amdgpu_kernel|amdgpu_gfx|protected|hidden|dso_local|inreg)(?= )"
)
_CAST = re.compile(r'("[^"]*")|(?<=[ (])addrspacecast(?: nonnull)?(?= )')


def retargeted(module: Module, facts: dict[str, KernelFacts], runtime_symbols: set[str]) -> str:
    calls = RuntimeCalls(module, runtime_symbols)
    module.rewrite(lambda line: assembly.lowered(line, module))
    accesses.check(module)
    module.rewrite(lambda line: arithmetic.as_on_gpu(line, module))
    module.rewrite(calls.redirected)
    in_lockstep = lockstep.number_sites(module)
    kernels.describe(module, facts, in_lockstep)
    module.others = [_for_host(line) for line in module.others if not _is_dropped(line)]
    text = _ONLY_FOR_GPUS.sub(lambda found: found[1] or "", module.text())
    return _CAST.sub(lambda found: found[1] or "bitcast", text)


def _is_dropped(line: str) -> bool:
    return bool(re.match(r"target |module asm |declare .*@llvm\.amdgcn\.|@llvm\.(?!global_[cd]tors)", line))


def _for_host(line: str) -> str:
    if line.startswith("attributes "):
        inlining = "alwaysinline" if " alwaysinline" in line else ""
        return f'{line.partition("{")[0]}{{ nounwind {inlining} "probe-stack"="inline-asm" }}'
    # The host may write to a __constant__ variable.
    return line.replace(" externally_initialized constant ", " externally_initialized global ", 1)
