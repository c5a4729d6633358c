"""Where the files that we add to an installation lie, below its prefix."""

from .. import __version__

# Packages that were built with different versions may share a prefix.
HEADERS_DIR = f"include/hipify-cmake-{__version__}"


def script_file(project: str, tree: str) -> str:
    return f"lib/hipify-cmake/{project}/{tree}.ld"


def device_code_file(project: str) -> str:
    return f"lib/hipify-cmake/{project}/device-code.a"
