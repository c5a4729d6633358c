"""Under WARP_SIZE NATIVE, finds arithmetic and constants that take a warp for 32 lanes."""

from ..codes.features import LANE_ASSUMPTION
from ..file import File
from ..registry import Finding, Outcomes, on_file
from ..syntax import Token
from ..syntax.tokens import integer_value

_SIGNS = ("threadIdx", "__ballot", "__activemask", "__match_", "__shfl", "WARP")
_OPERATORS_FOR = {31: ("&",), 5: (">>",), 32: ("%", "/")}
_THREAD_PARTS = ("thread", "tid", "lane", "warp", "blockdim")
_WARP_SIZE_NAMES = ("warpsize", "kwarpsize")
# How far a thread's number may stand before the operator, and a shuffle after the start of its loop.
_TOKENS_BEFORE, _TOKENS_AFTER = 40, 80


def _may_assume(file: File) -> bool:
    return file.settings.warp_size == "native" and file.may_mention(*_SIGNS)


@on_file(_may_assume)
def lane_assumptions(file: File) -> Outcomes:
    syntax = file.syntax
    if not any(sign in word for word in syntax.vocabulary for sign in _SIGNS):
        return
    for number in syntax.find_where(lambda text: integer_value(text) in (5, 16, 31, 32)):
        value = integer_value(number.text) or 0
        operator = number.previous.previous if number.previous.previous.is_right_shift else number.previous
        symbol = ">>" if operator.is_right_shift else operator.text
        if symbol in _OPERATORS_FOR.get(value, ()) and _follows_a_thread(operator):
            yield Finding(LANE_ASSUMPTION, operator, f"'{symbol} {number.text}' assumes warps of 32 lanes")
        elif place := _names_the_size(file, number) if value == 32 else value == 16 and _halving_loop(number):
            yield Finding(LANE_ASSUMPTION, place, "this assumes warps of 32 lanes")


def _follows_a_thread(operator: Token) -> bool:
    token = operator.previous
    for _ in range(_TOKENS_BEFORE):
        name = token.text.lower() if token.is_word else ""
        if name in ("tx", "ty") or any(part in name for part in _THREAD_PARTS):
            return True
        token = token.previous if token.text != ";" else token
    return False


def _names_the_size(file: File, number: Token) -> Token | None:
    macro = file.syntax.macro_around(number)
    if macro and macro.body.without_parentheses().first == number:
        name = macro.name
    else:
        name = number.previous.previous if number.previous.text in ("=", "{") else number
    return name if name.text.lower().replace("_", "") in _WARP_SIZE_NAMES else None


def _halving_loop(number: Token) -> Token | None:
    """The `for` of `for (int d = 16; ...) ... __shfl...`."""
    opening = number.enclosing
    if opening.previous.text != "for" or number.previous.text != "=" or number.next.text != ";":
        return None
    token = opening.skip()
    for _ in range(_TOKENS_AFTER):
        if token.text.startswith("__shfl"):
            return opening.previous
        token = token.next if token.text != ";" else token
    return None
