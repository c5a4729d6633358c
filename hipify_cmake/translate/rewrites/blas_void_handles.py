"""The structs behind handles. Headers declare them ahead, but hipBLAS's and its kin's handles are `void*`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source


def rewrite(source: Source, start: int, end: int) -> bool:
    name = source.data[start:end]
    if source.table.target(name) != b"void":
        return False
    if name.decode() in source.result.defines:
        return True
    before, after = source.token_before(start), source.token_after(end)
    word_before, word_after = source.word_before(start), source.word_after(end)
    if word_before == b"struct" and word_after == b";":
        _drop(source, before, (start, end), after)
    elif word_before == b"struct" and word_after == name:  # typedef struct X X;
        _drop(source, source.token_before(before[0]), before, (start, end), after)
        _drop(source, source.token_after(after[1]))
    elif _is_type(source, start, end):
        if word_before in (b"struct", b"::"):
            _drop(source, before)
        source.replace(start, end, b"void")
    return True


def _is_type(source: Source, start: int, end: int) -> bool:
    """A variable may have a struct's name, as in `cublasHandle_t cublasContext`, and then it stays."""
    before = source.token_before(start)
    if source.word_before(start) == b"::":
        before = source.token_before(before[0])
    word_before, word_after = source.data[before[0] : before[1]], source.word_after(end)
    if word_before in (b"struct", b"typedef") or word_after in (b"*", b"const", b">"):
        return True
    if word_before == b"=":
        return source.word_before(source.token_before(before[0])[0]) == b"using"
    return word_before == b"<" and word_after == b","


def _drop(source: Source, *tokens: tuple[int, int]) -> None:
    for start, end in tokens:
        source.replace(start, end, b"")
