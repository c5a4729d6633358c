"""The field `usage` of a memory pool's properties, which HIP's struct lacks."""

from ..edits import replace
from ..file import File
from ..registry import Outcomes, on_name
from ..syntax import Token


@on_name("cudaMemPoolProps", "CUmemPoolProps")
def pool_usage(file: File, struct: Token) -> Outcomes:
    # Its one flag is 0 here, as the reserved bytes in its place must be.
    for field in file.syntax.variables.fields_used(struct):
        if field.text == "usage":
            yield replace(field, "reserved[0]")
