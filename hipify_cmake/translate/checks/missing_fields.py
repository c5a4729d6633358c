"""Reports the use of a field that a struct's equivalent lacks."""

import re

from ..codes.compat import NO_SUCH_FIELD
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token
from ..syntax.words import words

_STRUCTS = words(
    "cudaDeviceProp cudaFuncAttributes cudaGraphNodeParams cudaKernelNodeAttrValue cudaLaunchAttributeValue "
    "cudaTextureDesc CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC CUDA_GRAPH_INSTANTIATE_PARAMS "
    "CUDA_KERNEL_NODE_PARAMS CUDA_MEMCPY_NODE_PARAMS CUgraphNodeParams CUkernelNodeAttrValue "
    "CUlaunchAttributeValue"
)


@on_name(*_STRUCTS)
def missing_field(file: File, struct: Token) -> Outcomes:
    if not (row := file.row(struct.text)):
        return
    # The table names the fields that one release lacks; the installed ROCm may lack more.
    listed = re.search(r"lacks the fields ([\w, ]+)", row.note)
    lacking = listed[1].split(", ") if listed else []
    for field in file.syntax.variables.fields_used(struct):
        if file.equivalent(field.text):
            continue
        if field.text in lacking or not file.table.declares(field.text.encode("latin-1")):
            yield Finding(NO_SUCH_FIELD, field, f"the equivalent of {struct.text} has no field {field.text}")
