"""Modes of cuBLAS and cuSOLVER used as numbers: they count from 0 or 1, and ROCm's from 111 or more."""

from ..codes.names import CAVEAT, CHANGED_MEANING
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Span, Token
from ..syntax.calls import end_of_operand, ends_an_operand
from ..syntax.words import words

_MODES = words(
    "cublasOperation_t cublasFillMode_t cublasSideMode_t cublasDiagType_t cusolverEigMode_t cusolverEigType_t"
)
_EQUALITY, _SMALL_NUMBERS = words("== !="), words("0 1 2 3 true false")
_HELP = "Compare with the enumerators, as in `op != CUBLAS_OP_N`, and choose between them by name."


@on_name(*_MODES)
def mode_as_number(file: File, mode: Token) -> Outcomes:
    variables = file.syntax.variables
    for variable in variables.of_type(mode):
        if not (variable.is_pointer or variable.dimensions or variable.is_alias):
            for use in filter(_is_number, variables.uses(variable)):
                message = f"{use.text} is used as a number, and no {mode.text} is 0 or 1 on ROCm"
                yield Finding(CHANGED_MEANING, use, message, _HELP)
    operand = _operand_of_cast(mode)
    if operand and not any(text.startswith(("CUBLAS_", "CUSOLVER_")) for text in operand.texts):
        message = f"a number from 0 to 3 is no valid {mode.text} on ROCm, and the call that gets it fails"
        yield Finding(CAVEAT, mode, message, _HELP)


def _operand_of_cast(mode: Token) -> Span | None:
    before, after = mode.previous, mode.next
    if mode.follows("static_cast", "<") and after.begins(">", "("):
        return after.next.inside
    if after.text == "(" and after.next.text != "*":
        return after.inside
    # After a name, this would be a list of one parameter.
    if (before.text, after.text) == ("(", ")") and not ends_an_operand(before.previous):
        first = after.next.skip_over(("!",))
        if before.previous.text != "sizeof" and (first.is_word or first.is_number or first.text == "("):
            return first.through(first.partner if first.text == "(" else end_of_operand(first))
    return None


def _is_number(use: Token) -> bool:
    before, after = use.previous, use.next
    if before.text in _EQUALITY or after.text in _EQUALITY:
        return (before.previous if before.text in _EQUALITY else after.next).text in _SMALL_NUMBERS
    if (before.text, after.text) == ("(", ")"):
        return before.previous.text in ("if", "while")
    if (before.text, after.text) == ("[", "]"):  # A subscript, unlike a lambda's brackets, has an operand.
        return ends_an_operand(before.previous)
    return before.text in ("!", "&&", "||") or after.text in ("?", "&&", "||")
