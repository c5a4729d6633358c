"""Findings on code that compiles for AMD, and then fails or answers in another way."""

from .code import NOTE, WARNING, Code

CAPABILITY_TEST = Code(
    "capability-test",
    NOTE,
    title="A compute capability tested at run time",
    help="Check that this path suits AMD GPUs; HIPIFY_CUDA_ARCH sets the number.",
    explanation="AMD GPUs have no compute capability. Translated code reads the one that its __CUDA_ARCH__ "
    "has, so that the host never picks a kernel whose body was compiled out. For the GPU's own name, read "
    "gcnArchName under #ifdef __HIP_PLATFORM_AMD__.",
)
LARGE_GRID = Code(
    "large-grid",
    WARNING,
    title="A grid that AMD cannot launch",
    help="Launch fewer blocks, and let each loop over the rest.",
    explanation="An AMD GPU takes at most 2^32 - 1 threads along each axis of a grid, where CUDA counts "
    "blocks. Such a launch fails with a message. The finding needs sizes that are constants of the file.",
)
LARGE_SHARED_MEMORY = Code(
    "large-shared-memory",
    WARNING,
    title="More shared memory than an AMD GPU has",
    help="Choose the size by cudaDevAttrMaxSharedMemoryPerBlockOptin.",
    explanation="A block has 64 KiB of shared memory (160 KiB on gfx950), and cannot opt in to more. The "
    "request and the launch fail with a message. The finding needs a size that is a constant of the file.",
)
GEMM_TYPES = Code(
    "gemm-types",
    WARNING,
    title="A GEMM with types that ROCm lacks",
    help="Multiply into CUDA_R_32I with CUBLAS_COMPUTE_32I and convert the result, or convert the inputs.",
    explanation="ROCm multiplies int8 matrices only into int32, and has no complex int8. The call returns "
    "CUBLAS_STATUS_NOT_SUPPORTED with a message, and leaves its output as it was.",
)
LINEAR_FILTER = Code(
    "linear-filter",
    WARNING,
    title="Linear filtering on gfx90a",
    help="Use cudaFilterModePoint and interpolate in the kernel, or build for other architectures.",
    explanation="On gfx90a (MI200), HIP refuses to create a texture that interpolates a 3D array, and users "
    "report the same for 2D arrays of floats. The call then fails with a message. It is reported once a "
    "file, where that architecture is chosen or the architectures are unknown.",
)
TEXTURE_PITCH = Code(
    "texture-pitch",
    WARNING,
    title="A texture whose pitch is computed by hand",
    help="Take the pitch from cudaMallocPitch, or round it up to cudaDeviceProp::texturePitchAlignment.",
    explanation="The rows of a pitched texture must be a multiple of 256 bytes apart on AMD, and of 32 on "
    "NVIDIA. With any other pitch the texture's creation fails with a message.",
)
REGISTERED_POINTER = Code(
    "registered-pointer",
    WARNING,
    title="Registered host memory used by its host address",
    help="Give the GPU the address from cudaHostGetDevicePointer, which suits NVIDIA too.",
    explanation="An AMD GPU often sees memory from cudaHostRegister at another address than the host does, "
    "and faults on the host's. A launch exchanges the arguments that are plain pointers, which gets a note. "
    "It cannot reach a pointer in a struct, in a lambda or in memory, nor one that is given to a library.",
)
WIDE_SHIFT = Code(
    "wide-shift",
    WARNING,
    title="A shift in a macro that may reach the operand's width",
    help="Make the macro a __host__ __device__ function, or treat the full width as a case of its own.",
    explanation="A shift by the operand's width or more leaves no bit on NVIDIA, while AMD reads only the "
    "low bits of the count. Shifts in device code are translated so that they agree. This one stands in a "
    "macro that another file defines or that #if uses, and such a macro stays as written.",
)
HUGE_CONSTANT = Code(
    "huge-constant",
    WARNING,
    title="A floating-point constant that does not fit its integer",
    help="Write the integer's own limit, such as INT_MAX.",
    explanation="In device code nvcc turns such a constant into the integer's greatest or least value. For "
    "AMD's compiler the result is undefined, and the code that uses it may compute anything.",
)
