"""Findings of the rewrites for what nvcc accepts and HIP does not."""

from .code import ERROR, NOTE, WARNING, Code

DROPPED_CASE = Code(
    "dropped-case",
    NOTE,
    title="A case label that ROCm can never reach",
    help="Nothing needs to change.",
    explanation="ROCm has no such enumerator, so no value can select the label. It is commented out, and the "
    "statements under it stay.",
)
MERGED_CASE = Code(
    "merged-case",
    WARNING,
    title="Two case labels that are one in ROCm",
    help="Check that the statements of the label that stays suit both, or tell the two apart under "
    "#ifdef __HIP_PLATFORM_AMD__.",
    explanation="Two enumerators have the same equivalent, and a switch cannot hold one value twice. "
    "One label is commented out, so its value now selects the other's statements.",
)
MERGED_OVERLOAD = Code(
    "merged-overload",
    NOTE,
    title="Overloads on both CUresult and cudaError_t",
    help="If the two must do different things, give them different names.",
    explanation="Both types are hipError_t in HIP. The overload for CUresult is given a type of its own so "
    "that it compiles, and every call reaches the one for cudaError_t.",
)
NO_SUCH_FIELD = Code(
    "no-such-field",
    ERROR,
    title="A field that ROCm's struct lacks",
    help="Guard the use with #ifndef __HIP_PLATFORM_AMD__, or upgrade ROCm if a newer release has the field.",
    explanation="The struct's HIP equivalent has no field of this name, so the use will not compile.",
)
OPENMP_RUNTIME = Code(
    "openmp-runtime",
    NOTE,
    title="OpenMP in a HIP unit",
    help="Install clang's OpenMP: libomp-N-dev for Debian's clang N. AMD's packages bring it along.",
    explanation="nvcc hands host code to the host compiler, which has its own OpenMP. clang compiles all of "
    "a HIP unit, and finds neither omp.h nor the library unless its own OpenMP is installed.",
)
PORTED_WARP = Code(
    "ported-warp",
    WARNING,
    title="A branch for HIP, an override or a rule that counts on the hardware's warp",
    help="Build with WARP_SIZE NATIVE, or remove this port and let the CUDA code serve for both.",
    explanation="A branch for HIP, an override and what a rule writes stay as they are, while the warp "
    "functions around them get 32 lanes. A loop that takes its width of 64 from there then shuffles beyond "
    "its warp, and gives a wrong answer.",
)
ADDRESS_ARITHMETIC = Code(
    "address-arithmetic",
    ERROR,
    title="Arithmetic on a CUdeviceptr",
    help="Compute in an integer, which suits both vendors: (CUdeviceptr)((uintptr_t)address + bytes).",
    explanation="CUdeviceptr is an integer, and its equivalent hipDeviceptr_t is a void pointer. A sum "
    "or a difference counts bytes, as in CUDA, where the file shows that its operand is one. No other "
    "operator compiles.",
)
SPIN_LOCK = Code(
    "spin-lock",
    WARNING,
    title="A loop that waits for another thread",
    help="For a lock, do the guarded work and the release with atomicExch inside the loop, and leave by the "
    "loop's condition, without break. For a flag, wait at __syncthreads(). "
    "If the other thread is never in the same wavefront, silence this finding.",
    explanation="Since Volta, the lanes of a warp make progress by themselves, as warps always did. An AMD "
    "wavefront runs in lockstep, and may hold two warps: the lane that could end the wait stands at the "
    "loop's end until the waiting lanes get there.",
)
