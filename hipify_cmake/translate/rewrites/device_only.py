"""Shows the host pass those __device__ functions that stand under `#ifdef __CUDA_ARCH__`.

A kernel template may call them unguarded: nvcc's host pass does not instantiate its body, but clang's does.
"""

from bisect import bisect_left
from collections.abc import Iterator

from ..branches import Condition
from ..edits import replace
from ..file import File
from ..macros import AMD_DEVICE, AMD_HOST
from ..registry import Outcomes, on_file
from ..source import Spans
from ..syntax import Class, Function, Token

_ARCH = "__CUDA_ARCH__"


@on_file(lambda file: _ARCH in file.names)
def device_only_functions(file: File) -> Outcomes:
    branches = list(_device_branches(file))
    hidden = Spans([(opening.start, following.start) for opening, following in branches])
    tests = file.syntax.find(_ARCH)
    needed: dict[str, bool] = {}
    for opening, following in branches:
        is_whole_chain = opening.keyword.startswith(b"if") and following.keyword == b"endif"
        if not is_whole_chain or not opening.state[AMD_HOST]:
            continue
        names = {function.full_name for function in _device_functions(file, opening, following)}
        needed |= {name: _is_needed(file, name, hidden) for name in names - needed.keys()}
        if any(needed[name] for name in names):
            first, stop = (
                bisect_left(tests, each.start, key=lambda test: test.start) for each in (opening, following)
            )
            yield from (replace(test, "HIPIFY_DEVICE_CODE_ARCH") for test in tests[first:stop])


def _device_branches(file: File) -> Iterator[tuple[Condition, Condition]]:
    """The branches that __CUDA_ARCH__ hides from the host pass, each with the directive that ends it."""
    stack: list[Condition] = []
    for condition in file.conditions:
        if stack and not condition.keyword.startswith(b"if"):
            opening = stack.pop()
            if _ARCH.encode() in opening.tokens and opening.value[AMD_DEVICE] and not opening.value[AMD_HOST]:
                yield opening, condition
        if condition.keyword != b"endif":
            stack.append(condition)


def _device_functions(file: File, opening: Condition, following: Condition) -> list[Function]:
    """The functions of a branch. None if it holds anything but functions for the device alone."""
    syntax = file.syntax
    first, last = (syntax.directive_around(syntax.token_at(each.start)) for each in (opening, following))
    if not first or not last:
        return []
    code = first.code_after.until(last.code_after)
    functions, token = [], code.first
    while (token := _past_namespace_marks(token)) in code:
        function = syntax.function_from(token)
        if not function or not syntax.likely_space(function).is_device_only or _shapes_its_class(function):
            return []
        functions.append(function)
        token = function.head.last.next.skip().skip_over((";",))
    inner = syntax.directives_between(first.tokens.first, last.tokens.first) if functions else []
    return [] if any(each.keyword in ("include", "define", "undef") for each in inner) else functions


def _past_namespace_marks(token: Token) -> Token:
    while token.text in ("namespace", "}"):
        while token.is_word or token.text == "::":
            token = token.next
        token = token.next
    return token


def _shapes_its_class(function: Function) -> bool:
    """A constructor, say, changes what the host may do with the class."""
    is_special = function.name.text == function.owner or function.full_name == "operator="
    return isinstance(function.scope, Class) and (is_special or function.head.holds("virtual"))


def _is_needed(file: File, name: str, hidden: Spans) -> bool:
    """Whether code for both passes calls it, or other files may."""
    uses = file.syntax.find(name)
    is_offered = len(uses) == 1 and not file.path.endswith(".cu")
    return name.startswith("operator") or is_offered or any(use.start not in hidden for use in uses)
