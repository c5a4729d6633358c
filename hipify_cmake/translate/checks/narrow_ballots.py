"""Under WARP_SIZE NATIVE, finds a mask of lanes that is kept or counted in 32 bits."""

from collections.abc import Iterator

from ..codes.features import NARROW_BALLOT
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token, Variable, call_around
from ..syntax.variables import type_words
from ..syntax.words import words

_MASKS = words("__ballot __ballot_sync __activemask __match_any_sync __match_all_sync")
_NARROW_TYPES = words("unsigned signed int uint uint32_t int32_t std ::")
_NARROW_FUNCTIONS = words("__popc __ffs __clz __brev")


@on_name(*_MASKS, when=lambda file: file.settings.warp_size == "native")
def narrow_ballot(file: File, mask: Token) -> Outcomes:
    if mask.next.text == "(":
        for place in _cuts(file, mask):
            yield Finding(NARROW_BALLOT, place, "a mask of up to 64 lanes is cut to 32 bits here")


def _cuts(file: File, mask: Token) -> Iterator[Token]:
    before = mask.previous.back_over(("~", "::"))
    if before.text == ")" and _is_narrow(type_words(before.partner.inside)):
        yield before.partner.next
    elif before.text == "(" and _converts_or_counts(before.previous):
        yield before.previous
    elif holder := _holder(file, before):
        if _is_narrow(holder.type) and not holder.marks:
            yield before.previous
        elif file.is_first(holder, mask):
            calls = map(call_around, file.syntax.variables.uses(holder))
            yield from (call.name for call in calls if call and call.name.text in _NARROW_FUNCTIONS)


def _converts_or_counts(callee: Token) -> bool:
    if callee.text == ">":
        return _is_narrow(type_words(callee.opening_angle.inside))
    return callee.text in _NARROW_FUNCTIONS or _is_narrow([callee.text])


def _holder(file: File, before: Token) -> Variable | None:
    is_stored = before.text in ("=", "|=", "&=", "{", "(")
    return file.syntax.variables.meant_by(before.previous) if is_stored else None


def _is_narrow(type_: list[str]) -> bool:
    return bool(type_) and _NARROW_TYPES.issuperset(type_)
