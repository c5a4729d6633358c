"""The stand-in of `run` and `toolkit`, which no CMake has described."""

import hashlib
import os
import sys
from dataclasses import replace

from .. import __version__
from ..cache import cache_folder
from ..dropin.cuda_libraries import RUNTIME
from ..errors import UserError
from ..options import Options
from ..toolchain.compiler import check_architectures, default_architectures, find_compiler
from ..toolchain.discovery import NOT_FOUND, find_installation
from ..toolchain.flags import HEADERS, OVERLAY, rocm_path_flags
from ..toolchain.libraries import installed_files
from ..tree.exclusions import IGNORE_FILE
from ..tree.files import holds, signature
from ..tree.inputs import PACKAGE, Inputs
from .cmake_toolchain import TOOLCHAIN_FILE, toolchain_file
from .contents import contents
from .folder import locked, replace_files
from .model import Toolkit

_STAMP = "made-from.txt"


def describe(options: Options, folder: str, *, fast_atomics: bool, simulate: bool) -> Toolkit:
    """Without a `folder`, the toolkit gets one in the user's cache, which depends on all of its settings."""
    installation = find_installation()
    if not installation:
        raise UserError(f"ROCm was not found: {NOT_FOUND} Install it, or set ROCM_PATH.")
    root, compiler = installation.root, find_compiler(installation.root)
    libraries = installed_files(root)
    if not compiler or RUNTIME not in libraries:
        lack = "runtime library" if compiler else "compiler"
        raise UserError(f"the ROCm in {root} has no {lack}. `hipify-cmake doctor` says what to install.")
    architectures = options.architectures
    if not architectures:
        architectures, reason = default_architectures(root)
        listed = ", ".join(architectures)
        print(f"hipify-cmake: building for {listed}, as {reason}. Give --arch to choose.", file=sys.stderr)
    check_architectures(compiler, architectures)
    _ = Inputs(options).translator  # A fault in a rules file or a hook shows now, not amid the build.
    toolkit = Toolkit(
        folder="",
        options=replace(
            options,
            base_dir=options.base_dir if _depends_on_base(options) else "",
            architectures=architectures,
            selects_all=False,
            guessed_dirs=(),
            toolchain_dirs=(*options.rocm_includes, "/usr/local/include", "/usr/include"),
        ),
        backend=(sys.executable, f"{PACKAGE}/__main__.py", "cmake-step"),
        compiler=compiler,
        hip_flags=tuple(rocm_path_flags(root)),
        fast_atomics=fast_atomics,
        simulate=simulate,
        libraries=libraries,
    )
    key = hashlib.sha256(toolkit.description()).hexdigest()[:16]
    return replace(toolkit, folder=os.path.abspath(folder or cache_folder() / "toolkits" / key))


def write(toolkit: Toolkit) -> None:
    """Several runs may do this at once, while builds use the folder."""
    if set(toolkit.folder) & set('":\n'):
        raise UserError(
            f"{toolkit.folder}: search paths and linker scripts cannot name a toolkit whose path holds "
            "':', '\"' or a line break. Choose another folder, or set XDG_CACHE_HOME."
        )
    stamp, made_from = f"{toolkit.folder}/{_STAMP}", _made_from(toolkit)
    with locked(toolkit.folder):
        if holds(stamp, made_from) and os.path.exists(f"{toolkit.folder}/bin/nvcc"):
            return
        files = contents(toolkit) | {TOOLCHAIN_FILE: toolchain_file(toolkit)}
        replace_files(toolkit.folder, files | {_STAMP: made_from})  # The stamp comes last.


def _depends_on_base(options: Options) -> bool:
    """Whether some setting speaks of files by their relative paths."""
    lists = (options.globs, options.excludes, options.overrides, options.override_dirs)
    return any((*lists, options.rules, options.hooks, os.path.exists(f"{options.base_dir}/{IGNORE_FILE}")))


def _made_from(toolkit: Toolkit) -> bytes:
    ours = [*OVERLAY.rglob("*.h*"), *(PACKAGE / "toolkit").glob("*.py"), HEADERS]
    paths = [*Inputs(replace(toolkit.options, base_dir="/", rules=(), hooks=())).tool_paths, *map(str, ours)]
    facts = [__version__, toolkit, *(signature(os.stat(path)) for path in paths)]
    return hashlib.sha256(ascii(facts).encode()).hexdigest().encode()
