"""Notes OpenMP in a HIP unit, whose host code goes to clang and no longer to the host compiler."""

from ..codes.compat import OPENMP_RUNTIME
from ..file import File
from ..registry import Finding, Outcomes, on_file


@on_file(lambda file: file.has_launches)  # Only a HIP unit can read a launch.
def openmp(file: File) -> Outcomes:
    for header in file.includes:
        if header.text == "omp.h":
            yield Finding(
                OPENMP_RUNTIME, header, "in a HIP unit, omp.h is clang's and not the host compiler's"
            )
