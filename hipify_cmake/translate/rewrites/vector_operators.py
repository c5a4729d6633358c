"""Settles the tie between the user's operators on float3 and the like, and those that HIP's vectors bring."""

from dataclasses import dataclass

from ..edits import prefix, replace, suffix
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Function, Macro, Span
from ..syntax.variables import declared_by, parameter_type
from ..syntax.words import QUALIFIERS, words
from .by_element import Operator, works_by_element
from .precedence import PREFERRED, SAME_AS_HIP, is_unmarked_and_free
from .vector_types import SIZES, defines_own_vectors, macros_given_vectors, may_have_vectors, vector_named

# Those that HIP's vectors define as plain functions. ROCm 5's complex header adds the others.
_OF_VECTORS = words("+= -= *= /= * /")
_OF_COMPLEX = _OF_VECTORS | words("+ - == !=")
_STEPS = words("++ --")


@dataclass(frozen=True)
class _Candidate:
    function: Function
    symbol: str
    # The operands' types as they are written, without qualifiers.
    types: tuple[str, ...]
    macro: Macro | None

    @property
    def names(self) -> list[str]:
        return [_name_of(parameter) for parameter in self.function.parameter_list]


@on_file(lambda file: file.may_mention("operator") and may_have_vectors(file))
def vector_operators(file: File) -> Outcomes:
    candidates = [each for function in file.syntax.functions if (each := _candidate(file, function))]
    if not candidates or defines_own_vectors(file):
        return
    declared = {(each.symbol, each.types) for each in candidates if not each.function.body}
    by_element = {(each.symbol, each.types) for each in candidates if _is_like_hips(each, set())}
    for candidate in candidates:
        function = candidate.function
        if not _ties(file, candidate) or function.templates or not is_unmarked_and_free(function):
            continue
        is_local = _is_inline(function) or file.path.endswith((".cpp", ".cc", ".cxx"))
        is_simple = is_local and not candidate.macro and (candidate.symbol, candidate.types) not in declared
        if is_simple and candidate.symbol in _OF_VECTORS and _is_like_hips(candidate, by_element):
            yield prefix(SAME_AS_HIP + " ", function.head)
        else:
            yield prefix(PREFERRED + " ", function.name)
            yield from _return_the_operand(file, candidate)


def _candidate(file: File, function: Function) -> _Candidate | None:
    symbol = function.full_name.removeprefix("operator")
    if function.name.text != "operator" or symbol not in _OF_COMPLEX | _STEPS:
        return None
    types = tuple(
        "".join(
            word for word in parameter_type(parameter) if word not in QUALIFIERS and word not in ("&", "::")
        )
        if not parameter.holds("##")
        else "".join(_pasted(parameter).texts)
        for parameter in function.parameter_list
    )
    macro = file.syntax.macro_around(function.name)
    if types and (vector_named(file, types[0]) or (macro and _is_given_vectors(file, macro, types[0]))):
        return _Candidate(function, symbol, types, macro)
    return None


def _pasted(parameter: Span) -> Span:
    paste = parameter.find("##")[0]
    return paste.previous.through(paste.next)


def _name_of(parameter: Span) -> str:
    if parameter.holds("##"):
        return parameter.last.text if parameter.last.is_word and parameter.last.previous.text != "##" else ""
    return "".join(variable.name.text for variable in declared_by(parameter.first, is_parameter=True))


def _is_given_vectors(file: File, macro: Macro, type_: str) -> bool:
    """Whether the macro pastes a vector's name, or is given one."""
    if type_.endswith(("##1", "##2", "##3", "##4")):
        return True
    return macro.name.text in file.remembered(macros_given_vectors)


def _ties(file: File, candidate: _Candidate) -> bool:
    types = [vector_named(file, each) or each for each in candidate.types]
    is_uniform = len(set(types)) == 1
    if is_uniform and file.remembered(_has_complex) and _is_inline(candidate.function):
        return True
    return candidate.symbol in _STEPS or (is_uniform and len(types) == 2 and candidate.symbol in _OF_VECTORS)


def _has_complex(file: File) -> bool:
    names = [word for word in file.syntax.vocabulary if word.isidentifier()]
    return any("Complex" in name for name in names + [header.text for header in file.includes])


def _is_inline(function: Function) -> bool:
    return any(
        "inline" in word.lower() or word in ("static", "constexpr") for word in function.specifiers.texts
    )


def _is_like_hips(candidate: _Candidate, by_element: set[tuple[str, tuple[str, ...]]]) -> bool:
    vector, names = candidate.types[0], candidate.names
    if candidate.types != (vector, vector) or vector not in SIZES or not all(names):
        return False
    may_delegate = (candidate.symbol[0], candidate.types) in by_element
    operator = Operator(candidate.symbol, vector, *names)
    return works_by_element(operator, candidate.function.body.inside, may_delegate)


def _return_the_operand(file: File, candidate: _Candidate) -> Outcomes:
    """HIP's `v *= 2` returns the result of `v *= {2, 2, 2}`, which now is the user's and must not be void."""
    function, operand = candidate.function, candidate.names[0]
    voids = function.specifiers.find("void") + function.tail.find("void")
    if candidate.symbol[1:] != "=" or candidate.symbol not in _OF_VECTORS or (function.body and not operand):
        return
    for void in voids[:1]:
        yield replace(void, (file.equivalent(candidate.types[0]) or candidate.types[0]) + "&")
        for early in function.body.inside.find("return"):
            if early.next.text == ";" and file.syntax.function_around(early) is function:
                yield suffix(early, " " + operand)
        if function.body.partner:
            yield prefix(f"return {operand}; ", function.body.partner)
