"""Loads the rows of `names/` and `includes/`, and picks the target that the installed ROCm has."""

from __future__ import annotations

import os
from bisect import bisect_left
from functools import cached_property
from itertools import chain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection
    from typing import Protocol

    class Facts(Protocol):
        """What a table asks of the toolchain."""

        def declares(self, name: bytes, library: str) -> bool: ...
        def has_header(self, header: bytes, library: str) -> bool: ...


FOLDER = os.path.dirname(os.path.abspath(__file__))
DROP = b"-"
_KEPT = b"# Kept: "
OURS = (b"hipify", b"HIPIFY", b"::hipify")
# These come last and win over the generated rows.
HAND_KEPT = ("compat", "warp", "torch")
LIBRARY_OF_FAMILY = {
    "cub": "hipcub",
    "compat-answers-fft": "hipfft",
    "compat-cub": "hipcub",
    "cublas.hipblas": "hipblas",
    "cublas.rocblas": "rocblas",
    "cublaslt": "hipblaslt",
    "cudnn": "miopen",
    "cufft": "hipfft",
    "curand": "hiprand",
    "cusolver": "hipsolver",
    "cusparse": "hipsparse",
    "nccl": "rccl",
    "nvml": "smi",
    "nvrtc": "hiprtc",
    "nvtx": "roctx",
    "thrust": "rocthrust",
}


class Row:
    """One line of a table. `library` is "hip" where the runtime is all that it needs."""

    __slots__ = ("code", "family", "kind", "library", "name", "note", "targets")

    def __init__(self, name: bytes, columns: bytes, family: str) -> None:
        targets, kind, code, note = [*columns.split(b"\t"), b"", b"", b""][:4]
        self.name = name
        self.targets = targets.split(b"|") if targets else []
        self.kind, self.code, self.note = kind.decode(), code.decode(), note.decode()
        self.family = family
        self.library = LIBRARY_OF_FAMILY.get(family) or LIBRARY_OF_FAMILY.get(family.split(".")[0], "hip")


class Rows:
    """The rows of one folder for the chosen variants. A line is parsed only when it is asked for."""

    def __init__(self, folder: str, variants: Collection[str], hand_kept_only: bool = False) -> None:
        self._families: list[tuple[str, list[bytes]]] = []
        self._rows: dict[bytes, Row | None] = {}
        self._lists_of_kept: list[bytes] = []
        families = [name[:-4] for name in os.listdir(f"{FOLDER}/{folder}") if name.endswith(".tsv")]
        for family in sorted(families, key=lambda name: (not name.startswith(HAND_KEPT), name)):
            variant = family.partition(".")[2]
            if (variant and variant not in variants) or (hand_kept_only and not family.startswith(HAND_KEPT)):
                continue
            with open(f"{FOLDER}/{folder}/{family}.tsv", "rb", buffering=0) as file:
                lines = sorted(file.readall().split(b"\n"))
            self._families.append((family, lines[bisect_left(lines, b"$") :]))  # Comments sort before names.
            self._lists_of_kept.append(_first_with(lines, _KEPT).removeprefix(_KEPT))
        self._all = sorted(chain.from_iterable(lines for _, lines in self._families))

    @cached_property
    def kept(self) -> frozenset[bytes]:
        """NVIDIA's names that need no row, because ROCm has them too."""
        return frozenset(b" ".join(self._lists_of_kept).split())

    def get(self, name: bytes) -> Row | None:
        if name not in self._rows:
            self._rows[name] = self._find(name) if self.has_beginning(name + b"\t") else None
        return self._rows[name]

    def _find(self, name: bytes) -> Row | None:
        for family, lines in self._families:
            if line := _first_with(lines, name + b"\t"):
                return Row(name, line[len(name) + 1 :], family)
        return None

    def has_beginning(self, beginning: bytes) -> bool:
        return bool(_first_with(self._all, beginning))

    def keys(self, without: Collection[bytes] = ()) -> list[bytes]:
        """All names, but for those with one of the given beginnings."""
        lines = self._all[:]
        for beginning in without:
            del lines[bisect_left(lines, beginning) : bisect_left(lines, beginning + b"\xff")]
        return [line.partition(b"\t")[0] for line in lines]


def _first_with(lines: list[bytes], beginning: bytes) -> bytes:
    index = bisect_left(lines, beginning)
    return lines[index] if index < len(lines) and lines[index].startswith(beginning) else b""


class Table:
    """The names and includes for one choice of variants (BLAS, warp size, profile) and one ROCm."""

    def __init__(self, variants: Collection[str], facts: Facts, hand_kept_only: bool = False) -> None:
        self.names = Rows("names", variants, hand_kept_only)
        self.includes = Rows("includes", variants)
        self._facts = facts

    def row(self, name: bytes) -> Row | None:
        return self.names.get(name)

    def target(self, name: bytes) -> bytes | None:
        """What a name becomes; None if it has no row, is refused, or this ROCm lacks its equivalent."""
        row = self.row(name)
        return self.choose(row) if row else None

    def declares(self, name: bytes, library: str = "hip") -> bool:
        parts = name.split(b"::")[1:] or [name]  # A member counts only if its class exists too.
        theirs = (part for part in parts if not part.startswith(OURS))
        return name.startswith(OURS) or all(self._facts.declares(part, library) for part in theirs)

    def choose(self, row: Row) -> bytes | None:
        for alternative in row.targets:
            target, _, condition = alternative.partition(b"@")
            # PyTorch's names are not ROCm's to declare, and a namespace is as good as its header.
            trusted = row.family.startswith("torch") or row.name.endswith(b"::")
            supplied = row.kind == "adapted" and alternative == row.name  # Our headers keep CUDA's name.
            if trusted or supplied or self.declares(condition or target, row.library):
                return target
        return None

    def choose_header(self, row: Row) -> bytes | None:
        for target in row.targets:
            trusted = target == DROP or target.startswith(OURS) or row.family.startswith("torch")
            if trusted or self._facts.has_header(target, row.library):
                return target
        return None
