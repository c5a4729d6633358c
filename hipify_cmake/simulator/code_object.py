"""Reads what the real compiler put into a code object: its bitcode, and its facts about each kernel."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .llvm import Llvm

_BITCODE_MAGIC = b"BC\xc0\xde"
_PADDING = bytes(4)


@dataclass(frozen=True)
class Argument:
    offset: int
    size: int


@dataclass(frozen=True)
class KernelFacts:
    arguments: list[Argument]
    lanes: int
    most_threads: int
    shared_bytes: int
    private_bytes: int
    registers: int


def bitcode_modules(llvm: Llvm, code_object: Path) -> Iterator[bytes]:
    """One module, or with separable compilation one for each unit that was linked."""
    dumped = code_object.with_suffix(".llvmbc")
    llvm.run(
        "llvm-objcopy", f"--dump-section=.llvmbc={dumped}", code_object, code_object.with_suffix(".copy")
    )
    section = dumped.read_bytes()
    start = section.find(_BITCODE_MAGIC)
    while start >= 0:
        end = start + len(_BITCODE_MAGIC)
        # A module is a row of blocks. The second word of each is the number of words that follow.
        while end + 8 <= len(section) and section[end : end + 4] not in (_BITCODE_MAGIC, _PADDING):
            end += 8 + 4 * struct.unpack_from("<I", section, end + 4)[0]
        yield section[start:end]
        start = section.find(_BITCODE_MAGIC, end)


def kernel_facts(llvm: Llvm, code_object: Path) -> dict[str, KernelFacts]:
    """By each kernel's mangled name."""
    notes = llvm.run("llvm-readelf", "--notes", code_object)
    facts = {}
    for entry in re.split(r"(?m)^  - ", notes)[1:]:
        fields = dict(re.findall(r"(?m)^(?:    )?\.(\w+): +(?:!\w+ )?'?([^'\n]*)", entry))
        if "symbol" not in fields:
            continue
        arguments = re.findall(r"(?s)\.offset: +(\d+).*?\.size: +(\d+).*?\.value_kind: +(\w+)", entry)
        facts[fields["symbol"].removesuffix(".kd")] = KernelFacts(
            arguments=[
                Argument(int(offset), int(size))
                for offset, size, kind in arguments
                if not kind.startswith("hidden_")
            ],
            lanes=int(fields["wavefront_size"]),
            most_threads=int(fields["max_flat_workgroup_size"]),
            shared_bytes=int(fields["group_segment_fixed_size"]),
            private_bytes=int(fields["private_segment_fixed_size"]),
            registers=int(fields["vgpr_count"]),
        )
    return facts
