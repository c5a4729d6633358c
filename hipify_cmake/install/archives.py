"""Links the device code of installed static libraries, for consumers that link with a host compiler."""

import sys
import tempfile

from ..errors import UserError
from ..toolchain.compiler import run_tool
from ..toolchain.device_code import architectures_in, link_device_code
from ..tree.files import read_bytes

_EMPTY_ARCHIVE = b"!<arch>\n"


def device_code_archive(archives: list[str], compiler: str, archiver: str) -> bytes:
    """An archive with the GPU binary that the host code of these archives asks for."""
    found = list(filter(architectures_in, archives))
    if not found:
        return _EMPTY_ARCHIVE
    with tempfile.TemporaryDirectory(prefix="hipify-") as scratch:
        try:
            run_tool(archiver, "rcsD", "device.a", link_device_code(found, [compiler], scratch), cwd=scratch)
        except UserError as error:
            sys.stderr.write(
                f"{error}\nhipify-cmake: warning: the device code of {', '.join(found)} does not "
                "link by itself. Consumers must enable the language HIP, which links it with theirs.\n"
            )
            return _EMPTY_ARCHIVE
        return read_bytes(f"{scratch}/device.a")
