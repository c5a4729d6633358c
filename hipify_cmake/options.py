"""All that decides a tree. Every command makes `Options`, so all refuse the same values."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from typing import Any

from .errors import UserError, suggest
from .translate.settings import Settings

CHOICES = {
    "blas": ("hipblas", "rocblas"),
    "warp_size": ("32", "native"),
    "profile": ("torch",),
    "engine": ("builtin", "perl"),
}
_NUMBERS = {
    "cuda_version": (r"[1-9][0-9]{3,4}", "Write it as CUDA does: 12040 for 12.4."),
    "cuda_arch": (r"[1-9][0-9]{2,3}", "Write it as __CUDA_ARCH__ does: 800 for sm_80."),
}


def require_choice(label: str, value: str, choices: Collection[str], ignore_case: bool = True) -> None:
    if value not in choices and not (ignore_case and value.lower() in map(str.lower, choices)):
        nearest = suggest(value, choices, "Correct it.")
        raise UserError(f"{label} cannot be '{value}'. {nearest} The choices are: {', '.join(choices)}.")


def checked(name: str, value: object, label: str) -> Any:
    """The value of a setting as `Options` holds it. `label` is the name under which the user gave it."""
    text = str(value)
    if name in CHOICES:
        require_choice(label, text, [choice.replace("native", "NATIVE") for choice in CHOICES[name]])
        return text.lower()
    pattern, remedy = _NUMBERS[name]
    if not re.fullmatch(pattern, text):
        raise UserError(f"{label} is '{text}'. {remedy}")
    return int(text)


@dataclass(frozen=True)
class LinkedTree:
    """What another target's tree holds for one of its public include folders."""

    # The folder's place in that tree.
    counterpart: str
    # For each original header, its place in that tree and the file that it is made from.
    headers: Mapping[str, tuple[str, str]]


@dataclass(frozen=True, eq=False)
class Folder:
    """An original include folder of a unit."""

    path: str
    # Whether the compiler searches its counterpart in this tree.
    is_mirrored: bool = True
    is_system: bool = False
    is_for_quotes: bool = False
    # Whether the counterpart of this SYSTEM folder stands before that of an ordinary one.
    is_early: bool = False
    # Set where the compiler searches its counterpart in another target's tree.
    linked: LinkedTree | None = None


@dataclass(frozen=True, kw_only=True)
class Options(Settings):
    """Paths are absolute and normalised."""

    base_dir: str
    # Without one, nothing is written.
    output_dir: str = ""
    override_dirs: tuple[str, ...] = ()
    # Patterns for the overrides that lie among the sources.
    overrides: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    globs: tuple[str, ...] = ()
    # Whether no pattern means every C, C++ and CUDA file below `base_dir`.
    selects_all: bool = False
    excludes: tuple[str, ...] = ()
    include_dirs: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    hooks: tuple[str, ...] = ()
    engine: str = "builtin"
    perl: str = ""
    rocm_includes: tuple[str, ...] = ()
    # The folder that holds libcu++'s cuda/, if there is one.
    cccl_dir: str = ""
    # The folders that the compilers search unasked.
    toolchain_dirs: tuple[str, ...] = ()
    # Where the patterns were written, for messages.
    origin: str = "the command line"
    # Each list of include folders that some unit is compiled with. Without any, `include_dirs` is the one.
    search_paths: tuple[tuple[Folder, ...], ...] = ()
    # Folders to try last, where there is no build that could name the include folders.
    guessed_dirs: tuple[str, ...] = ()
    # The definitions of any unit, which may name a header. `definitions` are those of all units.
    unit_definitions: tuple[str, ...] = ()
    binary_dir: str = ""
    skipped_dirs: tuple[str, ...] = ()
    # Where the manifest lies, if not in the tree.
    manifest_path: str = ""
    # Whether units outside the tree may include any header of `include_dirs`.
    is_library: bool = False
    # Whether a unit may see this tree together with another one.
    is_shared: bool = False

    def __post_init__(self) -> None:
        for name in (*CHOICES, *_NUMBERS):
            value = getattr(self, name)
            if value or name != "profile":
                object.__setattr__(self, name, checked(name, value, f"--{name.replace('_', '-')}"))

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Options:
        return cls(**{name: tuple(v) if isinstance(v, list) else v for name, v in values.items()})  # type: ignore[arg-type]

    def settings(self) -> Settings:
        return Settings(**{field.name: getattr(self, field.name) for field in fields(Settings)})
