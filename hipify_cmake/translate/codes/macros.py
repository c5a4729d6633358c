"""Findings on tests of NVIDIA's version and architecture numbers."""

from .code import WARNING, Code

VERSION_TEST = Code(
    "version-test",
    WARNING,
    title="A CUDA version number in #if",
    help="Check that this branch suits ROCm, then silence the finding; HIPIFY_CUDA_VERSION sets the number.",
    explanation="ROCm has no CUDA version. CUDART_VERSION and CUDA_VERSION read as a chosen number, "
    "so that code does not fall into its oldest branches. The message says which branch that takes.",
)
ARCH_TEST = Code(
    "arch-test",
    WARNING,
    title="A compute capability in #if",
    help="Check that this branch suits AMD GPUs, then silence the finding; HIPIFY_CUDA_ARCH sets the number.",
    explanation="AMD GPUs have no compute capability. In device code __CUDA_ARCH__ reads as a chosen number, "
    "so that kernels are not emptied. The message says which branch that takes.",
)
