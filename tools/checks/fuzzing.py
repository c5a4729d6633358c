"""The target for atheris. Each byte of an input stands for a piece of CUDA, so that mutations reach deep."""

import sys
import time
import zlib
from collections.abc import Collection

import atheris

with atheris.instrument_imports(include=["hipify_cmake"], enable_loader_override=False):
    from hipify_cmake.mappings.table import Table
    from hipify_cmake.toolchain.rocm import Rocm
    from hipify_cmake.translate.registry import all_rules
    from hipify_cmake.translate.result import ELSEWHERE
    from hipify_cmake.translate.rules import Rules
    from hipify_cmake.translate.settings import Settings
    from hipify_cmake.translate.syntax import Syntax, call_of
    from hipify_cmake.translate.translator import Translator

    SETTINGS = (
        Settings(),
        Settings(blas="rocblas", warp_size="native", profile="torch", profile_variant="v1"),
    )
    all_rules()

WORDS = """
    /* */ // R"( )" R"x( <<< >>> << >> :: -> ## ... && || == += *= 0 32 16 x y T defined case switch default
    struct enum namespace using template typedef operator const return int unsigned float float3 uint3 void
    __global__ __device__ __shared__ asm warpSize threadIdx __ballot_sync __shfl_sync __popc atomicMax cub
    WarpReduce TempStorage thrust cuda at wmma major tex2D dlsym cudaMalloc cudaError_t CUresult cudaSuccess
    CUDA_SUCCESS cudaErrorInvalidHostPointer cudaDeviceProp cudaKernelNodeParams cudaDeviceSynchronize
    cublasSgemm cublasOperation_t CUBLAS_OP_N cudnnCreate cooperative_groups __CUDA_ARCH__ __CUDACC__
    __HIPCC__ CUDART_VERSION USE_ROCM __has_include cuda.h AT_DISPATCH_ALL_TYPES C10_WARP_SIZE libcuda.so
    class public friend extern static auto decltype typename volatile explicit __host__ HD __launch_bounds__
    if else for while do goto break new sizeof ++ f S float4 half2 dim3 blockDim array vector atomicCAS min
    __threadfence unroll cudaMemsetParams CUdeviceptr cublasContext nppiOwn () {} [] <> "C" {x} f<1>( [=](){
    namespace _Pragma("unroll") nounroll continue operator++ push_back back
    template<class·T> struct·S{ void·f(){ __device__·T·f(T·x){ S::f( operator() float4·v{ __shared__·T·x
"""
DIRECTIVES = "if ifdef ifndef elif else endif define undef include error pragma"
PIECES = [
    *(bytes([byte]) for byte in b"\t\n\r \"#$%&'()*+,-./:;<=>?[\\]{|}~!\x83\xe9\xff"),
    *(b"\\\n", b"\r\n", b"\xef\xbb\xbf", b"// hipify: off\n", b"// hipify: on\n", b"// hipify: ignore["),
    *(f"\n#{word} ".encode() for word in DIRECTIVES.split()),
    *(word.replace("·", " ").encode() + b" " * word[-1].isalnum() for word in WORDS.split()),
]
# Timing is slow, so it is done for a share of the inputs, repeated to these two sizes.
TIMED_SHARE, SMALL, LARGE = 1000, 15_000, 120_000
MOST_GROWTH = 3 * LARGE // SMALL
_ROCM = Rocm([])
TRANSLATORS = [
    Translator(each, Table(each.variants, _ROCM), Rules(), _ROCM.library_of_header) for each in SETTINGS
]


def facts_of(translator: Translator, text: bytes) -> set[bytes]:
    """What a file would tell others. Telling it to the same file reaches the code that reads facts."""
    result = translator.translate(text, "a.cuh", lambda name, quoted: (ELSEWHERE, "", ""))
    return {line.encode() for line in result.defines | result.facts if not line.endswith("\t")}


def ask_the_reader(text: bytes) -> None:
    """It must answer every question on every token, whether or not a rule asks that today."""
    syntax = Syntax(text)
    for token in syntax.find(*filter(None, syntax.vocabulary)):
        if syntax.token_at(token.start) != token or (token.partner and token.partner.text == token.text):
            raise AssertionError(f"{token} is misplaced in {text!r}")
        syntax.may_be_on_device(token)
        syntax.is_declared_at(token)
        syntax.variables.meant_by(token)
        syntax.statements.end(syntax.statements.start(token))
        if call := call_of(token):
            syntax.spaces.likely(argument.spelling for argument in call.arguments if argument)


def seconds_for(translator: Translator, text: bytes, told: Collection[bytes] = ()) -> float:
    start = time.process_time()
    result = translator.translate(text, "a.cuh", lambda name, quoted: (ELSEWHERE, "", ""), told)
    if result.data.count(b"\n") != text.count(b"\n"):
        raise AssertionError(f"the number of lines changed for {text[:2000]!r}")
    return time.process_time() - start


def test_one_input(data: bytes) -> None:
    pieces, checksum = [PIECES[byte % len(PIECES)] for byte in data], zlib.crc32(data)
    translator = TRANSLATORS[checksum % len(TRANSLATORS)]
    text = b"".join(pieces)
    ask_the_reader(text)
    seconds_for(translator, text, facts_of(translator, text))
    if pieces and checksum // 16 % TIMED_SHARE == 0:
        split = checksum // 1024 % len(pieces)
        head, unit = b"".join(pieces[:split]), b"".join(pieces[split:])
        small, large = (head + unit * (size // len(unit) + 1) for size in (SMALL, LARGE))
        # The machine's noise must not count, so a slow pair gets two more tries.
        if all(
            seconds_for(translator, large) > MOST_GROWTH * seconds_for(translator, small) + 0.1
            for _ in range(3)
        ):
            raise AssertionError(f"more than linear time for {head!r} followed by many {unit!r}")


atheris.Setup(sys.argv, test_one_input)
atheris.Fuzz()
