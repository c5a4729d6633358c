"""Shows the host pass those __device__ functions that stand under `#ifdef __CUDA_ARCH__`.

A kernel template may call them unguarded: nvcc's host pass does not instantiate its body, but clang's does.
"""

from __future__ import annotations

import re

from ..macros import AMD_DEVICE, AMD_HOST
from ..source import Spans
from .syntax import is_at_namespace_scope

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..branches import Condition
    from ..source import Source

_ARCH = b"__CUDA_ARCH__"
_DIRECTIVE = rb"(?m)^[ \t]*#(?:.*\\\r?\n)*.*"
_FUNCTION = rb"(?:template\s*<[^;{}]*?>)?[^=(]*?\b(operator\W{1,4}?|\w+)\s*\("
_LONGEST_HEAD = 600


def rewrite(source: Source) -> None:
    branches = list(_device_branches(source))
    hidden = Spans([(opening.start, following.start) for opening, following in branches])
    candidates = []
    for opening, following in branches:
        is_whole_chain = opening.keyword.startswith(b"if") and following.keyword == b"endif"
        if not is_whole_chain or not opening.state[AMD_HOST]:
            continue
        names = _device_functions(source, opening.end, following.start)
        if names and is_at_namespace_scope(source, opening.start):
            candidates.append((opening.start, following.start, names))
    needed = _needed(source, {name for _, _, names in candidates for name in names}, hidden)
    for start, end, names in candidates:
        if not needed.isdisjoint(names):
            for match in re.compile(_ARCH + rb"\b").finditer(source.masked, start, end):
                source.replace(*match.span(), b"HIPIFY_DEVICE_CODE_ARCH")


def _device_branches(source: Source) -> Iterator[tuple[Condition, Condition]]:
    """The branches that __CUDA_ARCH__ hides from the host pass, each with the directive that ends it."""
    stack: list[Condition] = []
    for condition in source.branches.conditions:
        if stack and not condition.keyword.startswith(b"if"):
            opening = stack.pop()
            if _ARCH in opening.tokens and opening.value[AMD_DEVICE] and not opening.value[AMD_HOST]:
                yield opening, condition
        if condition.keyword != b"endif":
            stack.append(condition)


def _device_functions(source: Source, start: int, end: int) -> set[bytes]:
    """The names of the functions in a span. Empty if it holds anything but functions for the device alone."""
    if source.data.find(b"(", start, end) < 0:
        return set()
    text, names = source.masked, set()
    if re.compile(rb"#\s*(?:include|define|undef)").search(text, start, end):
        return set()
    while stop := re.compile(rb"[;{]").search(text, start, end):
        head = re.sub(_DIRECTIVE, b"", text[start : stop.start()]).strip()
        if head:
            function = re.match(_FUNCTION, re.sub(rb"__attribute__\s*\(\(.*?\)\)", b"", head[:_LONGEST_HEAD]))
            specifiers = function[0][: function.start(1)].lower() if function else b""
            if not function or b"device" not in specifiers or b"host" in specifiers:
                return set()
            names.add(function[1])
        start = max(stop.end(), source.closing(stop.start()) + 1)
    return names


def _needed(source: Source, names: set[bytes], hidden: Spans) -> set[bytes]:
    """Those that code for both passes calls, or that other files may call."""
    needed = {name for name in names if name.startswith(b"operator")}
    uses = dict.fromkeys(names - needed, 0)
    for word in re.finditer(rb"\w+", source.masked) if uses else ():
        if word[0] in uses:
            uses[word[0]] += 1
            if word.start() not in hidden:
                needed.add(word[0])
    if not source.path.endswith(".cu"):
        needed.update(name for name, count in uses.items() if count == 1)
    return needed
