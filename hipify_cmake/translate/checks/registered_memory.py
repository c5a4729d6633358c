"""Finds host memory that is registered, and then reaches the GPU by its host address."""

from ..codes.answers import REGISTERED_POINTER
from ..codes.code import NOTE
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Span, Token, call_around, call_of
from ..syntax.calls import end_of_operand

_LIBRARIES = ("cublas", "cufft", "cusparse", "cusolver", "curand", "cudnn", "nccl", "device_p")
_ASKING = frozenset(("cudaHostGetDevicePointer", "cuMemHostGetDevicePointer", "cuMemHostGetDevicePointer_v2"))
_CASTS = frozenset(("static_cast", "reinterpret_cast", "const_cast"))


@on_name("cudaHostRegister", "cuMemHostRegister", when=lambda file: _ASKING.isdisjoint(file.names))
def host_address(file: File, name: Token) -> Outcomes:
    call = call_of(name)
    pointer = _without_casts(call.arguments[0]) if call and call.arguments else None
    if not pointer or not pointer.first.skip_over({"&"}).is_word:
        return
    variables, root = file.syntax.variables, pointer.first.skip_over({"&"})
    for use in file.syntax.find(root.text):
        first = use.previous if pointer.first.text == "&" else use
        is_same = first.begins(*pointer.texts) and variables.meant_by(use) is variables.meant_by(root)
        is_whole = len(first.through(end_of_operand(use))) == len(pointer)
        if is_same and use.start > name.start and (is_whole or _is_captured(file, use)):
            yield from _finding_for(file, first, pointer.spelling)


def _without_casts(span: Span) -> Span:
    span = span.without_parentheses()
    if span.first.text in _CASTS:
        return span.first.next.closing_angle.next.inside
    return span.first.skip().through(span.last) if span.first.text == "(" else span


def _finding_for(file: File, use: Token, pointer: str) -> Outcomes:
    call = call_around(use)
    is_stored = _is_captured(file, use) or (_is_stored(use) and file.may_have_device_code)
    if use.enclosing.follows(">", ">", ">"):
        message = f"{pointer} is registered memory; the launch gives the kernel its address on the GPU"
        yield Finding(REGISTERED_POINTER, use, message, severity=NOTE)
    elif is_stored or (call and call.name.text.startswith(_LIBRARIES)):
        yield Finding(
            REGISTERED_POINTER, use, f"{pointer} is registered memory, which AMD may see at another address"
        )


def _is_captured(file: File, use: Token) -> bool:
    return file.syntax.space_at(use).reaches_device


def _is_stored(use: Token) -> bool:
    """In a member or an element, or in a list of values."""
    if use.previous.text == "=":
        return use.previous.previous.text == "]" or use.previous.previous.previous.text in (".", "->")
    return (
        use.enclosing.text == "{" and use.previous.text in ("{", ",") and use.enclosing.previous.text != ")"
    )
