"""Reads the directives that decide which files the compiler may ask for, without translating."""

import os
import re

from ..translate.includes import HEADER_MACRO
from .manifest import Record

_INCLUDE = rb'(?:#[ \t]*include(_next)?|__has_include(_next)?[ \t]*\()[ \t]*(<[^<>\n]+>|"[^"\n]+")'
_COMPUTED = rb"(?m)^[ \t]*#[ \t]*include(?:_next)?[ \t]+(?!__FILE__)([A-Za-z_]\w*)[ \t]*(\()?"
_KNOWS_HIP = rb"__HIP(?:CC__|__|_PLATFORM_|_DEVICE_COMPILE__)|hip/hip_"
_HOLDS_CUDA = rb"__(?:device|global)__|cuda[A-Z]|[<\"]cu(?:da|blas|dnn|fft|rand|solver|sparse|b/)|nccl\.h"


def note_indirect_includes(record: Record, data: bytes) -> None:
    if b"include_next" in data:
        found = re.findall(_INCLUDE, data)
        record.next_includes = [os.fsdecode(name[1:-1]) for *nexts, name in found if any(nexts)]
    if re.search(rb"include(?:_next)?[ \t]+[A-Za-z_]", data):
        record.computed = [
            ("", False) if call else (macro.decode(), _is_tested(macro, data))
            for macro, call in dict.fromkeys(re.findall(_COMPUTED, data))
        ]
    macros = re.findall(rb"#[ \t]*define" + HEADER_MACRO, data)
    record.header_macros = [(macro.decode(), header.decode()) for macro, header in macros]


def _is_tested(macro: bytes, data: bytes) -> bool:
    """A library offers a plug-in so: `#ifdef PLUGIN`, `#include PLUGIN`."""
    return bool(re.search(rb"(?:ifdef|[^!]defined)[ \t(]+%s\b" % macro, data))


def scan(record: Record, data: bytes) -> None:
    """For a file that the tree does not hold, but through which a unit may include one that it does."""
    names = dict.fromkeys(name for _, _, name in re.findall(_INCLUDE, data))
    record.absent_quoted = [os.fsdecode(name[1:-1]) for name in names if name.startswith(b'"')]
    record.absent_angled = [os.fsdecode(name[1:-1]) for name in names if name.startswith(b"<")]
    record.dialect = "hip" if re.search(_KNOWS_HIP, data) else "cuda" if re.search(_HOLDS_CUDA, data) else ""
    note_indirect_includes(record, data)
