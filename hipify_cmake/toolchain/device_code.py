"""Links relocatable device code, which a host compiler cannot do."""

import re
from collections.abc import Sequence
from pathlib import Path

from .compiler import run_tool


def architectures_in(file: str) -> set[str]:
    """The GPUs for which an object or an archive holds relocatable device code."""
    # A section has this name. In linked device code it is a bundle's header, with no target after it.
    found = re.findall(rb"__CLANG_OFFLOAD_BUNDLE__hip-amdgcn-\S*?-(gfx[\w:+-]+)\0", Path(file).read_bytes())
    return set(map(bytes.decode, found))


def link_device_code(archives: Sequence[str], compiler: Sequence[str], scratch: str) -> str:
    """The path of an object with the GPU binary that the host code of these archives asks for."""
    # Archives alone link no device code.
    run_tool(compiler[0], "-c", "-fPIC", "-x", "c++", "/dev/null", "-o", "none.o", cwd=scratch)
    if not archives:
        return f"{scratch}/none.o"
    options = [f"--offload-arch={name}" for name in sorted(set.union(*map(architectures_in, archives)))]
    options += ["-O3", "-fgpu-rdc", "--hip-link", "-r", "-nostdlib", "-no-hip-rt"]
    run_tool(*compiler, *options, "none.o", *archives, "-o", "device.o", cwd=scratch)
    return f"{scratch}/device.o"
