"""Turns the options that `translate`, `check` and `diff` share into a request."""

from __future__ import annotations

import os
import sys

from ..errors import UserError
from ..toolchain.rocm import find_root
from ..tree.request import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import SimpleNamespace

_PATHS = ("include_dirs", "rules", "hooks")


def request_from(options: SimpleNamespace) -> Request:
    request = Request()
    for name, value in vars(options).items():
        if value is not None and hasattr(request, name):
            value = list(map(os.path.abspath, value)) if name in _PATHS else value
            setattr(request, name, value if isinstance(value, list) else str(value))
    request.base_dir = os.path.abspath(options.folder)
    request.output_dir = os.path.abspath(options.output) if hasattr(options, "output") else ""
    request.override_dir = request.override_dir and os.path.abspath(request.override_dir)
    for folder in filter(None, (request.override_dir, *request.include_dirs)):
        if not os.path.isdir(folder):
            raise UserError(f"{folder}: there is no such folder. Correct its name.")
    request.guessed_dirs = [request.base_dir, *filter(os.path.isdir, [f"{request.base_dir}/include"])]
    root = find_root()
    request.rocm_includes = [f"{root}/include"] if root else []
    if request.engine == "perl":
        from ..toolchain.perl import find_perl

        request.perl = find_perl(root)
    if request.profile == "torch":
        request.profile_variant = _torch_generation()
    return request


def _torch_generation() -> str:
    """Any build of PyTorch tells which names its ROCm build has."""
    from ..toolchain.torch import ASSUMED_GENERATION, FOLDER_VARIABLE, find_torch

    if torch := find_torch():
        return torch.generation()
    print(
        f"hipify-cmake: no PyTorch was found, so the names of generation {ASSUMED_GENERATION} are assumed, "
        f"as in PyTorch 2.13. Set {FOLDER_VARIABLE} to the folder of another.",
        file=sys.stderr,
    )
    return ASSUMED_GENERATION
