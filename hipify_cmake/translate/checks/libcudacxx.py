"""Finds the namespace of libcu++, once a file."""

from collections.abc import Iterator

from ..codes.features import LIBCUDACXX
from ..facts import Fact
from ..file import File
from ..registry import Finding, Outcomes, on_file
from ..syntax import Token
from ..syntax.calls import qualifier_of
from ..syntax.words import CLASS_KEYS, words

# Many projects have a namespace `cuda` of their own, so only libcu++'s members count.
_MEMBERS = words(
    "std atomic atomic_ref barrier latch pipeline make_pipeline memcpy_async aligned_size_t annotated_ptr "
    "access_property binary_semaphore counting_semaphore ptx"
)
_OWN_MEMBER = "member of cuda"


@on_file(lambda file: "cuda" in file.names and not file.is_own("cuda"))
def libcudacxx(file: File) -> Outcomes:
    names = file.syntax.find("cuda")
    own = {member.text for name in names for member in _defined_in(file, name)}
    yield from (Fact(_OWN_MEMBER, member) for member in own)
    for name in names:
        member = name.next.next
        if name.next.text != "::" or member.text in own or member.text in file.told(_OWN_MEMBER):
            continue
        is_theirs = member.text in _MEMBERS or member.text.startswith(("thread_scope", "memory_order"))
        is_namespace = member.text != "ptx" or member.next.text == "::"
        if is_theirs and is_namespace and not qualifier_of(name) and file.is_first(LIBCUDACXX, name):
            yield Finding(LIBCUDACXX, name, f"cuda::{member.text} is a part of libcu++")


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
