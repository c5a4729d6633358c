"""What a twin has around its translated text: the way back to the original, and its identity."""

import hashlib
import os
import re
from collections.abc import Sequence

from ..toolchain.flags import MARKS
from ..translate.scanner import BOM, mask
from .files import DEVICE_SUFFIXES, suffix

_PRAGMA_ONCE = rb"#[ \t]*pragma[ \t]+once\b"
_OURS = (
    rb"(?:\xef\xbb\xbf)?(?:#(?:ifndef HIPIFY_.*|define HIPIFY_.*|include <hipify/.*"
    rb"|if __has_include\(<hipify/.*|(?:ifdef __HIP__|else|endif|pragma GCC system_header)\r?)\n)*"
    rb'#line 1 "(/.*)"\r?\n'
)
_FOR_THE_HOST = ("hipify/entry_points/", "hipify/libcudacxx/tie.h")


def has_pragma_once(data: bytes) -> bool:
    match = re.search(_PRAGMA_ONCE, data) if b"once" in data else None
    return bool(match and re.search(_PRAGMA_ONCE, mask(data)))


def with_prefix(
    data: bytes, source: str, identity: str = "", is_system: bool = False, headers: Sequence[str] = ()
) -> bytes:
    """Compilers key `#pragma once` on the file, so twins of one header need a guard for their `identity`."""
    bom, newline = _bom_and_newline(data)
    guard = "HIPIFY_ONCE_" + hashlib.sha256(os.fsencode(identity)).hexdigest()[:16]
    lines = [f"#ifndef {guard}", f"#define {guard}"] * bool(identity) + _including(headers)
    # A script may compile a host unit with no flag of ours. A `.cu` unit always has HIP's header.
    has_marks = suffix(source) not in DEVICE_SUFFIXES and b"HIPIFY_" in data
    for mark, meaning in MARKS.items() if has_marks else ():
        lines += [f"#ifndef {mark}", f"#define {mark} {meaning}".rstrip(), "#endif"] * (mark.encode() in data)
    lines += ["#pragma GCC system_header"] * is_system
    head = newline.join([*map(str.encode, lines), b'#line 1 "%s"' % _quoted(source), b""])
    return b"".join((bom, head, data[len(bom) :], (2 * newline + b"#endif" + newline) * bool(identity)))


def with_headers(data: bytes, headers: Sequence[str]) -> bytes:
    """For a translation that is installed, and so has no way back to its original."""
    bom, newline = _bom_and_newline(data)
    return bom + newline.join([*map(str.encode, _including(headers)), data[len(bom) :]])


def _including(headers: Sequence[str]) -> list[str]:
    lines = []
    if for_device := [f"#include <{header}>" for header in headers if not header.startswith(_FOR_THE_HOST)]:
        # A host compiler never runs the device functions that it reads, so their PTX can be nothing.
        lines += ["#ifdef __HIP__", *for_device, "#else", "#define HIPIFY_PTX(...)", "#endif"]
    for header in headers:
        if header.startswith(_FOR_THE_HOST):  # A unit that leaves CUDA out may lack our folders.
            lines += [f"#if __has_include(<{header}>)", f"#include <{header}>", "#endif"]
    return lines


def _bom_and_newline(data: bytes) -> tuple[bytes, bytes]:
    first_end = data.find(b"\n")
    is_crlf = first_end > 0 and data[first_end - 1] == 13
    return BOM if data.startswith(BOM) else b"", b"\r\n" if is_crlf else b"\n"


def _quoted(path: str) -> bytes:
    name = os.fsencode(path)
    for byte in b'\\"\n\r?':  # Two question marks could begin a trigraph.
        if byte in name:
            name = name.replace(bytes([byte]), b"\\%03o" % byte)
    return name


def original_of(path: str) -> bytes | None:
    """The source that a generated file names, or None if we did not generate it."""
    try:
        if os.path.islink(path) or not os.path.isfile(path):
            return None
        with open(path, "rb") as file:
            match = re.match(_OURS, file.read(8192))
    except OSError:
        return None
    return match[1] if match else None
