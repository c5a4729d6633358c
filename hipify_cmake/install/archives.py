"""Links the device code of installed static libraries, which a consumer's host compiler cannot do."""

import re
import subprocess
import sys
import tempfile

from ..tree.files import read_bytes

_EMPTY_ARCHIVE = b"!<arch>\n"


def architectures_in(archive: str) -> set[str]:
    """The GPUs for which an archive holds relocatable device code."""
    data = read_bytes(archive)
    # A section has this name. In linked device code it is a bundle's header, with no target after it.
    return set(
        map(bytes.decode, re.findall(rb"__CLANG_OFFLOAD_BUNDLE__hip-amdgcn-\S*?-(gfx[\w:+-]+)\0", data))
    )


def link_device_code(archives: list[str], compiler: str, archiver: str) -> bytes:
    """An archive with the GPU binary that the host code of these archives asks for."""
    found = {archive: names for archive in archives if (names := architectures_in(archive))}
    if not found:
        return _EMPTY_ARCHIVE
    options = [f"--offload-arch={name}" for name in sorted(set.union(*found.values()))]
    options += ["-O3", "-fgpu-rdc", "--hip-link", "-r", "-nostdlib", "-no-hip-rt"]
    with tempfile.TemporaryDirectory(prefix="hipify-") as scratch:
        for command in (
            [compiler, "-c", "-x", "c++", "/dev/null", "-o", "none.o"],  # Archives alone link no device code.
            [compiler, *options, "none.o", *found, "-o", "device.o"],
            [archiver, "rcsD", "device.a", "device.o"],
        ):
            done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
            if done.returncode:
                sys.stderr.write(
                    f"{done.stderr}hipify-cmake: warning: the device code of {', '.join(found)} does not "
                    "link by itself. Consumers must enable the language HIP, which links it with theirs.\n"
                )
                return _EMPTY_ARCHIVE
        return read_bytes(f"{scratch}/device.a")
