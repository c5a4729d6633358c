"""The choices that decide how a file is translated."""

from __future__ import annotations


class Settings:
    """`profile` is the variant of the profile's tables: "torch" comes with `profile_variant` "v1" or "v2"."""

    def __init__(
        self,
        *,
        blas: str = "hipblas",
        warp_size: str = "32",
        profile: str = "",
        profile_variant: str = "",
        cuda_version: int = 12040,
        cuda_arch: int = 700,
        architectures: tuple[str, ...] = (),
        definitions: tuple[str, ...] = (),
    ) -> None:
        self.blas = blas
        self.warp_size = warp_size
        self.profile = profile
        self.profile_variant = profile_variant
        self.cuda_version = cuda_version
        self.cuda_arch = cuda_arch
        self.architectures = architectures
        self.definitions = definitions

    @property
    def variants(self) -> tuple[str, ...]:
        return self.blas, self.warp_size, self.profile_variant
