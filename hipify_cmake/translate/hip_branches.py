"""CUDA names inside the branches that are written for HIP."""

import re

from ..mappings.table import DROP, Row
from . import macros
from .codes.names import CUDA_IN_HIP_BRANCH
from .source import Source

# Our forms of these queries give CUDA's answers, and a branch for HIP must read AMD's.
_ADAPTED_QUERY = re.compile(
    rb"^hipify(?:32)?_(?=hip(?:GetDeviceProperties|DeviceGetAttribute|DeviceComputeCapability|FuncGetAttributes?)$)"
)
# HIP has these under the same names, and whoever writes them in a HIP branch means HIP's.
_SAME_SPELLING = ("warp", "device", "compat-cub", "guards")


def handle_names(source: Source, spans: list[tuple[int, int]]) -> None:
    """`spans` are the candidate names in such branches."""
    uses: list[tuple[int, int, Row]] = []
    defined = set()
    for start, end in spans:
        name = source.data[start:end]
        if source.branches.condition_at(start):
            if name == macros.OLD_PLATFORM:
                source.renames.append((start, end, macros.PLATFORM))
        elif (row := source.table.row(name)) and source.is_declared_at(start):
            defined.add(name)
        elif row and (name.startswith(b"cu") or not row.family.startswith(_SAME_SPELLING)):
            uses.append((start, end, row))
    for start, end, row in uses:
        target = source.table.choose(row)
        is_api = not row.name.startswith(b"__") or row.name.startswith(b"__nv")
        if row.name not in defined and is_api and target and target != row.name:
            rename_or_report(source, start, end, row, _ADAPTED_QUERY.sub(b"", target))


def rename_or_report(source: Source, start: int, end: int, row: Row, target: bytes) -> None:
    """Code under a flag such as USE_ROCM is, by PyTorch's custom, written to be translated like the rest."""
    if source.settings.profile == "torch" or source.branches.is_under_project_flag(start):
        source.renames.append((start, end, b"stddef.h" if target == DROP else target))
        if row.library != "hip":
            source.need(row.library, start)
    else:
        message = f"{row.name.decode()} stays as written, because this branch is only for HIP"
        source.table_reports.append((start, CUDA_IN_HIP_BRANCH, message, None, CUDA_IN_HIP_BRANCH.severity))
