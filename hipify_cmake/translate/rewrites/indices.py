"""Gives threadIdx and its kin CUDA's types where they are used whole. In HIP they have types of their own."""

from ..edits import wrap
from ..file import File, has_device_code
from ..registry import Outcomes, on_file
from ..syntax import Token, call_around
from ..syntax.calls import ends_an_operand, qualifier_of, start_of_name
from ..syntax.words import ASSIGNMENTS, words

_CONVERSIONS = {
    **dict.fromkeys(("threadIdx", "blockIdx"), "hipify_uint3"),
    **dict.fromkeys(("blockDim", "gridDim"), "hipify_dim3"),
}
_NOT_BEFORE_A_VALUE = words(". -> # ##")
_NOT_AFTER_A_VALUE = ASSIGNMENTS | words(". -> ( [ { ## ++ --")


@on_file(has_device_code)
def whole_indices(file: File) -> Outcomes:
    for name in file.syntax.find(*_CONVERSIONS):
        if name.next.text not in _NOT_AFTER_A_VALUE and _is_value(file, name) and _is_built_in(file, name):
            yield wrap(f"{_CONVERSIONS[name.text]}(", start_of_name(name).through(name), ")")


def _is_value(file: File, name: Token) -> bool:
    before = start_of_name(name).previous
    if before.text in _NOT_BEFORE_A_VALUE or (before.text == "&" and not ends_an_operand(before.previous)):
        return False
    call = call_around(name)
    callee = call.name.text if call else ""
    return callee not in _CONVERSIONS.values() and not _may_paste(file, callee)


def _may_paste(file: File, callee: str) -> bool:
    """A macro that is out of sight is told by its capitals."""
    return file.remembered(_pasting_by_macro).get(callee, callee.isupper())


def _pasting_by_macro(file: File) -> dict[str, bool]:
    """One that calls another macro may pass its argument on to be pasted."""
    pastes: dict[str, bool] = {}
    for macro in file.syntax.macros:
        calls_a_macro = any(opening.previous.text.isupper() for opening in macro.body.find("("))
        name = macro.name.text
        pastes[name] = pastes.get(name) or calls_a_macro or macro.body.holds("#", "##")
    return pastes


def _is_built_in(file: File, name: Token) -> bool:
    """`int blockIdx` and `dim3 blockDim` are popular variables."""
    syntax = file.syntax
    if qualifier_of(name) or syntax.variables.meant_by(name):
        return False
    if macro := syntax.macro_around(name):
        is_lone_size = name.text.endswith("Dim") and not macro.body.holds("threadIdx", "blockIdx")
        is_host_name = is_lone_size or bool(syntax.variables.named(name.text))
        return name.text not in (macro.parameters or ()) and len(macro.body) > 1 and not is_host_name
    function = syntax.function_around(name)
    is_parameter = function and name in function.parameters.inside and name.previous.text != "="
    return bool(function) and not is_parameter and syntax.may_be_on_device(name)
