"""Keeps the guarded work inside a loop that takes a lock and gives it back.

    while (!done) if (atomicCAS(lock, 0, 1) == 0) { work(); atomicExch(lock, 0); done = true; }

lets each lane of a wavefront finish in its turn. But clang moves the work behind the loop, where the lane
with the lock waits for the others. A call at the end of the body, which lanes reach together, prevents that.
"""

from ..checks.polls import Poll, poll_at
from ..edits import prefix, wrap
from ..file import File, has_device_code
from ..registry import Outcomes, on_file
from ..syntax import Token
from ..syntax.statements import Loop

_MARK = "HIPIFY_REJOIN"
_LOCKING = ("atomicCAS", "atomicExch", "atomicOr")
# A loop that waits is short, and the limit keeps deep nests of loops from taking more than linear time.
MOST_TOKENS = 400


@on_file(lambda file: has_device_code(file) and file.may_mention(*_LOCKING))
def lock_loops(file: File) -> Outcomes:
    syntax = file.syntax
    for loop in filter(None, map(syntax.statements.loop, syntax.find("while", "do", "for"))):
        body = loop.body
        if len(body) > MOST_TOKENS or body.last.text == _MARK or not syntax.may_be_on_device(loop.keyword):
            continue
        polls = filter(None, (poll_at(file, token) for token in body if token.text.startswith(_LOCKING)))
        if not any(is_released_in(loop, poll) for poll in polls):
            continue
        if body.first.previous.text == "{":
            yield prefix(_MARK + " ", body.last.next)
        elif not syntax.directives_between(loop.keyword, body.last):
            yield wrap("{ ", body, f" {_MARK} }}")


def is_released_in(loop: Loop, poll: Poll) -> bool:
    """Whether a lane that takes a lock gives it back, and then comes to the end of the loop's body."""
    body = loop.body
    if not poll.takes_a_lock or poll.token not in body or body.holds("continue"):
        return False
    release = next((token for token in poll.token.next.through(body.last) if _releases(token, poll)), None)
    return release is not None and not release.through(body.last).holds("break", "return", "goto")


def _releases(atomic: Token, poll: Poll) -> bool:
    if not atomic.text.startswith("atomic"):
        return False
    address = next(iter(atomic.next.inside.split()), None)
    is_statement = atomic.previous.text in (";", "{", "}", ")") and atomic.next.skip().text == ";"
    return is_statement and address is not None and address.texts == poll.address
