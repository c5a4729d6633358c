"""Renames PyTorch's CUDA headers by the rule of its own build, which covers every release's headers."""

from __future__ import annotations

import os
import re

from ..codes.torch import TORCH_REMOVED_HEADER
from ..result import ELSEWHERE
from ..source import Spans

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

# torch/csrc/cuda is not among them: it is translated in place.
_HEADER = rb'[<"]((?:c10/cuda|ATen/(?:native/(?:\w+/)?)?cuda|THC)/[\w./-]+)[>"]'
_IN_DIRECTIVE = rb"(?:include\w*\s*\(?|define\s+\w+)[\s\\]*\Z"


def rewrite(source: Source) -> None:
    # A project's own header of such a name is not among these.
    foreign = {os.fsencode(name) for name, _, _, found in source.result.includes if found[0] == ELSEWHERE}
    by_rules = Spans([edit[:2] for edit in source.edits])
    for match in re.finditer(_HEADER, source.data):
        header, (start, end) = match[1], match.span(1)
        if header not in foreign or start in by_rules or start in source.off:
            continue
        if not re.search(_IN_DIRECTIVE, source.masked[max(0, start - 200) : start - 1]):
            continue
        if source.masked[start - 1] == 32:  # In a comment.
            continue
        # As edits, these win over the names inside them, and hold in a USE_ROCM branch, as PyTorch's do.
        if row := source.table.includes.get(header):
            source.edits.append((start, end, row.targets[0]))
        elif not header.startswith(b"THC/"):
            source.edits.append((start, end, header.replace(b"cuda", b"hip").replace(b"CUDA", b"HIP")))
        elif not source.branches.condition_at(start):
            source.report(TORCH_REMOVED_HEADER, start - 1, f"PyTorch no longer has {header.decode()}")
