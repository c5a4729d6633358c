"""Finds the uses of libcu++ that cannot work, or that rely on CUB or Thrust for their includes."""

from collections.abc import Iterator

from ..codes.compat import SPIN_LOCK
from ..codes.features import LIBCUDACXX, PORT_IT
from ..facts import HEADER, Fact
from ..file import File, has_device_code
from ..registry import Finding, Outcomes, on_file
from ..syntax import Span, Token
from ..syntax.calls import qualifier_of
from ..syntax.words import CLASS_KEYS, MEMBER_ACCESS, words

# Many projects have a namespace `cuda` of their own, so only libcu++'s members count.
_FOR_NVIDIA = words("annotated_ptr access_property")
_SEMAPHORES = words("binary_semaphore counting_semaphore")
_MEMBERS = (
    words("std ptx atomic atomic_ref barrier latch pipeline make_pipeline memcpy_async aligned_size_t")
    | _FOR_NVIDIA
    | _SEMAPHORES
)
# These are at hand wherever CUB or Thrust is included.
_IMPLIED = words("std maximum minimum ceil_div proclaim_return_type aligned_size_t")
_BRINGS_LIBCUDACXX = ("cub/", "thrust/", "cooperative_groups/")
_OWN_MEMBER = "member of cuda"
_USED_MEMBER = "used member of cuda"
_WAITING_TYPES = words("barrier latch pipeline make_pipeline")
_WAITS = words("wait wait_parity arrive_and_wait producer_acquire consumer_wait")
_SIGNS_OF_A_THREAD = ("threadidx", "rank", "warp", "lane", "tid", "role", "producer", "consumer")
_WAIT_FOR_OTHERS = (
    "Let the threads that arrive run first: put their part before this one, with __syncwarp() between "
    "the two. If each side of the branch has whole groups of 64 threads, silence this finding."
)


@on_file(lambda file: "cuda" in file.names and not file.is_own("cuda"))
def libcudacxx(file: File) -> Outcomes:
    names = file.syntax.find("cuda")
    own = {member.text for name in names for member in _defined_in(file, name)}
    yield from (Fact(_OWN_MEMBER, member) for member in own)
    roots = [name for name in names if name.next.text == "::" and not qualifier_of(name)]
    members = [name.next.next for name in roots if file.is_compiled(name)]
    is_installed = bool(file.settings.libcudacxx_headers)
    for name in roots:
        member = name.next.next
        if member.text in own or member.text in file.told(_OWN_MEMBER):
            continue
        if member.text in _FOR_NVIDIA:
            if file.is_first(LIBCUDACXX, name):
                message = f"cuda::{member.text} is a part of libcu++ that needs NVIDIA's GPUs"
                yield Finding(LIBCUDACXX, name, message, PORT_IT)
        elif not is_installed and _is_of_libcudacxx(member) and file.is_first(LIBCUDACXX, name):
            message = f"cuda::{member.text} is a part of libcu++, which is not installed"
            yield Finding(LIBCUDACXX, name, message)
    if _names_cuda_std(file):
        yield Fact(_USED_MEMBER, "std")
    of_ptx = [member for member in members if member.text == "ptx"]
    if is_installed and of_ptx and "ptx" not in own.union(file.told(_OWN_MEMBER)):
        from ..ptx.library import instructions_that_we_lack  # The table of PTX is slow to load.

        yield from instructions_that_we_lack(file, of_ptx)
    if is_installed and "std" in own:
        yield Fact(HEADER, "hipify/libcudacxx/by_project.h")
    elif is_installed and _relies_on_implied_headers(file, members):
        yield Fact(HEADER, "hipify/libcudacxx/implied.h")
    if is_installed and has_device_code(file):
        yield from _waits_in_lockstep(file, members)


def uses_cuda_std(file: File) -> bool:
    """Whether the file does, or one that it includes."""
    return bool(file.told(_USED_MEMBER)) or _names_cuda_std(file)


def _names_cuda_std(file: File) -> bool:
    return any(name.begins("cuda", "::", "std") for name in file.syntax.find("cuda"))


def _is_of_libcudacxx(member: Token) -> bool:
    if member.text == "ptx":
        return member.next.text == "::"
    return member.text in _MEMBERS or member.text.startswith(("thread_scope", "memory_order"))


def _relies_on_implied_headers(file: File, members: list[Token]) -> bool:
    headers = [header.text for header in file.includes if file.is_compiled(header)]
    used = _IMPLIED.intersection(member.text for member in members)
    if any(header.startswith(_BRINGS_LIBCUDACXX) for header in headers):
        return bool(used)
    # CUB may come through a header of the project's, or from the file that includes this one.
    return "std" in used and not any(header.startswith("cuda/") for header in headers)


def _waits_in_lockstep(file: File, members: list[Token]) -> Iterator[Finding]:
    syntax = file.syntax
    named = {(member.next.next if member.text == "std" else member).text for member in members}
    for call in syntax.find("acquire") if named & _SEMAPHORES else ():
        if _is_called_on_device(file, call):
            yield Finding(
                SPIN_LOCK, call, "this never returns if a thread of its own wavefront holds the semaphore"
            )
    branches = _branches_by_thread(file) if named & _WAITING_TYPES else ()
    for call in (call for branch in branches for call in branch if call.text in _WAITS):
        if _is_called_on_device(file, call) and file.is_first(_WAITS, call):
            message = "this never returns if it waits for a thread of its own wavefront in another branch"
            yield Finding(SPIN_LOCK, call, message, _WAIT_FOR_OTHERS)


def _is_called_on_device(file: File, name: Token) -> bool:
    is_call = name.previous.text in MEMBER_ACCESS and name.next.text == "("
    return is_call and file.syntax.may_be_on_device(name)


def _branches_by_thread(file: File) -> Iterator[Span]:
    """Each `if`, with its `else`, whose condition seems to tell threads apart."""
    for keyword in file.syntax.find("if"):
        condition = " ".join(keyword.next.inside.texts).lower()
        if any(sign in condition for sign in _SIGNS_OF_A_THREAD):
            yield keyword.through(file.syntax.statements.end(keyword))


def _defined_in(file: File, name: Token) -> Iterator[Token]:
    """The members that the project supplies by itself, as in `namespace cuda { namespace std = ::std; }`."""
    if name.previous.text != "namespace" or name.enclosing or not file.is_compiled(name):
        return
    # A project that includes libcu++ only adds to its namespaces.
    if any(header.text.startswith("cuda/std/") and file.is_compiled(header) for header in file.includes):
        return
    if name.next.text == "::" and name.next.next.text in _MEMBERS:
        yield name.next.next
    for token in name.next.inside.outermost():
        if token.text in _MEMBERS and token.previous.text in {"namespace", "using", *CLASS_KEYS}:
            yield token
