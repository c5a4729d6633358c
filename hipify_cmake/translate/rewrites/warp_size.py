"""Makes the built-in `warpSize` read as 32 under WARP_SIZE 32, and leaves the user's names alone.

A use becomes `hipify32_lanes(warpSize)`, which the compiler resolves: HIP's variable gives 32, and any other
is passed on. So a declaration that this file does not show, in a base class say, still wins.
"""

from ..edits import wrap
from ..file import DEVICE_WORDS, File
from ..registry import Outcomes, on_name
from ..syntax import Token
from ..syntax.calls import qualifier_of, start_of_name
from ..syntax.words import ASSIGNMENTS, BEFORE_EXPRESSION, words

_WRAPPER = "hipify32_lanes"
_NOT_BEFORE_A_VALUE = words(". -> # ##")
# HIP's is constant, so what is assigned to is the user's.
_NOT_AFTER_A_VALUE = ASSIGNMENTS | words("## ( {")
_DEVICE_SIGNS = ("__shfl", "blockDim", "DEVICE")


@on_name("warpSize", when=lambda file: file.settings.warp_size == "32")
def warp_size(file: File, name: Token) -> Outcomes:
    first = start_of_name(name)
    is_value = first.previous.text not in _NOT_BEFORE_A_VALUE and name.next.text not in _NOT_AFTER_A_VALUE
    is_declared = first.previous.is_word and first.previous.text not in BEFORE_EXPRESSION
    if not is_value or is_declared or qualifier_of(name) or first.follows(_WRAPPER, "("):
        return
    if file.remembered(_has_the_built_in) and _is_in_code(file, name) and not _is_the_users(file, name):
        yield wrap(f"{_WRAPPER}(", first.through(name), ")")


def _has_the_built_in(file: File) -> bool:
    """Host code has no built-in warpSize, and may include nothing that declares the wrapper."""
    syntax = file.syntax
    return (
        not DEVICE_WORDS.isdisjoint(syntax.vocabulary)
        or any(sign in word for word in syntax.vocabulary for sign in _DEVICE_SIGNS)
        or any(map(syntax.macro_around, syntax.find("warpSize")))
        or any(syntax.space_at(name).reaches_device for name in syntax.find("warpSize"))
    )


def _is_in_code(file: File, name: Token) -> bool:
    macro = file.syntax.macro_around(name)
    return name.text not in (macro.parameters or ()) if macro else name in file.syntax.code


def _is_the_users(file: File, name: Token) -> bool:
    """The wrapper passes the user's on, if the compiler does see a declaration that seems to be left out."""
    if variable := file.syntax.variables.meant_by(name):
        is_seen = file.is_compiled(variable.name) and not file.is_frozen(variable.name)
        return variable.name == name or is_seen
    definition = file.remembered(_first_macro)
    return definition is not None and definition.start < name.start


def _first_macro(file: File) -> Token | None:
    names = (macro.name for macro in file.syntax.macros if macro.name.text == "warpSize")
    return next((name for name in names if file.is_compiled(name) and not file.is_frozen(name)), None)
