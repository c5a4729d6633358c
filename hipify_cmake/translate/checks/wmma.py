"""Finds the namespace of wmma, once a file."""

from ..codes.features import WMMA
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token
from ..syntax.words import words

_MEMBERS = words("wmma fragment fill_fragment load_matrix_sync store_matrix_sync mma_sync")


@on_name("nvcuda", "wmma")
def wmma(file: File, name: Token) -> Outcomes:
    if name.next.text == "::" and name.next.next.text in _MEMBERS and file.is_first(WMMA, name):
        yield Finding(WMMA, name, "nvcuda::wmma has no twin that keeps a kernel's layout")
