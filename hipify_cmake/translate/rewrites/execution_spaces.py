"""Gives all declarations of a function the same execution space.

nvcc adds up the marks of a function's declarations, and lets a specialisation have others than its template.
To clang, the marks are a part of the signature.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from ..edits import Edit, prefix
from ..facts import SPACE_MACRO, Fact
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Function, Space, Token
from ..syntax.variables import declared_by, type_name
from .signatures import (
    Role,
    Signature,
    is_in_class,
    is_qualified,
    name_of,
    possible_marks,
    role_of,
    signature_of,
)

_SIGNATURE = "signature"
# A header that shows no device code is cut into tokens only if it names a function that is stated under this.
_TO_PLAIN_HEADERS = ""
# A host unit may include a header without any header of HIP, which would define the keywords.
_IN_HEADERS = {"__host__": "HIPIFY_ON_HOST", "__device__": "HIPIFY_ON_DEVICE", "__global__": "__global__"}
_MOST_OVERLOADS = 200


@on_file(lambda file: file.is_header or file.may_have_device_code)
def state_signatures(file: File) -> Outcomes:
    if not file.may_have_device_code:
        yield Fact(_SIGNATURE, _TO_PLAIN_HEADERS, is_compared=True)
        return
    if not file.is_header and not file.includes_own_headers:
        return
    for name, functions in file.remembered(_functions_by_name).items():
        # Beside an overload with marks, one without must be known too.
        is_mixed = len(functions) > 1 and any(
            is_in_class(each) and possible_marks(each) for each in functions
        )
        for function in functions:
            marks = possible_marks(function) if _may_have_partners(function) else None
            if marks is None:
                continue
            is_plain_kernel = "__global__" in marks and not function.is_in_template
            is_open_template = role_of(function) is Role.TEMPLATE and file.is_header
            if (
                is_plain_kernel
                or not (marks or is_open_template or is_mixed)
                or _only_follows(file, function, marks)
            ):
                yield Fact(_SIGNATURE, name, is_compared=True)
                continue
            line = signature_of(function).line
            yield Fact(_SIGNATURE, name, line, is_compared=True)
            if len(functions) == 1 and _may_pair_with_a_plain_header(function, marks):
                yield Fact(_SIGNATURE, _TO_PLAIN_HEADERS, line, is_compared=True)


def _may_have_partners(function: Function) -> bool:
    return not (function.body and is_in_class(function)) or function.is_in_template


def _only_follows(file: File, function: Function, marks: list[str]) -> bool:
    """A unit's free function for the device takes on a header's marks, and clang needs no change there."""
    is_free = not is_qualified(function) and role_of(function) is not Role.SPECIALISATION
    is_of_one_side = {"__device__", "__global__"} & set(marks) and "__host__" not in marks
    return not file.is_header and is_free and bool(is_of_one_side)


def _may_pair_with_a_plain_header(function: Function, marks: list[str]) -> bool:
    """That may declare a member or a function for both sides, or define the members of a class."""
    if marks == [type_name(function.specifiers).text] or not marks:
        return False
    if not function.body:
        return is_in_class(function)
    is_local = function.is_in_template or function.specifiers.holds("static", "inline", "__forceinline__")
    return is_qualified(function) or (marks != ["__device__"] and not is_local)


def _may_differ(file: File) -> bool:
    if file.may_have_device_code:
        return True
    stated = file.told(_SIGNATURE).get(_TO_PLAIN_HEADERS, ())
    names = (Signature.from_line(line).name.rpartition("::")[2] for line in stated)
    return file.is_header and file.may_mention(*names, *file.told(SPACE_MACRO))


@on_file(_may_differ)
def execution_spaces(file: File) -> Outcomes:
    elsewhere: dict[str, set[Signature]] = {}
    for lines in file.told(_SIGNATURE).values():
        for signature in map(Signature.from_line, lines):
            elsewhere.setdefault(signature.name, set()).add(signature)
    for name, functions in file.remembered(_functions_by_name).items():
        others = elsewhere.get(name, set())
        if not 1 < len(functions) + len(others) <= _MOST_OVERLOADS:
            continue
        if not others and _has_a_form_for_each_pass(file, functions):
            yield from (_for_both_sides(file, function) for function in functions)
            continue
        if not others and all(each.body and not each.templates for each in functions):
            continue  # They are overloads.
        spaces = {*map(file.syntax.likely_space, functions), *(_space(file, each) for each in others)}
        if len(spaces) > 1:
            yield from _complete_all(file, functions, others)


def _has_a_form_for_each_pass(file: File, functions: list[Function]) -> bool:
    """One for the device under `#ifdef __CUDA_ARCH__`, and a plain one under the `#else`."""
    if "__CUDA_ARCH__" not in file.names or not (file.is_header or file.is_cuda_file):
        return False
    forms = {(_passes(file, each), file.syntax.likely_space(each)) for each in functions}
    return forms == {(Space.DEVICE, Space.DEVICE), (Space.HOST, Space.UNMARKED)}


def _for_both_sides(file: File, function: Function) -> Edit:
    """In each pass clang also checks the other side's calls, though it makes no code of them."""
    own = file.syntax.likely_space(function).keywords
    marks = [keyword for keyword in Space.BOTH.keywords if keyword not in own]
    return _marked(file, function, marks)


def _marked(file: File, function: Function, marks: list[str]) -> Edit:
    spelled = [_IN_HEADERS.get(mark, mark) for mark in marks] if file.is_header else marks
    return prefix(" ".join(spelled) + " ", _place_for_marks(function))


