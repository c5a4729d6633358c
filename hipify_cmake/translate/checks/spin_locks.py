"""Finds loops that wait for another thread's write. A wavefront runs in lockstep, so that may never come."""

from collections.abc import Iterator

from ..codes.compat import SPIN_LOCK
from ..facts import Fact
from ..file import File, has_device_code
from ..registry import Finding, Outcomes, on_file
from ..rewrites.lock_loops import MOST_TOKENS, is_released_in
from ..syntax import Span, Token
from ..syntax.calls import end_of_operand
from ..syntax.statements import Loop
from ..syntax.variables import end_of_item
from ..syntax.words import ASSIGNMENTS, CONTROL, MEMBER_ACCESS, words
from .idle_loops import PAUSES, may_be_idle, read_of_memory
from .polls import VOLATILE, Poll, poll_at, polling_words, volatile_names

_BARRIERS = words("__syncthreads __syncthreads_or __syncthreads_and __syncthreads_count")
_HARMLESS_CALLS = PAUSES | CONTROL | words("min max printf assert __trap")
_STEPS = words("++ --")


@on_file(lambda file: has_device_code(file) or file.may_mention("atomicCAS", "atomicExch"))
def spin_locks(file: File) -> Outcomes:
    if has_device_code(file):
        yield from (Fact(VOLATILE, name) for name in file.remembered(volatile_names))
    for loop in _loops(file):
        parts = (loop.condition, loop.step, loop.body)
        if sum(map(len, parts)) > MOST_TOKENS:
            continue
        is_polling = any(part.holds(*polling_words(file)) for part in parts)
        poll = _awaited(file, loop) if is_polling else _awaited_idly(file, loop)
        if poll and _is_on_the_device(file, poll):
            message = (
                "this loop never ends if a lane of its own warp holds the lock"
                if poll.takes_a_lock
                else "this loop never ends if the thread that it waits for is in its own wavefront"
            )
            yield Finding(SPIN_LOCK, poll.token, message)


def _loops(file: File) -> Iterator[Loop]:
    syntax = file.syntax
    for keyword in syntax.find("while", "do", "for"):
        # Most loops are a plain `for` that counts.
        may_wait = keyword.text != "for" or keyword.next.next.text == ";" or _is_near_a_poll(file, keyword)
        if may_wait and (loop := syntax.statements.loop(keyword)):
            yield loop
    for jump in syntax.find("goto") if polling_words(file) else ():
        closing = jump.previous.back_over(("{",))
        test = closing.partner.previous
        near = Span(jump.stream, max(1, jump.index - MOST_TOKENS), jump.index)
        labels = [name for name in near.find(jump.next.text) if name.next.text == ":"]
        if labels and test.text == "if" and labels[-1].enclosing == test.enclosing:
            yield Loop(jump, closing.partner.inside, jump.until(jump), labels[-1].next.next.until(test))


def _is_near_a_poll(file: File, keyword: Token) -> bool:
    """The loop lies within the brackets around its keyword, and those are quicker to find than its end."""
    polling = polling_words(file)
    return bool(polling) and (not keyword.enclosing.partner or keyword.enclosing.inside.holds(*polling))


def _is_on_the_device(file: File, poll: Poll) -> bool:
    syntax, token = file.syntax, poll.token
    is_marked = file.is_in_device_pass(token) and syntax.may_be_on_device(token)
    return (
        is_marked
        or token.text.startswith("atomic")
        or (not syntax.function_around(token) and has_device_code(file))
    )


def _awaited_idly(file: File, loop: Loop) -> Poll | None:
    if not may_be_idle(loop):
        return None
    changed = {
        token.text for part in (loop.condition, loop.step, loop.body) for token in part if _is_written(token)
    }
    for test in _alternatives(loop.condition):
        if changed.isdisjoint(test.texts) and (name := read_of_memory(file, test)):
            return Poll(name, test, [], [])
    return None


def _awaited(file: File, loop: Loop) -> Poll | None:
    """The read of memory on whose result the end of the loop depends, if nothing in the loop changes that."""
    tokens = [*loop.condition, *loop.step, *loop.body]
    polls = {token: poll for token in tokens if (poll := poll_at(file, token))}
    if not polls or loop.body.holds(*_BARRIERS):
        return None
    changed = {token.text for token in tokens if _is_written(token)}
    # An address or an expected value that moves belongs to a search, or to an update that is tried again.
    polls = {
        token: poll
        for token, poll in polls.items()
        if changed.isdisjoint(poll.depends_on) and not is_released_in(loop, poll)
    }
    results = _results(file, tokens, polls)
    progress = changed - results.keys()
    tests = [test for exit_ in _exits(file, loop) for test in _alternatives(exit_)]
    is_bounded = any(not progress.isdisjoint(test.texts) for test in tests)
    if is_bounded and _does_work(loop, polls):
        return None
    for test in tests:
        if progress.isdisjoint(test.texts):
            found = (polls.get(token) or results.get(token.text) for token in test)
            if poll := next(filter(None, found), None):
                return poll
    return None


def _is_written(token: Token) -> bool:
    if not token.is_word:
        return False
    after = end_of_operand(token).next
    return after.text in ASSIGNMENTS | _STEPS or token.previous.text in _STEPS or after.begins(">", ">=")


def _results(file: File, tokens: list[Token], polls: dict[Token, Poll]) -> dict[str, Poll]:
    """The variables that get what a poll has read, or that are set where it has succeeded."""
    results: dict[str, Poll] = {}
    for token in tokens:
        if token.text == "=" and token.previous.is_word:
            source, targets = token.next.until(end_of_item(token)), [token.previous]
        elif token.begins("if", "("):
            governed = token.next.skip().through(file.syntax.statements.end(token))
            source, targets = token.next.inside, [mark.previous for mark in governed.find("=")]
            targets = [target for target in targets if target.next.next.text in ("true", "false", "0", "1")]
        else:
            continue
        if poll := next(filter(None, (polls.get(each) or results.get(each.text) for each in source)), None):
            results |= {target.text: poll for target in targets if target.previous.text not in MEMBER_ACCESS}
    return results


def _exits(file: File, loop: Loop) -> Iterator[Span]:
    yield loop.condition
    # In a body that ends with `break`, a `continue` decides as well.
    jumps = ["break", "return", "goto"] + ["continue"] * loop.body.last.follows(";", "break")
    for keyword in loop.body.find("if"):
        if keyword.next.skip().through(file.syntax.statements.end(keyword)).holds(*jumps):
            yield keyword.next.inside


def _alternatives(condition: Span) -> list[Span]:
    return [test for part in condition.without_parentheses().split("||") for test in part.split("&&")]


def _does_work(loop: Loop, polls: dict[Token, Poll]) -> bool:
    """Whether it is more than a wait with a limit, such as a search that another thread may call off."""
    polled = {index for poll in polls.values() for index in range(poll.extent.begin, poll.extent.stop)}
    for token in loop.body:
        is_call = token.is_word and token.next.text == "(" and token.text not in _HARMLESS_CALLS
        if token.index not in polled and (is_call or token.text == "["):
            return True
    return False
