"""Leads CUB's warp-level names to their 32-lane forms where they are not written as `cub::Name`.

An alias or a using-directive is pointed at `hipcub::hipify32`, which passes on every other name of hipCUB. A
plain name is qualified; one that is missed is ambiguous to the compiler, never silently the 64-lane one.
"""

from ..codes.compat import PORTED_WARP
from ..edits import prefix, suffix
from ..facts import Fact
from ..file import File
from ..hipcub_ports import wavefront_width_in
from ..registry import Finding, Outcomes, on_file
from ..syntax import Token
from ..syntax.calls import qualifier_of
from ..syntax.words import CLASS_KEYS, MEMBER_ACCESS, words

_CLASSES = words("WarpReduce WarpScan WarpLoad WarpStore WarpExchange WarpMergeSort")
_FUNCTION_TEMPLATES = words("WarpMask ShuffleUp ShuffleDown")
_FUNCTIONS = words("LaneId WarpId LaneMaskLt LaneMaskLe LaneMaskGt LaneMaskGe WARP_ANY WARP_ALL WARP_BALLOT")
_NAMES = _CLASSES | _FUNCTION_TEMPLATES | _FUNCTIONS
_CHECK_CALLERS = "Check that no code around it counts on 32 lanes, or build with WARP_SIZE NATIVE."
_OPENS_CUB, _OWN_NAME = "opens cub", "own name like cub's"


def _may_concern(file: File) -> bool:
    return file.settings.warp_size == "32" and (
        "cub" in file.names or file.may_mention("Warp") or file.may_have_device_code
    )


@on_file(_may_concern)
def cub_warps(file: File) -> Outcomes:
    syntax = file.syntax
    if wavefront_width_in(syntax):
        message = (
            "this file counts in hipCUB's warps, so CUB's warp-level names keep the wavefront's width in it"
        )
        yield from (Finding(PORTED_WARP, name, message, _CHECK_CALLERS) for name in syntax.find(*_NAMES)[:1])
        return
    whole_uses = [] if file.is_own("cub") else list(filter(_is_aliased_or_opened, syntax.find("cub")))
    yield from (suffix(name, "::hipify32") for name in whole_uses)
    aliases = {before.previous.text for name in whole_uses if (before := _before(name)).text == "="}
    opened = [name for name in [*whole_uses, *syntax.find(*aliases)] if _before(name).follows("using")]
    if opened:
        yield Fact(_OPENS_CUB, "cub")
    found = syntax.find(*_NAMES)
    own = {name.text for name in found if _is_declaration(file, name)}
    yield from (Fact(_OWN_NAME, name) for name in own)
    if not found:
        return
    wanted = _NAMES if opened or file.told(_OPENS_CUB) else _CLASSES if _may_be_opened_elsewhere(file) else ()
    for name in found:
        is_plain = name.previous.text not in MEMBER_ACCESS and name.previous.text != "template"
        is_used = name.next.text == ("(" if name.text in _FUNCTIONS else "<")
        is_own = name.text in own or name.text in file.told(_OWN_NAME)
        if name.text in wanted and is_plain and is_used and not is_own:
            yield prefix("hipcub::hipify32::", name)


def _before(name: Token) -> Token:
    return name.previous.back_over(("::",))


def _is_aliased_or_opened(name: Token) -> bool:
    before = _before(name)
    is_alias = before.text == "=" and before.previous.previous.text == "namespace"
    return name.next.text == ";" and (is_alias or (before.text == "namespace" and before.follows("using")))


def _may_be_opened_elsewhere(file: File) -> bool:
    """By a file that includes this one, or by a header that is out of sight."""
    syntax = file.syntax
    names_cub = any(name.next.text == "::" for name in syntax.find("cub", "hipcub"))
    is_whole_unit = file.path.endswith(".cu") and any(each.text.startswith("cub/") for each in file.includes)
    return "TempStorage" in syntax.vocabulary and not names_cub and not is_whole_unit


def _is_declaration(file: File, name: Token) -> bool:
    before = name.previous
    if before.text in CLASS_KEYS or before.text == "define" or file.syntax.function_named_at(name):
        return True
    if before.text == "using":
        return (
            before.previous.text == ">"
        )  # A plain alias takes no template arguments, and often names CUB's.
    is_imported = file.syntax.statements.start(name).text == "using" and name.next.text == ";"
    return is_imported and bool(qualifier_of(name))
