"""Finds constant sizes of a launch that an AMD GPU does not take. Others are checked at run time."""

from ..codes.answers import LARGE_GRID, LARGE_SHARED_MEMORY
from ..constants import definition_of, value_of
from ..file import File
from ..registry import Finding, Outcomes, on_file, on_name
from ..syntax import Span, Token, call_of
from ..syntax.launches import LAUNCH, launch_at

_MOST_THREADS = (1 << 32) - 1
# The places of the grid, the block and the shared memory among a call's arguments.
_LAUNCHERS = {"cudaLaunchKernel": (1, 2, 4), "cudaLaunchCooperativeKernel": (1, 2, 4)}
_DRIVERS_LAUNCHERS = {"cuLaunchKernel": (1, 4, 7), "cuLaunchCooperativeKernel": (1, 4, 7)}


@on_file(lambda file: file.has_launches)
def chevrons(file: File) -> Outcomes:
    for launch in filter(None, map(launch_at, file.syntax.find(LAUNCH))):
        yield from _launch(file, launch.configuration.split()[:3])


@on_name(*_LAUNCHERS, *_DRIVERS_LAUNCHERS)
def calls(file: File, name: Token) -> Outcomes:
    arguments = call.arguments if (call := call_of(name)) else []
    places = (_LAUNCHERS | _DRIVERS_LAUNCHERS)[name.text]
    yield from _launch(file, [arguments[place] for place in places if place < len(arguments)])


@on_name("cudaFuncAttributeMaxDynamicSharedMemorySize", "CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES")
def requests(file: File, name: Token) -> Outcomes:
    arguments = name.enclosing.inside.split()
    if len(arguments) == 3 and arguments[1].first == name:
        yield from _shared_memory(file, arguments[2])


def _launch(file: File, sizes: list[Span]) -> Outcomes:
    """Only the x axis can be too long: CUDA's limits keep the others short."""
    is_worth_asking = len(sizes) >= 2 and (sizes[0].holds("*") or file.remembered(_may_have_millions))
    if is_worth_asking and (blocks := _along_x(file, sizes[0])) and (threads := _along_x(file, sizes[1])):
        message = f"{blocks} blocks of {threads} threads are more than the 2^32 - 1 threads of an axis on AMD"
        if blocks * threads > _MOST_THREADS:
            yield Finding(LARGE_GRID, sizes[0], message)
    if len(sizes) == 3:
        yield from _shared_memory(file, sizes[2])


def _may_have_millions(file: File) -> bool:
    """As a literal, as a product of thousands, or by a shift."""
    thousands = file.syntax.find_where(lambda text: len(text) > 3 and text[0].isdigit())
    counts = (shift.next for shift in file.syntax.find("<<"))
    return any(len(each.text) > 6 or each.next.text == "*" for each in thousands) or any(
        each.is_number and len(each.text) > 1 for each in counts
    )


def _along_x(file: File, size: Span) -> int | None:
    if len(size) == 1 and size.first.is_word:
        size = definition_of(file.syntax, size.first) or size
    opening = size.first.skip_over({"dim3"})
    if opening.partner == size.last and (opening != size.first or opening.text == "{"):
        size = opening.inside
    return value_of(file.syntax, size.split()[0]) if size else None


def _shared_memory(file: File, size: Span) -> Outcomes:
    chosen = file.settings.architectures
    limit = 160 if chosen and all(name.startswith("gfx950") for name in chosen) else 64
    if (asked := value_of(file.syntax, size) or 0) > limit * 1024:
        yield Finding(
            LARGE_SHARED_MEMORY, size, f"{asked} bytes of shared memory, where a block has {limit} KiB"
        )
