"""Says which branch a test of NVIDIA's version or architecture number takes on AMD."""

from __future__ import annotations

from .. import macros
from ..codes.macros import ARCH_TEST, VERSION_TEST
from ..expressions import tokenize
from ..result import MAYBE, NEVER, SURELY
from ..scanner import end_of_directive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_OUTCOME = {
    SURELY: "the condition is true and this branch is taken",
    MAYBE: "whether this branch is taken depends on the other macros",
    NEVER: "the condition is false and this branch is not taken",
}
_ARITHMETIC = frozenset(b"< > <= >= == != + - * / % ,".split())
_LIBRARIES = (b"CUDNN_", b"CUBLAS_", b"CUB_", b"CUFFT_", b"CURAND_", b"CUSPARSE_", b"CUSOLVER_")
_PARTS = (b"VERSION", b"MAJOR", b"VER_MAJOR", b"MAJOR_VERSION")
_LIBRARY_NUMBERS = frozenset(library + part for library in _LIBRARIES for part in _PARTS)
_LIBRARY_HELP = "Check that the branch for a recent release suits ROCm, then silence the finding."
_NUMBERS = macros.NUMBERS | _LIBRARY_NUMBERS


def report_version_tests(source: Source) -> None:
    for condition in source.branches.conditions:
        if _NUMBERS.isdisjoint(condition.tokens) or not condition.emulated:
            continue
        if condition.state[macros.AMD_DEVICE] and (name := _compared(condition.tokens)):
            offset = max(condition.start, source.data.find(name, condition.start, condition.end))
            _report(source, offset, name, _OUTCOME[condition.value[macros.AMD_DEVICE]])
    for keyword, start, after in source.tokens.directives:
        if keyword == b"define" and _may_compare(source.data[after : after + 300].partition(b"\n")[0]):
            end = end_of_directive(source.data, after)
            if name := _compared(tokenize(source.data[after:end])):
                _report(source, max(start, source.data.find(name, after, end)), name, "")


def _may_compare(line: bytes) -> bool:
    return (b"<" in line or b">" in line) and (b"CUDA_ARCH" in line or b"_VERSION" in line)


def _compared(tokens: list[bytes]) -> bytes | None:
    """The first of NVIDIA's numbers whose value matters."""
    words = [b"", *(token for token in tokens if token not in b"()"), b""]
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if word in _NUMBERS and before != b"defined" and not _ARITHMETIC.isdisjoint((before, after)):
            return word
    return None


def _report(source: Source, offset: int, name: bytes, outcome: str) -> None:
    """Without an outcome, the comparison stands in a macro."""
    version = source.settings.cuda_version
    if name in _LIBRARY_NUMBERS:
        if source.table.target(name):
            message = f"{name.decode()} reads as a release of NVIDIA's library, of which ROCm has only a part"
            source.report(VERSION_TEST, offset, message, _LIBRARY_HELP)
        return
    parts = {b"__CUDACC_VER_MAJOR__": version // 1000, b"__CUDACC_VER_MINOR__": version % 1000 // 10}
    is_arch = name == b"__CUDA_ARCH__"
    value = f"{source.settings.cuda_arch} in device code" if is_arch else parts.get(name, version)
    message = f"{name.decode()} reads as {value}, so {outcome or 'this macro compares that number'}"
    source.report(ARCH_TEST if is_arch else VERSION_TEST, offset, message)
