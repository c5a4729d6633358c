"""Renames PyTorch's CUDA headers by the rule of its own build, which covers every release's headers."""

import re

from ..codes.torch import TORCH_REMOVED_HEADER
from ..edits import replace
from ..file import File
from ..registry import Finding, Outcomes, on_file

# torch/csrc/cuda is not among them: it is translated in place.
_HEADER = re.compile(r"(?:c10/cuda|ATen/(?:native/(?:\w+/)?)?cuda|THC)/[\w./-]+")


# The edits hold in a USE_ROCM branch, as PyTorch's do.
@on_file(
    lambda file: file.settings.profile == "torch" and file.may_mention("/cuda/", "THC/"), in_hip_branches=True
)
def torch_headers(file: File) -> Outcomes:
    for header in [*file.includes, *file.syntax.headers_outside_includes]:
        name = header.text
        if not _HEADER.fullmatch(name) or not file.is_foreign_header(name):
            continue
        if row := file.table.includes.get(name.encode()):
            yield replace(header, row.targets[0].decode())
        elif not name.startswith("THC/"):
            yield replace(header, name.replace("cuda", "hip").replace("CUDA", "HIP"))
        elif not file.condition_at(header) and not file.is_frozen(header):
            yield Finding(TORCH_REMOVED_HEADER, header, f"PyTorch no longer has {name}")
