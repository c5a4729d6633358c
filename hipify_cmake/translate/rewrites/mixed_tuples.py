"""Where the tuples of Thrust and of libcu++ meet. They are the same in CUDA, and different here."""

from ..checks.libcudacxx import uses_cuda_std
from ..edits import remove, replace
from ..facts import HEADER, Fact
from ..file import File
from ..registry import Outcomes, on_name
from ..syntax import Token, call_of
from ..syntax.calls import start_of_name

_SPELLINGS = ("thrust::tie", "cuda::std::tie")
_BEFORE_A_STATEMENT = (";", "{", "}", ")", "else")


def _may_mix(file: File) -> bool:
    return "thrust" in file.names and bool(file.settings.libcudacxx_headers)


@on_name("zip_iterator", "make_zip_iterator", when=_may_mix)
def mixed_zip(file: File, name: Token) -> Outcomes:
    if name.follows("thrust", "::") and uses_cuda_std(file):
        yield Fact(HEADER, "hipify/libcudacxx/zip.h")


@on_name("tie", when=_may_mix)
def mixed_tie(file: File, name: Token) -> Outcomes:
    first, call = start_of_name(name), call_of(name)
    spelling = "".join(first.through(name).texts).removeprefix("::")
    if not call or spelling not in _SPELLINGS or first.previous.text not in _BEFORE_A_STATEMENT:
        return
    if call.closing.next.text == "=" and call.closing.next.next.text != "{" and uses_cuda_std(file):
        yield Fact(HEADER, "hipify/libcudacxx/tie.h")
        yield from remove(first.through(name.previous))
        yield replace(name, "::hipify::tie")
