"""Drops a `#pragma unroll` that no loop follows. nvcc ignores it, and clang stops."""

from ..edits import comment_out, prefix
from ..file import File
from ..registry import Outcomes, on_file
from ..syntax import Directive, Token
from ..syntax.words import ASSIGNMENTS, words

_LOOPS = words("for while do")
_NEVER_BEFORE_A_LOOP = words("{ } * ( ++ -- ; if switch return break continue else")
_AFTER_A_VALUE = ASSIGNMENTS | words("[ . -> < :: + - * & ++ --")
_LONGEST_TYPE = 5


@on_file(lambda file: file.may_mention("unroll"))
def needless_unroll(file: File) -> Outcomes:
    directives = file.syntax.directives
    for directive, following in zip(directives, [*directives[1:], None], strict=False):
        if not directive.tokens.first.begins("#", "pragma", "unroll") or _is_in_between(following, directive):
            continue
        if _starts_no_loop(directive.code_after):
            is_one_line = not any("\n" in file.syntax.gap_after(token) for token in directive.tokens)
            tail = file.syntax.rest_of_line(directive.tokens.last)
            is_simple = is_one_line and tail.count("/*") == tail.count("*/")
            yield prefix("// ", directive.tokens) if is_simple else comment_out(directive.tokens)


def _is_in_between(following: Directive | None, pragma: Directive) -> bool:
    """Another branch may have the loop."""
    return following is not None and following.code_after == pragma.code_after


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