def _complete_all(file: File, functions: list[Function], others: set[Signature]) -> Outcomes:
    """The two branches of `#ifdef __CUDA_ARCH__` never meet, so each may have marks of its own."""
    declared = [(function, signature_of(function), _passes(file, function)) for function in functions]
    groups = {
        own: _Overloads(file, [*(each for _, each, passes in declared if passes & own), *others])
        for own in {passes for *_, passes in declared}
    }
    for function, signature, passes in declared:
        yield from _complete(file, function, signature, groups[passes])


def _passes(file: File, function: Function) -> Space:
    is_on_host, is_on_device = file.is_in_host_pass(function.name), file.is_in_device_pass(function.name)
    return Space.BOTH if is_on_host == is_on_device else Space.HOST if is_on_host else Space.DEVICE


def _functions_by_name(file: File) -> dict[str, list[Function]]:
    by_name: dict[str, list[Function]] = {}
    for function in file.syntax.functions:
        name = function.name
        if name in file.syntax.code and file.is_compiled(name) and not file.is_frozen(name):
            by_name.setdefault(name_of(function), []).append(function)
    return by_name


def _space(file: File, signature: Signature) -> Space:
    return file.syntax.spaces.likely(signature.marks.split())


def _union(spaces: Iterable[Space]) -> Space:
    return reduce(or_, spaces, Space.UNMARKED)


class _Overloads:
    """All that is declared under one name."""

    def __init__(self, file: File, signatures: list[Signature]) -> None:
        self._file, self._signatures = file, signatures
        self._keys = {each: (each.role, _without_aliases(file, each.types)) for each in signatures}
        self._pair_leftovers()

    def _pair_leftovers(self) -> None:
        """A member's definition has a declaration in its class, however differently the two spell a type."""
        uses = Counter(self._keys.values())
        leftovers = [each for each, key in self._keys.items() if uses[key] == 1]
        for count in {each.count for each in leftovers}:
            alike = [each for each in leftovers if each.count == count]
            declarations = [each for each in alike if each.is_in_class and not each.has_body]
            definitions = [each for each in alike if each.has_body and not each.is_in_class]
            if len(declarations) == len(definitions) == 1 and declarations[0].role is definitions[0].role:
                self._keys[definitions[0]] = self._keys[declarations[0]]

    def of_one_function(self, signature: Signature) -> list[Signature]:
        """Two definitions, or two members, belong to two branches of an #if or to two classes of one name."""
        same = [each for each in self._signatures if self._keys[each] == self._keys[signature]]
        counts = Counter(trait for each in same for trait in _traits(each))
        return [signature] if any(count > 1 for count in counts.values()) else same

    def declared_space(self, signature: Signature) -> Space:
        return _union(_space(self._file, each) for each in self.of_one_function(signature))

    def with_role(self, role: Role, signature: Signature) -> list[Signature]:
        return [each for each in self._signatures if each.role is role and each.count == signature.count]

    def wanted_space(self, signature: Signature) -> Space:
        own = self.declared_space(signature)
        templates = self.with_role(Role.TEMPLATE, signature)
        if signature.role is Role.PLAIN or not templates:
            return own
        specialised = _union(
            _space(self._file, each) for each in self.with_role(Role.SPECIALISATION, signature)
        )
        general = {self.declared_space(each) for each in templates}
        # Among templates that differ, a specialisation's own marks say which one it belongs to.
        if len(general) > 1 or (general == {Space.UNMARKED} and any(each.marks for each in templates)):
            return own
        if general == {Space.UNMARKED}:
            return specialised | Space.HOST if specialised.reaches_device else own
        return general.pop() | specialised


def _without_aliases(file: File, types: str) -> tuple[tuple[str, ...], ...]:
    aliases = file.remembered(_plain_aliases)
    return tuple(tuple(aliases.get(word, word) for word in each.split()) for each in types.split(","))


def _plain_aliases(file: File) -> dict[str, str]:
    """The names that the file gives once, outside any class or namespace, to a type of one word."""
    declarations = (each for each in file.syntax.scopes[0].others if each.first.text in ("typedef", "using"))
    aliases = [alias for each in declarations for alias in declared_by(each.first)]
    counts = Counter(alias.name.text for alias in aliases)
    return {
        alias.name.text: alias.type[0]
        for alias in aliases
        if counts[alias.name.text] == len(alias.type) == 1 and not alias.marks and not alias.dimensions
    }


def _traits(signature: Signature) -> Iterator[str]:
    yield from ["body"] * signature.has_body + ["member"] * signature.is_in_class


def _complete(file: File, function: Function, signature: Signature, group: _Overloads) -> Outcomes:
    own, wanted = file.syntax.likely_space(function), group.wanted_space(signature)
    if not wanted.reaches_device or wanted in own or (Space.KERNEL in wanted and wanted != Space.KERNEL):
        return
    marks = [keyword for keyword in wanted.keywords if keyword not in own.keywords]
    if wanted == Space.BOTH and _may_be_left_out(function, signature, group):
        marks.append("inline")
    yield _marked(file, function, marks)


def _may_be_left_out(function: Function, signature: Signature, group: _Overloads) -> bool:
    """A specialisation's body may suit one side only. An inline one is compiled only where it is used."""
    if signature.role is not Role.SPECIALISATION or not function.body:
        return False
    is_inline = any("inline" in word.lower() or word == "constexpr" for word in function.specifiers.texts)
    is_exported = len(group.of_one_function(signature)) > 1 or not any(
        each.has_body for each in group.with_role(Role.TEMPLATE, signature)
    )
    return not is_inline and not is_exported


def _place_for_marks(function: Function) -> Token:
    token = function.specifiers.first or function.qualified_name.first
    while token.begins("[", "[") or token.is_string or (token.text == "extern" and token.next.is_string):
        token = token.skip()
    return token
