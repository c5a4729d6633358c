"""Inline PTX becomes ordinary device code. The work is in `translate/ptx/`, which few files need to load."""

import re

from ..facts import Fact
from ..file import File
from ..ptx.recognition import PIECE_OF_PTX
from ..registry import Outcomes, on_file

# An OpenCL driver compiles these at run time, and only NVIDIA's takes the branches with PTX.
_OPENCL_SUFFIXES = (".cl", ".clh", ".ocl", ".opencl")
_KEYWORD = re.compile(rb"asm(?<![A-Za-z0-9]asm)(?:__)?\b")
_DEFINES_A_PIECE = re.compile(rb"define[ \t]+\w+(?:\([^()\n]*\))?[\s\\]*" + PIECE_OF_PTX.encode())


@on_file(lambda file: file.may_match(_KEYWORD) and not file.path.lower().endswith(_OPENCL_SUFFIXES))
def inline_ptx(file: File) -> Outcomes:
    from ..ptx.rewriting import rewritten

    return rewritten(file)


@on_file(lambda file: file.is_header and file.may_match(_DEFINES_A_PIECE))
def ptx_macros(file: File) -> Outcomes:
    """Tells the files that include a header its macros for pieces of PTX, with their other definitions."""
    from ..ptx.expansion import PTX_MACRO, described

    macros = [macro for macro in file.syntax.macros if file.is_compiled(macro.name)]
    names = {macro.name.text for macro in macros if re.match(PIECE_OF_PTX, macro.body.first.text)}
    for macro in macros:
        if macro.name.text in names:
            yield Fact(PTX_MACRO, macro.name.text, described(macro))
