"""Says which branch a test of NVIDIA's version or architecture number takes on AMD."""

from .. import macros
from ..codes.macros import ARCH_TEST, VERSION_TEST
from ..file import File
from ..registry import Finding, Outcomes, on_file
from ..result import MAYBE, NEVER, SURELY
from ..syntax import Token
from ..syntax.words import words

_OUTCOME = {
    SURELY: "the condition is true and this branch is taken",
    MAYBE: "whether this branch is taken depends on the other macros",
    NEVER: "the condition is false and this branch is not taken",
}
_COMPARISONS = words("< > <= >=")
_ARITHMETIC = _COMPARISONS | words("== != + - * / % ,")
_LIBRARIES = ("CUDNN_", "CUBLAS_", "CUB_", "CUFFT_", "CURAND_", "CUSPARSE_", "CUSOLVER_")
_PARTS = ("VERSION", "MAJOR", "VER_MAJOR", "MAJOR_VERSION")
_LIBRARY_NUMBERS = frozenset(library + part for library in _LIBRARIES for part in _PARTS)
_LIBRARY_HELP = "Check that the branch for a recent release suits ROCm, then silence the finding."
_NUMBERS = {name.decode() for name in macros.NUMBERS} | _LIBRARY_NUMBERS
_PARENTHESES = ("(", ")")


@on_file(lambda file: not _NUMBERS.isdisjoint(file.names))
def version_tests(file: File) -> Outcomes:
    reported = set()
    for name in filter(_is_compared, file.syntax.find(*_NUMBERS)):
        directive, condition = file.syntax.directive_around(name), file.condition_at(name)
        if not directive or directive.tokens.begin in reported:
            continue
        reported.add(directive.tokens.begin)
        if condition and condition.emulated and condition.state[macros.AMD_DEVICE]:
            yield from _report(file, name, _OUTCOME[condition.value[macros.AMD_DEVICE]])
        elif directive.macro and directive.macro.body.holds(*_COMPARISONS):
            yield from _report(file, name, "this macro compares that number")


def _is_compared(name: Token) -> bool:
    before, after = name.previous.back_over(_PARENTHESES).text, name.next.skip_over(_PARENTHESES).text
    return before != "defined" and not _ARITHMETIC.isdisjoint((before, after))


def _report(file: File, name: Token, outcome: str) -> Outcomes:
    if name.text in _LIBRARY_NUMBERS:
        if file.equivalent(name.text):
            message = f"{name.text} reads as a release of NVIDIA's library, of which ROCm has only a part"
            yield Finding(VERSION_TEST, name, message, _LIBRARY_HELP)
        return
    version = file.settings.cuda_version
    parts = {"__CUDACC_VER_MAJOR__": version // 1000, "__CUDACC_VER_MINOR__": version % 1000 // 10}
    is_arch = name.text == "__CUDA_ARCH__"
    value = f"{file.settings.cuda_arch} in device code" if is_arch else parts.get(name.text, version)
    yield Finding(ARCH_TEST if is_arch else VERSION_TEST, name, f"{name.text} reads as {value}, so {outcome}")
