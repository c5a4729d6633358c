"""Drops a `#pragma unroll` that no loop follows. nvcc ignores it, and clang stops."""

from ..edits import comment_out, prefix, remove
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Directive, Span, Token
from ..syntax.words import ASSIGNMENTS, words

_HINTS = words("unroll nounroll")
_LOOPS = words("for while do")
_NEVER_BEFORE_A_LOOP = words("{ } * ( ++ -- ; if switch return break continue else")
_AFTER_A_VALUE = ASSIGNMENTS | words("[ . -> < :: + - * & ++ --")
_LONGEST_TYPE = 5


@on_file(lambda file: file.may_mention("unroll"))
def needless_unroll(file: File) -> Outcomes:
    directives = file.syntax.directives
    for directive, following in zip(directives, [*directives[1:], None], strict=False):
        if not _is_hint(directive):
            continue
        if following and following.code_after == directive.code_after:  # Another branch may have the loop.
            is_needless = _is_hint(following)
        else:
            is_needless = _starts_no_loop(directive.code_after)
        if is_needless:
            yield from _drop(file, directive.tokens)
        elif directive.tokens.last.text == ";":
            yield from remove([directive.tokens.last])


@on_file(lambda file: file.may_mention("_Pragma") and file.may_mention("unroll"))
def needless_unroll_operator(file: File) -> Outcomes:
    for keyword in file.syntax.find("_Pragma"):
        closing = keyword.next.partner
        if keyword.next.next.text.startswith('"unroll') and _starts_no_loop(closing.next):
            yield from remove(keyword.through(closing))


def _is_hint(directive: Directive) -> bool:
    return directive.keyword == "pragma" and directive.tokens.first.next.next.text in _HINTS


def _drop(file: File, pragma: Span) -> Outcomes:
    is_one_line = not any("\n" in file.syntax.gap_after(token) for token in pragma)
    tail = file.syntax.rest_of_line(pragma.last)
    is_simple = is_one_line and tail.count("/*") == tail.count("*/")
    yield prefix("// ", pragma) if is_simple else comment_out(pragma)


def _starts_no_loop(first: Token) -> bool:
    """A lone name or a call may be a macro for one, unless the statement ends with the call."""
    if first.text in _NEVER_BEFORE_A_LOOP:
        return True
    if first.is_word and first.next.text == "(" and first.text not in _LOOPS:
        return first.next.skip().text == ";" and not first.text.isupper()
    token = first
    for _ in range(_LONGEST_TYPE):
        if not token.is_word or token.text in _LOOPS:
            return False
        token = token.next
        if token.text in _AFTER_A_VALUE or (token.text == ";" and token.previous != first):
            return True
    return False
