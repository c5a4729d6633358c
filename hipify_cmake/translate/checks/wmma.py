"""Finds the built-in functions of nvcc that NVIDIA's own <mma.h> is made of, once a file."""

from ..codes.features import WMMA
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token

_SHAPES = ("m16n16k16", "m32n8k16", "m8n32k16")
# Whoever uses one of a family multiplies too, so the loads and stores need not be known.
_PRODUCTS = (
    *(f"__hmma_{shape}_mma_f{d}f{c}" for shape in _SHAPES for d in (16, 32) for c in (16, 32)),
    *(f"__imma_{shape}_mma_{sign}8" for shape in _SHAPES for sign in "su"),
    *(f"__mma_bf16_{shape}_mma_f32" for shape in _SHAPES),
    *(f"__imma_m8n8k32_mma_{sign}4" for sign in "su"),
    *(f"__bmma_m8n8k128_mma_{operation}_popc_b1" for operation in ("and", "xor")),
    "__mma_tf32_m16n16k8_mma_f32",
    "__dmma_m8n8k4_mma_f64",
)


@on_name(*_PRODUCTS)
def wmma(file: File, name: Token) -> Outcomes:
    if file.is_first(WMMA, name):
        yield Finding(WMMA, name, f"{name.text} is built into nvcc; only nvcuda::wmma itself is supplied")
