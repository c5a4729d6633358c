"""The choices that decide how a file is translated."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Settings:
    blas: str = "hipblas"
    warp_size: str = "32"
    profile: str = ""
    # The generation of the profile's tables that fits what is installed: "v1" or "v2" for "torch".
    profile_variant: str = ""
    cuda_version: int = 12040
    cuda_arch: int = 700
    architectures: tuple[str, ...] = ()
    definitions: tuple[str, ...] = ()
    # The headers of libcu++ that can be used; none where it is not installed.
    libcudacxx_headers: tuple[str, ...] = ()

    @property
    def variants(self) -> tuple[str, ...]:
        return self.blas, self.warp_size, self.profile_variant
