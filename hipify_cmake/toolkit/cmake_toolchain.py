"""Lets a CMake that runs under `run`, such as the one of a pip build, configure as `configure` would."""

import os
import sys

from ..project.plan import command
from ..tree.inputs import module_folder
from .model import Toolkit

TOOLCHAIN_FILE = "toolchain.cmake"


def toolchain_file(toolkit: Toolkit) -> bytes:
    options = toolkit.options
    arguments = {
        "BASE_DIR": [options.base_dir],
        "GLOB": options.globs,
        "EXCLUDE": options.excludes,
        "OVERRIDES": options.overrides,
        "OVERRIDE_DIR": options.override_dirs,
        "INCLUDE_DIRS": options.include_dirs,
        "RULES": options.rules,
        "HOOKS": options.hooks,
        **{name.upper(): [getattr(options, name)] for name in ("blas", "warp_size", "profile", "engine")},
    }
    words = [word for keyword, values in arguments.items() if any(values) for word in (keyword, *values)]
    variables = {
        "HIPIFY_PYTHON": sys.executable,
        "HIPIFY_DROP_IN_ARGUMENTS": ";".join(words),
        "HIPIFY_CUDA_VERSION": options.cuda_version,
        "HIPIFY_CUDA_ARCH": options.cuda_arch,
        "HIPIFY_FAST_ATOMICS": toolkit.fast_atomics,
        "HIPIFY_SIMULATE": toolkit.simulate,
        "CMAKE_HIP_ARCHITECTURES": ";".join(options.architectures),
    }
    lines = [command("set", name, str(value), "CACHE", "STRING", "") for name, value in variables.items()]
    includes = "CMAKE_PROJECT_TOP_LEVEL_INCLUDES"
    lines.append(command("list", "PREPEND", includes, f"{module_folder()}/HipifyDropIn.cmake"))
    lines.append(command("list", "REMOVE_DUPLICATES", includes))
    return os.fsencode("".join(lines))
