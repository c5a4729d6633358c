"""Under WARP_SIZE 32, finds PyTorch's helpers that keep the hardware's width."""

from collections.abc import Iterator

from ..codes.torch import TORCH_WARP_WIDTH
from ..facts import OwnName
from ..file import File
from ..registry import Finding, Outcomes, on_file
from ..syntax import Token, call_of
from ..syntax.calls import qualifier_of, start_of_name
from ..syntax.words import words

_HELPERS = words(
    "C10_WARP_SIZE C10_WARP_SIZE_LOWER_BOUND C10_WARP_SIZE_UPPER_BOUND WARP_SHFL WARP_SHFL_UP WARP_SHFL_DOWN "
    "WARP_SHFL_XOR WARP_BALLOT WARP_SYNC ACTIVE_MASK"
)
_PROPERTY_QUERIES = ("getDeviceProperties", "getCurrentDeviceProperties")


def _may_mix_widths(file: File) -> bool:
    settings = file.settings
    # From gfx10 on, a wavefront has 32 lanes.
    is_narrow = settings.architectures and all(name.startswith("gfx1") for name in settings.architectures)
    widths_differ = settings.profile == "torch" and settings.warp_size == "32" and not is_narrow
    return widths_differ and file.may_mention("WARP_", "ACTIVE_MASK", "WarpReduce", "warp_size", "warpSize")


@on_file(_may_mix_widths)
def hardware_width(file: File) -> Outcomes:
    syntax = file.syntax
    helpers = syntax.find(*_HELPERS)
    declared = set(filter(syntax.is_declared_at, helpers))
    # Under an unknown #if, the definition is a fallback for PyTorch's.
    yield from (OwnName(name.text) for name in declared if file.is_surely_compiled(name))
    uses = [
        name for name in helpers if name not in declared and name.previous.text not in ("ifdef", "ifndef")
    ]
    found = [(name, name.text) for name in uses if not file.is_own(name.text)]
    for place, title in (*found, *_reductions(file), *_queries(file)):
        yield Finding(TORCH_WARP_WIDTH, place, f"{title} keeps the hardware's width, which may be 64 lanes")


def _reductions(file: File) -> Iterator[tuple[Token, str]]:
    """Those of ATen's block_reduce.cuh."""
    for name in file.syntax.find("cuda_utils"):
        if name.next.text == "::" and name.next.next.text.startswith("WarpReduce"):
            yield name, f"cuda_utils::{name.next.next.text}"


def _queries(file: File) -> Iterator[tuple[Token, str]]:
    variables = file.syntax.variables
    for member in file.syntax.find("warp_size", *_PROPERTY_QUERIES):
        namespace, call = qualifier_of(member), call_of(member)
        if namespace.text != "cuda" or qualifier_of(namespace).text not in ("", "at"):
            continue
        if member.text == "warp_size":
            yield namespace, "at::cuda::warp_size()"
        elif call:
            # The properties are read on the spot, or through a variable.
            sign = start_of_name(member).previous.back_over(("*",))
            holder = variables.meant_by(sign.previous) if sign.text == "=" else None
            for value in [call.closing, *(variables.uses(holder) if holder else ())]:
                if value.next.text in (".", "->") and value.next.next.text == "warpSize":
                    yield value.next.next, "warpSize of PyTorch's device properties"
