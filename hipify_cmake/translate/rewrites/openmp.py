"""Notes OpenMP in a HIP unit, whose host code goes to clang and no longer to the host compiler."""

from __future__ import annotations

from ..codes.compat import OPENMP_RUNTIME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..source import Source


def check(source: Source) -> None:
    """For a file with launches, which only a HIP unit can read."""
    for start, end in source.tokens.includes:
        if source.data[start + 1 : end - 1] == b"omp.h":
            source.report(
                OPENMP_RUNTIME, start, "in a HIP unit, omp.h is clang's and not the host compiler's"
            )
