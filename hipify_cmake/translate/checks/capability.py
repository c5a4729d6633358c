"""Finds tests of the compute capability at run time."""

from ..codes.macros import CAPABILITY_TEST
from ..file import File
from ..registry import Finding, Outcomes, on_name
from ..syntax import Token
from ..syntax.words import words

_MESSAGE = "on AMD this is the GPU's generation, not a compute capability"
_COMPUTED_WITH = words("< > <= >= == != * <<")


@on_name("major", "minor")
def member(file: File, name: Token) -> Outcomes:
    holder = name.previous.previous
    variable = file.syntax.variables.meant_by(holder)
    is_device = "prop" in holder.text.lower() or (variable and variable.type_name == "cudaDeviceProp")
    is_tested = not _COMPUTED_WITH.isdisjoint((name.next.skip_over((")",)).text, holder.previous.text))
    if name.previous.text in (".", "->") and is_device and is_tested:
        yield Finding(CAPABILITY_TEST, name, _MESSAGE)


@on_name("cudaDevAttrComputeCapabilityMajor", "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR")
def attribute(file: File, name: Token) -> Outcomes:
    yield Finding(CAPABILITY_TEST, name, _MESSAGE)
