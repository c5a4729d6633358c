"""Makes torch.utils.cpp_extension build as it does for CUDA, with the stand-in toolkit for CUDA's.

So it never runs its own translator. `torch.version.hip` and `ROCM_HOME` stay true for the project's script.
"""

from __future__ import annotations

import functools
import importlib.machinery
import os
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

_MODULE = "torch.utils.cpp_extension"


def patch(module: Any) -> None:
    if module.torch.version.hip is None:
        return  # Our nvcc says what is wrong, if the project has CUDA code.
    module.IS_HIP_EXTENSION = False
    module.CUDA_HOME = os.environ["HIPIFY_TOOLKIT"]
    write = getattr(module, "_write_ninja_file", None)
    if write and not hasattr(write, "__wrapped__"):
        module._write_ninja_file = _with_depfiles(write, module.torch.version)


def _with_depfiles(write: Any, version: Any) -> Any:
    """PyTorch asks nvcc for depfiles only in a CUDA build. Without them, an edit to a header is missed."""

    @functools.wraps(write)
    def write_as_for_cuda(*arguments: Any, **keywords: Any) -> Any:
        known, version.cuda = version.cuda, version.cuda or "12.0"
        try:
            return write(*arguments, **keywords)
        finally:
            version.cuda = known

    return write_as_for_cuda


class _PatchingLoader(importlib.machinery.SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        patch(module)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(name, path) if name == _MODULE else None
        if spec and spec.origin:
            spec.loader = _PatchingLoader(name, spec.origin)
        return spec


def patch_when_imported() -> None:
    if os.environ.get("HIPIFY_TOOLKIT"):
        sys.meta_path.insert(0, _Finder)
