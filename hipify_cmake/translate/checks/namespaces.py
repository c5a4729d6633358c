"""Finds uses of the namespaces of wmma and libcu++, once a file."""

from __future__ import annotations

from ..codes.features import LIBCUDACXX, WMMA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_WMMA = frozenset(b"wmma fragment fill_fragment load_matrix_sync store_matrix_sync mma_sync".split())
# Many projects have a namespace `cuda` of their own, so only libcu++'s members count.
_LIBCUDACXX = (
    *(b"std", b"atomic", b"atomic_ref", b"barrier", b"latch", b"pipeline", b"make_pipeline", b"memcpy_async"),
    *(
        b"aligned_size_t",
        b"annotated_ptr",
        b"access_property",
        b"binary_semaphore",
        b"counting_semaphore",
        b"ptx",
    ),
)


def _member(source: Source, end: int) -> bytes:
    return source.word_after(source.token_after(end)[1]) if source.word_after(end) == b"::" else b""


def check_wmma(source: Source, start: int, end: int) -> bool:
    if _member(source, end) in _WMMA and source.is_first(WMMA, start):
        source.report(WMMA, start, "nvcuda::wmma has no twin that keeps a kernel's layout")
    return False


def check_libcudacxx(source: Source, start: int, end: int) -> bool:
    member = _member(source, end)
    if member == b"ptx" and not source.data.startswith(b"::ptx::", end):
        return False
    if member in _LIBCUDACXX or member.startswith((b"thread_scope", b"memory_order")):
        colons, after = source.token_before(start)
        is_nested = (
            after == start
            and source.data[colons:after] == b"::"
            and source.data[colons - 1 : colons].isalnum()
        )
        if not is_nested and source.is_first(LIBCUDACXX, start):
            source.report(LIBCUDACXX, start, f"cuda::{member.decode(errors='replace')} is a part of libcu++")
    return False
