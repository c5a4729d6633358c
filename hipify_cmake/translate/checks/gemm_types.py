"""Finds a GEMM of int8 matrices into floats. Types that are no constants are checked at run time."""

from ..codes.answers import GEMM_TYPES
from ..constants import definition_of
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Span, Token, call_of

# The places of the first input's type and the output's among the arguments.
_PLACES = {
    **dict.fromkeys(("cublasGemmEx", "cublasGemmBatchedEx", "cublasSgemmEx", "cublasCgemmEx"), (8, 15)),
    "cublasGemmStridedBatchedEx": (8, 17),
}


@on_name(*_PLACES, *(f"{name}_64" for name in _PLACES))
def int8_into_floats(file: File, name: Token) -> Outcomes:
    places = _PLACES[name.text.removesuffix("_64")]
    if (call := call_of(name)) and len(arguments := call.arguments) > max(places):
        given, result = (_type(file, arguments[place]) for place in places)
        if given == "CUDA_C_8I" or (given, result) == ("CUDA_R_8I", "CUDA_R_32F"):
            yield Finding(GEMM_TYPES, name, f"ROCm has no GEMM of {given} into {result}")


def _type(file: File, argument: Span) -> str:
    definition = definition_of(file.syntax, argument.first) if len(argument) == 1 else None
    return (definition or argument).spelling
