"""A command that names PyTorch's include folder gets the torch profile, whichever build system wrote it."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..errors import UserError
from ..options import Options
from ..toolchain.compiler import refuses
from ..toolchain.torch import OLD_MANGLING, ROCM_DEFINITIONS, Torch
from ..tree.files import is_below


@dataclass(frozen=True)
class TorchUse:
    torch: Torch | None = None

    @classmethod
    def among(cls, include_dirs: Iterable[str]) -> TorchUse:
        found = (Torch(os.path.dirname(top)) for top in include_dirs if os.path.isdir(f"{top}/ATen"))
        return cls(next((torch for torch in found if torch.version), None))

    @property
    def is_for_rocm(self) -> bool:
        return bool(self.torch and self.torch.hip)

    def require_rocm_build(self) -> None:
        if self.torch and not self.torch.hip:
            raise UserError(
                f"PyTorch {self.torch.version} in {self.torch.folder} is not a ROCm build, and cannot load "
                "this code. Install a ROCm build of PyTorch, and give pip --no-build-isolation."
            )

    def owns(self, folder: str) -> bool:
        """Its headers are written for ROCm already."""
        return bool(self.torch and is_below(folder, self.torch.folder))

    def with_profile(self, options: Options) -> Options:
        return (
            replace(options, profile="torch", profile_variant=self.torch.generation())
            if self.torch
            else options
        )

    def least_standard(self) -> int:
        return self.torch.standard() if self.torch else 0

    def definitions(self) -> tuple[str, ...]:
        return ROCM_DEFINITIONS if self.torch else ()

    def flags(self) -> list[str]:
        folders = self.torch.include_dirs() if self.torch else []
        return [*(f"-isystem{folder}" for folder in folders), *(f"-D{each}" for each in self.definitions())]

    def hip_flags(self, compiler: str) -> list[str]:
        if not self.torch:
            return []
        is_misspelt = self.torch.needs_old_mangling() and not refuses(compiler, OLD_MANGLING)
        return [*(f"-D{each}" for each in self.torch.hip_definitions()), *[OLD_MANGLING] * is_misspelt]
