"""Initialisers by position, for structs whose equivalents order their fields in another way."""

from collections.abc import Iterator

from ..codes.names import CHANGED_MEANING
from ..edits import prefix
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Span, Token
from ..syntax.tokens import integer_value
from ..syntax.words import CLASS_KEYS, words

_REORDERED = words(
    "cudaAccessPolicyWindow cudaFuncAttributes cudaGraphEdgeData cudaGraphInstantiateParams "
    "cudaKernelNodeParams cudaKernelNodeParamsV2 cudaMemsetParams cudaMemsetParamsV2 CUaccessPolicyWindow "
    "CUgraphEdgeData CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC CUDA_GRAPH_INSTANTIATE_PARAMS "
    "CUDA_KERNEL_NODE_PARAMS CUDA_MEMCPY3D CUDA_MEMCPY_NODE_PARAMS __half_raw __nv_half_raw __half2_raw "
    "__nv_half2_raw"
)
_NO_VALUE = words("{ } , NULL nullptr")
_HELP = "Start from {} and assign each field by its name."


@on_name(*_REORDERED, "CUDA_MEMSET_NODE_PARAMS")
def field_order(file: File, struct: Token) -> Outcomes:
    if file.equivalent(struct.text) == "HIP_MEMSET_NODE_PARAMS":  # Before ROCm 7 it has CUDA's order.
        return
    for values, is_array in _initialisers(file, struct):
        # Zeros and designators mean the same in any order.
        is_zero = all(token.text in _NO_VALUE or integer_value(token.text) == 0 for token in values)
        if is_zero or values.first.skip_over(("{",)).text == "." or values.holds(";"):
            continue
        if struct.text.endswith("half_raw") and not is_array and len(values.split()) == 1:
            yield prefix(".x = ", values)  # HIP's is a union whose first member is the number, not its bits.
        else:
            message = f"the equivalent of {struct.text} has its fields in another order than this initialiser"
            yield Finding(CHANGED_MEANING, struct, message, _HELP)


def _initialisers(file: File, struct: Token) -> Iterator[tuple[Span, bool]]:
    is_cast = struct.previous.back_over(("struct", "const")).text == "(" and struct.next.text == ")"
    brace = struct.next.next if is_cast else struct.next
    if brace.text == "{" and struct.previous.text not in CLASS_KEYS | {"->"}:
        yield brace.inside, False
    for variable in file.syntax.variables.of_type(struct):
        brace = variable.after_declarator.skip_over(("=",))
        if brace.text == "{" and not variable.is_pointer:
            yield brace.inside, variable.dimensions > 0
