"""Which names stand for CUDA's vectors, in a file and in the headers that it includes."""

import re

from ..facts import Fact
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Token, call_around
from ..syntax.calls import qualifier_of
from ..syntax.outline import Scope
from ..syntax.words import CLASS_KEYS, words

_ELEMENTS = words("char uchar short ushort int uint long ulong longlong ulonglong float double")
SIZES = {f"{element}{size}": size for element in _ELEMENTS for size in (1, 2, 3, 4)}
COMPLEX_TYPES = {
    **dict.fromkeys(("cuComplex", "cuFloatComplex", "cufftComplex"), "float2"),
    **dict.fromkeys(("cuDoubleComplex", "cufftDoubleComplex"), "double2"),
}
HALF_PAIRS = words("half2 __half2 nv_half2 __nv_half2 nv_bfloat162 __nv_bfloat162")
_BUILT_IN = {name: {COMPLEX_TYPES.get(name, name)} for name in (*SIZES, *COMPLEX_TYPES, *HALF_PAIRS)}
# It starts at the digit, which is far rarer than the letters before it.
_END_OF_A_NAME = re.compile(
    rb"[1-4]\b(?:(?<=char.)|(?<=short.)|(?<=int.)|(?<=long.)|(?<=float.)|(?<=double.)|(?<=half.)|(?<=float16.))"
)
_ALIAS, _OWN_VECTORS = "vector alias", "own vectors"


def names_vectors(file: File) -> bool:
    return file.remembered(_names_vectors)


def _names_vectors(file: File) -> bool:
    if file.may_have_device_code:  # It is cut into tokens in any case.
        return not file.syntax.vocabulary.isdisjoint(_BUILT_IN)
    return not file.names.isdisjoint(COMPLEX_TYPES) or file.may_match(_END_OF_A_NAME)


def may_have_vectors(file: File) -> bool:
    return names_vectors(file) or file.may_mention(*file.told(_ALIAS))


@on_file(lambda file: file.is_header and names_vectors(file))
def vector_aliases(file: File) -> Outcomes:
    """Tells the files that include this one."""
    names = file.remembered(_own_names)
    yield from (Fact(_ALIAS, name, vector) for name in names.keys() - _BUILT_IN for vector in names[name])
    if file.remembered(_defines_vectors):
        yield Fact(_OWN_VECTORS, "")


def defines_own_vectors(file: File) -> bool:
    """Whether the user has types of these names. Such code may include no HIP header."""
    return file.remembered(_defines_vectors) or bool(file.told(_OWN_VECTORS))


def vectors_named(file: File, name: str, *, told: bool = True) -> set[str]:
    """The vectors and pairs of halves that a name stands for. An alias may differ from branch to branch.

    What a file tells others must not depend on what it is `told`.
    """
    return _names(file, told).get(name, set())


def vector_named(file: File, name: str) -> str | None:
    return min(vectors_named(file, name) & SIZES.keys(), default=None)


def vector_tokens(file: File, *, told: bool = True) -> list[Token]:
    return file.syntax.find(*file.syntax.vocabulary & _names(file, told).keys())


def macros_given_vectors(file: File) -> set[str]:
    calls = map(call_around, vector_tokens(file))
    return {call.name.text for call in calls if call} & {macro.name.text for macro in file.syntax.macros}


def _names(file: File, told: bool) -> dict[str, set[str]]:
    return file.remembered(_all_names if told and file.told(_ALIAS) else _own_names)


def _own_names(file: File) -> dict[str, set[str]]:
    return _with_aliases(file, dict(_BUILT_IN))


def _all_names(file: File) -> dict[str, set[str]]:
    return _with_aliases(file, _BUILT_IN | {name: set(found) for name, found in file.told(_ALIAS).items()})


def _with_aliases(file: File, names: dict[str, set[str]]) -> dict[str, set[str]]:
    syntax = file.syntax
    pending = list(syntax.vocabulary & names.keys())
    while pending:
        name = pending.pop()
        for token in syntax.find(name):
            for alias in _aliases_of(file, token):
                if not names[name] <= names.get(alias, set()):
                    names[alias] = names.get(alias, set()) | names[name]
                    pending.append(alias)
    return names


def _aliases_of(file: File, type_: Token) -> list[str]:
    """Those outside classes. What a class calls `type` differs from one class to the next."""
    syntax = file.syntax
    if not type_.next and (macro := syntax.macro_around(type_)) and len(macro.body) == 1:
        return [macro.name.text] if macro.parameters is None else []
    first = syntax.statements.start(type_)
    if (first.text not in ("typedef", "using") and type_.next.text != "typedef") or qualifier_of(type_):
        return []
    owner = syntax.owner_of(type_)
    if owner is not None and type(owner) is not Scope:
        return []
    declared = syntax.variables.of_type(type_)
    return [each.name.text for each in declared if each.is_alias and not each.marks and not each.dimensions]


def _defines_vectors(file: File) -> bool:
    for name in file.syntax.find(*file.syntax.vocabulary & SIZES.keys()):
        key = name.previous.partner.previous.previous if name.previous.text == ")" else name.previous
        is_class = key.text in CLASS_KEYS and name.next.text in ("{", ":")
        if (is_class or (name.previous.text, name.next.text) == ("}", ";")) and file.is_surely_compiled(name):
            return True
    return False
