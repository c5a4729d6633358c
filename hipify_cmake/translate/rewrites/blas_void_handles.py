"""The structs behind handles. Headers declare them ahead, but hipBLAS's and its kin's handles are `void*`."""

from ..edits import keep, remove, replace
from ..file import File
from ..registry import Outcomes, on_name
from ..syntax import Token
from ..syntax.words import words

HANDLE_STRUCTS = words(
    "cublasContext cusolverDnContext cusolverDnParams cusolverRfCommon cusolverSpContext cusparseContext "
    "cusparseColorInfo cusparseMatDescr cusparseDnMatDescr cusparseDnVecDescr cusparseSpMatDescr "
    "cusparseSpVecDescr"
)


@on_name(*HANDLE_STRUCTS)
def void_handle(file: File, name: Token) -> Outcomes:
    if file.equivalent(name.text) != "void" or name.follows("typedef", "struct", name.text):
        return
    before, after = name.previous, name.next
    if before.text == "struct" and after.text == ";":
        yield from remove(before.through(after))
    elif name.follows("typedef", "struct") and after.begins(name.text, ";"):
        yield from remove(before.previous.through(after.next))
    elif _is_type(name):
        if before.text in ("struct", "::"):
            yield replace(before, "")
        yield replace(name, "void")
    else:
        yield keep(name)


def _is_type(name: Token) -> bool:
    """A variable may have a struct's name, as in `cublasHandle_t cublasContext`, and then it stays."""
    before, after = name.previous.back_over(("::",)), name.next.text
    if before.text in ("struct", "typedef") or after in ("*", "const", ">"):
        return True
    if before.text == "=":
        return before.previous.previous.text == "using"
    return before.text == "<" and after == ","
