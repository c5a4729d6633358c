"""Reads of memory that see what other threads write: atomics, volatile variables and uncached loads."""

from dataclasses import dataclass
from functools import lru_cache

from ..file import File
from ..syntax import Function, Span, Token, Variable, call_of
from ..syntax.calls import end_of_operand
from ..syntax.tokens import integer_value
from ..syntax.words import ASSIGNMENTS, words

# The kind of fact that names a volatile member or global variable.
VOLATILE = "volatile"

_LOCKING = words("atomicCAS atomicExch atomicOr atomicAnd")
# With 0 as their operand, these only read.
_READING = words("atomicAdd atomicSub atomicOr atomicXor atomicMax")
_LOADS = words("__ldcv __ldcg __nv_atomic_load_n __atomic_load_n ThreadLoad")
_LOAD_PARTS = ("acquire", "volatile", "atomicload", "atomicread", "loadrelaxed", "ldrelaxed")
_METHODS = words("load exchange test_and_set")
_MOST_TOKENS_OF_A_READ = 80


@dataclass(frozen=True)
class Poll:
    """`depends_on` are the words that say where it reads and what it expects there."""

    token: Token
    extent: Span
    depends_on: list[str]
    address: list[str]
    takes_a_lock: bool = False


def polling_words(file: File) -> set[str]:
    return file.remembered(_polling_words)


def poll_at(file: File, token: Token) -> Poll | None:
    if token.text not in file.remembered(_polling_words):
        return None
    if token.text == "volatile":
        return _poll_through_cast(token)
    return _poll_by_call(token) if call_of(token) else _poll_of_variable(file, token)


def volatile_names(file: File) -> set[str]:
    """Those of members and global variables, which other files may read too."""
    return {
        each.name.text for each in file.remembered(_volatiles) if not file.syntax.function_around(each.name)
    }


def _polling_words(file: File) -> set[str]:
    vocabulary = file.syntax.vocabulary
    found = {each.name.text for each in file.remembered(_volatiles)} | (
        vocabulary & file.told(VOLATILE).keys()
    )
    found |= vocabulary & (_LOADS | _METHODS | {"volatile"})
    lowered = " ".join(vocabulary).lower()
    if any(part in lowered for part in ("atomic", "acquire", "volatile", "relaxed")):
        found |= set(filter(_may_name_a_poll, vocabulary))
    return found | _polling_functions(file, found) if found else found


@lru_cache(maxsize=1 << 14)
def _may_name_a_poll(word: str) -> bool:
    return word.startswith("atomic") or (
        ("_" in word or word[:2] in ("ld", "lo", "vo")) and _names_a_load(word)
    )


def _names_a_load(word: str) -> bool:
    return word.isidentifier() and any(part in word.lower().replace("_", "") for part in _LOAD_PARTS)


def _polling_functions(file: File, polling: set[str]) -> set[str]:
    """The file's own functions that return what they read, and do little else."""
    found = set()
    for function in file.syntax.functions:
        reads = (token for token in _returned(function) if token.text in polling)
        if any(_poll_by_call(token) or not call_of(token) for token in reads):
            found.add(function.name.text)
    return found


def _returned(function: Function) -> Span:
    """The last statement of a short function without branches, if that returns a value."""
    body = function.body.inside
    returns = list(body.find("return")) if len(body) <= _MOST_TOKENS_OF_A_READ else []
    is_straight = len(returns) == 1 and not body.holds("if", "for", "while", "switch")
    return returns[0].through(body.last) if is_straight else body.first.until(body.first)


def _volatiles(file: File) -> set[Variable]:
    syntax, found = file.syntax, set()
    marks = syntax.find("volatile")
    for mark in marks:  # An alias adds the uses of its name.
        for variable in syntax.variables.declared_with(mark):
            if variable.is_alias:
                marks += syntax.variables.uses(variable)
            else:
                found.add(variable)
    return found


def _poll_by_call(name: Token) -> Poll | None:
    call = call_of(name)
    if not call:
        return None
    arguments = [argument.texts for argument in call.arguments]
    extent, family = name.through(call.closing), name.text.removesuffix("_block").removesuffix("_system")
    if family in _LOCKING | _READING and len(arguments) > 1:
        only_reads = family in _READING and integer_value("".join(arguments[1])) == 0
        if only_reads or family in _LOCKING:
            return Poll(name, extent, arguments[0] + arguments[1], arguments[0], takes_a_lock=not only_reads)
    if family.startswith("atomic") and not _names_a_load(family):
        return None
    is_method = name.previous.text in (".", "->")
    if name.text in _METHODS and not is_method:
        return None
    owner = name.previous.previous
    owner_words = (owner.partner.previous.through(owner) if owner.text == "]" else owner.through(owner)).texts
    return Poll(name, extent, call.opening.inside.texts + owner_words * is_method, [])


def _poll_through_cast(keyword: Token) -> Poll | None:
    """`*(volatile int*)p` or `*reinterpret_cast<volatile int*>(p)`."""
    mark = keyword.next
    while mark.is_word or mark.text == "::":
        mark = mark.next
    if mark.text not in ("*", "&") or mark.next.text not in (")", ">"):
        return None
    first = mark.next.next.skip_over(("&",))
    last = end_of_operand(first.partner if first.text == "(" else first)
    extent = keyword.through(end_of_operand(last.next) if last.next.text == ")" else last)
    return Poll(keyword, extent, first.through(extent.last).texts, [])


def _poll_of_variable(file: File, name: Token) -> Poll | None:
    variable = file.syntax.variables.meant_by(name)
    if variable and (variable.name == name or variable not in file.remembered(_volatiles)):
        return None
    extent = name.through(end_of_operand(name))
    if extent.last.next.text in ASSIGNMENTS:
        return None
    owner = [name.previous.previous.text] if name.previous.text in (".", "->") else []
    return Poll(name, extent, extent.texts + owner, [])
