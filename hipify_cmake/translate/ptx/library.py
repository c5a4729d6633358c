"""Finds the functions of `cuda::ptx` that include/hipify/libcudacxx/ptx.h does not supply."""

from collections.abc import Iterator

from ..codes.features import LIBCUDACXX, PORT_IT
from ..file import File
from ..registry import Finding
from ..syntax import Token
from ..syntax.words import words
from .table import SPECIAL_REGISTERS

_REGISTERS = {f"get_sreg_{name[1:].replace('.', '_')}" for name in SPECIAL_REGISTERS if name.startswith("%")}
SUPPLIED = _REGISTERS | words(
    "bfind bfind_shiftamt bmsk_clamp bmsk_wrap prmt prmt_b4e prmt_ecl prmt_ecr prmt_f4e prmt_rc8 prmt_rc16 "
    "shfl_sync_bfly shfl_sync_down shfl_sync_idx shfl_sync_up shl shr trap"
)
_FOR_32_LANES = ("get_sreg_lane", "get_sreg_warpid", "shfl_sync_")


def instructions_that_we_lack(file: File, namespaces: list[Token]) -> Iterator[Finding]:
    """`namespaces` are the tokens `ptx` of each `cuda::ptx`."""
    aliases = [alias for namespace in namespaces if (alias := _alias_of(namespace))]
    for qualifier in dict.fromkeys([*namespaces, *filter(file.is_compiled, file.syntax.find(*aliases))]):
        member = qualifier.next.next
        if qualifier.next.text != "::":
            continue
        if member.text not in SUPPLIED:
            message = f"cuda::ptx::{member.text} is a part of libcu++ that needs NVIDIA's GPUs"
        elif member.text.startswith(_FOR_32_LANES) and file.settings.warp_size != "32":
            message = f"cuda::ptx::{member.text} is for warps of 32 lanes, and WARP_SIZE is NATIVE"
        else:
            continue
        if file.is_first(member.text, member):
            yield Finding(LIBCUDACXX, member, message, PORT_IT)


def _alias_of(namespace: Token) -> str:
    """The name that `namespace name = cuda::ptx;` gives it."""
    equals = namespace.previous.previous.previous.back_over(("::",))
    return equals.previous.text if equals.text == "=" and namespace.next.text == ";" else ""
