"""Finds strings with CUDA source, PTX or the name of NVIDIA's library, which no translation reaches."""

import re

from ..codes.features import RUNTIME_LOOKUP, RUNTIME_SOURCE
from ..file import File
from ..registry import Finding, Outcomes, on_file

_LIBRARY = re.compile(
    r"lib(?:cuda|cudart|cublas(?:Lt)?|cudnn\w{0,20}|cufft|curand|cusparse|cusolver|nccl|nvrtc|nvToolsExt|nvidia-ml)"
    r"\.so|(?:nvcuda|(?:cudart|cublas|cudnn|nvrtc)64\w{0,20})\.dll"
)
_KERNEL = re.compile(r"__global__\s+(?:static\s+)?(?:void|__launch_bounds__)")
_PTX = re.compile(r"\.entry \w")


@on_file(lambda file: file.strings_mention(".so", ".dll", "__global__", ".entry "))
def runtime_strings(file: File) -> Outcomes:
    for string in file.strings:
        if library := _LIBRARY.search(string.text):
            yield Finding(RUNTIME_LOOKUP, string, f"{library[0]} is NVIDIA's library")
        elif _KERNEL.search(string.text):
            yield Finding(RUNTIME_SOURCE, string, "this string holds CUDA source, which is not translated")
        elif _PTX.search(string.text):
            yield Finding(RUNTIME_SOURCE, string, "this string holds PTX, which an AMD GPU cannot load")
