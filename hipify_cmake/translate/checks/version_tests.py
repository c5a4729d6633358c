"""Says which branch a test of NVIDIA's version or architecture number takes on AMD."""

from __future__ import annotations

from .. import macros
from ..codes.macros import ARCH_TEST, VERSION_TEST
from ..result import MAYBE, NEVER, SURELY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source

_OUTCOME = {
    SURELY: "the condition is true and this branch is taken",
    MAYBE: "whether this branch is taken depends on the other macros",
    NEVER: "the condition is false and this branch is not taken",
}
_ARITHMETIC = frozenset(b"< > <= >= == != + - * / % ,".split())


def report_version_tests(source: Source) -> None:
    for condition in source.branches.conditions:
        tokens = condition.tokens
        if (
            macros.NUMBERS.isdisjoint(tokens)
            or not condition.emulated
            or not condition.state[macros.AMD_DEVICE]
        ):
            continue
        words = [b"", *(token for token in tokens if token not in b"()"), b""]
        compared = [
            word
            for before, word, after in zip(words, words[1:], words[2:], strict=False)
            if word in macros.NUMBERS and before != b"defined" and not _ARITHMETIC.isdisjoint((before, after))
        ]
        if not compared:
            continue
        name, version = compared[0], source.settings.cuda_version
        parts = {b"__CUDACC_VER_MAJOR__": version // 1000, b"__CUDACC_VER_MINOR__": version % 1000 // 10}
        is_arch = name == b"__CUDA_ARCH__"
        value = f"{source.settings.cuda_arch} in device code" if is_arch else parts.get(name, version)
        message = f"{name.decode()} reads as {value}, so {_OUTCOME[condition.value[macros.AMD_DEVICE]]}"
        offset = max(condition.start, source.data.find(name, condition.start, condition.end))
        source.report(ARCH_TEST if is_arch else VERSION_TEST, offset, message)
