"""Findings on parts of the CUDA language and platform that no name can translate."""

from .code import ERROR, WARNING, Code

INLINE_PTX = Code(
    "inline-ptx",
    ERROR,
    title="Inline PTX that has no translation",
    help="Write the same in C++ under #ifdef __HIPCC__, and keep the PTX in the #else branch.",
    explanation="Most inline PTX becomes ordinary device code. This instruction, or this way to write the "
    "statement, has none, and an AMD GPU cannot run PTX.",
)
DYNAMIC_PARALLELISM = Code(
    "dynamic-parallelism",
    ERROR,
    title="Dynamic parallelism",
    help="Launch the kernel from the host, or call its body as a __device__ function.",
    explanation="On AMD GPUs, device code cannot launch kernels or call the runtime API.",
)
WMMA = Code(
    "wmma",
    ERROR,
    title="nvcc's built-in functions for tensor cores",
    help="Write the same with nvcuda::wmma, from <mma.h>.",
    explanation="nvcuda::wmma is supplied. The undocumented functions that NVIDIA's header calls, such as "
    "__hmma_m16n16k16_mma_f32f32, are not.",
)
LIBCUDACXX = Code(
    "libcudacxx",
    ERROR,
    title="libcu++",
    help="Run `pip install 'hipify-cmake[libcudacxx]'`, or set HIPIFY_CCCL_DIR to the folder that holds "
    "libcu++'s cuda/, and configure again.",
    explanation="libcu++ comes from ROCm's libhipcxx or from NVIDIA's CCCL 3.0 or 3.1. Neither was found, "
    "the one that was found lacks the header, or this part of it needs NVIDIA's GPUs or runtime, as "
    "cuda::stream_ref and much of cuda::ptx do.",
)
PORT_IT = "Write this part for AMD under #ifdef __HIP_PLATFORM_AMD__."
UPGRADE_LIBCUDACXX = "CCCL 3.1 has the most headers. Run `pip install --upgrade 'nvidia-cuda-cccl<13.2'`."
NO_TEXTURES = Code(
    "no-textures",
    ERROR,
    title="Textures on a GPU that has none",
    help="Read through plain pointers, or build this target for other architectures.",
    explanation="gfx940 to gfx950 (MI300 and later) have no texture units. This is an error where such an "
    "architecture is chosen, and a warning where the architectures are unknown. It is reported once a file.",
)
LANE_ASSUMPTION = Code(
    "lane-assumption",
    WARNING,
    title="Arithmetic that assumes 32 lanes",
    help="Compute with warpSize, or build with WARP_SIZE 32.",
    explanation="Under WARP_SIZE NATIVE a warp may have 64 lanes. Lane and warp numbers that come from "
    "`& 31`, `>> 5` or a literal 32 then disagree with what the warp functions do.",
)
NARROW_BALLOT = Code(
    "narrow-ballot",
    ERROR,
    title="A ballot kept in 32 bits",
    help="Keep the mask in 64 bits and count it with __popcll, or build with WARP_SIZE 32.",
    explanation="Under WARP_SIZE NATIVE a mask has a bit for each of up to 64 lanes. "
    "A 32-bit variable or function drops half of the votes.",
    wrong_answer=True,
)
RUNTIME_SOURCE = Code(
    "runtime-source",
    WARNING,
    title="CUDA source or PTX inside a string",
    help="Keep a HIP form of the text under #ifdef __HIP_PLATFORM_AMD__, or rewrite it with [[replace]].",
    explanation="Strings are never translated. Source that is compiled at run time gets neither new names "
    "nor 32-lane warps, and PTX and cubin files cannot be loaded at all.",
)
RUNTIME_LOOKUP = Code(
    "runtime-lookup",
    WARNING,
    title="A CUDA library or symbol named in a string",
    help="Name ROCm's library or symbol under #ifdef __HIP_PLATFORM_AMD__, or rewrite it with [[replace]].",
    explanation="Strings are never translated, so dlopen and dlsym look for NVIDIA's names at run time.",
)
SWALLOWED_LINE = Code(
    "swallowed-line",
    WARNING,
    title="A comment that swallows the next line",
    help="End the comment with another character, or save the file as UTF-8.",
    explanation="In Shift-JIS and GBK some characters end in the byte of a backslash. The compiler reads "
    "UTF-8, so at the end of a // comment that byte makes the next line a part of the comment.",
)
