"""Drops the `struct` of `struct float4`. CUDA's vectors are structs, and HIP's are aliases."""

import re

from ..edits import replace
from ..file import File
from ..registry import Outcomes, on_file
from .vector_types import SIZES, defines_own_vectors, names_vectors

_MAY_HAVE_ONE = re.compile(rb"struct[\s\\]*(?:/|[a-z]+[1-4]\b)")


@on_file(lambda file: file.may_match(_MAY_HAVE_ONE) and names_vectors(file))
def elaborated_vectors(file: File) -> Outcomes:
    for key in file.syntax.find("struct"):
        if (
            key.next.text in SIZES
            and key.next.next.text not in ("{", ":", ";")
            and not defines_own_vectors(file)
        ):
            yield replace(key, "")
