"""[[rename]], the names that rules may not damage, and rules that count on 64 lanes."""

import pytest
import snippets

from hipify_cmake.toolchain.rocm import Rocm
from hipify_cmake.translate.hooks import Hook
from hipify_cmake.translate.result import ELSEWHERE
from hipify_cmake.translate.rules import Rules
from hipify_cmake.translate.rules_file import read_rules
from hipify_cmake.translate.settings import Settings
from hipify_cmake.translate.translator import Translator


def rename(part="cuda", new="rocm"):
    return f'[[rename]]\npart = "{part}"\nwith = "{new}"\n'


def replace(regex, new):
    return f"[[replace]]\nregex = '{regex}'\nwith = '{new}'\n"


def hook(expression, stage="after"):
    return f"import re\ndef {stage}(text, path):\n    return {expression}\n"


def translate(text, rules_text="", hook_text="", path="a.cu", **choices):
    rules, hooks = Rules(), [Hook("h.py", hook_text.encode())] if hook_text else []
    read_rules("r.toml", rules_text, rules)
    table = snippets.translator(**choices)._table
    translator = Translator(Settings(**choices), table, rules, Rocm.library_of_header, hooks)
    return translator.translate(text.encode(), path, lambda name, quoted: (ELSEWHERE, "", ""))


def translated(*arguments, **choices):
    return translate(*arguments, **choices).data.decode()


@pytest.mark.parametrize(
    "text",
    [
        "kCudaDevice cuda CUDA_CALL CUDAAllocator to_cuda2 fp16cuda TSrcCuda CudaT_cuda",
        "namespace cuda { int f(); } int a = cuda::f() + mine::cuda::barrier;",
        "#ifndef MY_CUDA_H\n#define MY_CUDA_H\n#define OP(x) Cuda##x\n#define ARGS <CudaT>\n#endif",
        "#ifdef __HIPCC__\nint kCudaBlock = 256;\n#endif",
        "int a;\r// one\rCudaKernel b;\r",
        "\ufeffCudaKernel b;\r\n",
        "std::vector<CudaKernel> a; int b = 1'000 + cuda_count + 1'000;",
    ],
)
def test_a_part_is_renamed_in_its_own_case(text):
    expected = text.replace("cuda", "rocm").replace("Cuda", "Rocm").replace("CUDA", "ROCM")
    assert translated(text, rename()) == expected


@pytest.mark.parametrize(
    ("part", "text"),
    [
        ("cuda", "barracuda cudart_path Cudas cudaé CUDAGPU"),
        ("cuda", 'f("cuda", R"(\n cuda)"); // cuda\n/* kCuda */\n#error no cuda\n'),
        ("cuda", "#include <my/cuda.h>\n#define H <my/cuda.h>\n#if __has_include(<cuda/x>)\n#endif"),
        ("cuda", "cudaMalloc(&a, 1); cudaCtxResetPersistingL2Cache(); ncclUnhandledCudaError; CUDA_R_32F;"),
        (
            "cuda",
            "#if __CUDA_ARCH__ > 500 && CUDA_VERSION > 9000 && !defined(__CUDA_NO_HALF2_OPERATORS__)\n#endif",
        ),
        ("cuda", "int a = HIPIFY_CUDA_ARCH + _NVHPC_CUDA;"),
        ("cuda", "cuda::std::array<int, 1> a; ::cuda :: atomic<int> b; thrust::cuda::par.on(s);"),
        ("cuda", "namespace cuda { namespace std {} }"),
        ("cuda", "// hipify: off\nCudaKernel a;\n// hipify: on\n"),
        ("stream", "cudaStream_t a;\n#ifdef __HIPCC__\nhipStream_t b;\n#endif"),
        ("block", "int a = blockIdx.x; cub::BlockScan<int, 32> b;"),
        ("nccl", "ncclAllReduce(a); NCCL_MAJOR;"),
    ],
)
def test_what_is_not_the_projects_name_translates_as_without_the_rule(part, text):
    assert translated(text, rename(part)) == snippets.translated(text)


def test_pytorchs_names_stay_under_its_profile():
    text = "x.is_cuda(); at::kCUDA; c10::DeviceType::CUDA; AT_CUDA_CHECK(at::cuda::getCurrentCUDAStream());"
    choices = {"profile": "torch", "profile_variant": "v1"}
    assert translated(f"{text} add_cuda", rename(), **choices) == snippets.translated(
        f"{text} add_rocm", **choices
    )


def test_keep_and_names_win_and_replace_comes_after():
    rules = 'keep = ["CudaA"]\n[names]\nCudaB = "HipB"\nC = "CudaC"\n' + replace("RocmD", "E") + rename()
    assert translated("CudaA CudaB C CudaC CudaD", rules) == "CudaA HipB CudaC CudaC E"


def test_the_first_rule_that_fits_a_word_renames_it():
    rules = rename("CUDA", "hip") + 'files = ["k/"]\n' + rename() + rename("cudnn", "MIOpen")
    assert translated("CudaCudnn", rules, path="k/a.cu") == "HipMiopen"
    assert translated("CudaCudnn", rules) == "RocmMiopen"


def test_a_macro_of_the_build_keeps_its_name_unless_the_build_has_the_new_one():
    definitions = ("CUDA_FAST=1", "USE_CUDA", "USE_ROCM")
    assert translated("CUDA_FAST USE_CUDA", rename(), definitions=definitions) == "CUDA_FAST USE_ROCM"


def test_a_name_that_a_rewrite_copies_is_renamed_too():
    text = (
        "__global__ void k() { __shared__ CudaPair a[2]; float2 b = {cuda_x, 1}; unsigned c = a << cuda_n; }"
    )
    renamed = text.replace("Cuda", "Rocm").replace("cuda", "rocm")
    assert translated(text, rename()) == snippets.translated(renamed) != renamed


GUARDED = "#if __CUDA_ARCH__ >= 530 && CUDA_FAST\nint a = CUDA_VERSION;\n#endif\n"


@pytest.mark.parametrize(
    ("rules", "hook_text"),
    [
        (replace("CUDA", "ROCM"), ""),
        (replace(r"(\w*)CUDA(\w*)", r"\1ROCM\2"), ""),
        (replace(r"\w*CUDA\w*", "ROCM_FAST"), ""),
        (replace("HIP", "AMD") + replace("HIPIFY", "X") + replace("CUDA_", "ROCM_"), ""),
        ("", hook('text.replace("CUDA", "ROCM")')),
    ],
)
def test_a_blanket_replacement_spares_our_names(rules, hook_text):
    assert translated(GUARDED, rules, hook_text) == snippets.translated(GUARDED.replace("CUDA_F", "ROCM_F"))


def test_it_spares_our_functions_and_headers_but_not_the_users_hipify_names():
    text = "#include <nvToolsExtCuda.h>\nint a = __shfl_sync(m, b, 0) + hipify_my_sync + runtime;"
    expected = snippets.translated(text.replace("my_sync + runtime", "my_x + x"))
    assert "hipify/" in expected
    assert translated(text, replace("sync|runtime", "x")) == expected


def test_a_hook_that_also_drops_one_of_our_names_damages_none():
    dropping = hook('re.sub("int a.*", "", text).replace("CUDA", "ROCM")')
    assert translated(GUARDED, "", dropping) == "#if HIPIFY_CUDA_ARCH >= 530 && ROCM_FAST\n\n#endif\n"


@pytest.mark.parametrize(
    ("rules", "hook_text", "condition"),
    [
        (replace("HIPIFY_CUDA_ARCH", "MY_ARCH"), "", "MY_ARCH >= 530"),
        (replace("ARCH >= 530", "ARCH >= 0"), "", "HIPIFY_CUDA_ARCH >= 0"),
        (replace("#if .* &&", "#if 1 &&"), "", "1"),
        ("", hook('text.replace("HIPIFY_CUDA_A", "HIPIFY_MY_A")'), "HIPIFY_MY_ARCH >= 530"),
    ],
)
def test_a_rule_that_means_our_name_or_the_code_around_it_applies(rules, hook_text, condition):
    assert translated(GUARDED, rules, hook_text).startswith(f"#if {condition} && CUDA_FAST\n")


@pytest.mark.parametrize(
    ("text", "rules", "hook_text"),
    [
        ("constexpr int GPU_WARP_SIZE = 32;", replace("SIZE = 32", "SIZE = 64"), ""),
        ("template <int kWarp = 32> struct Sum;", replace("32", "64"), ""),
        ("#define WARP 32", replace("32", "(__AMDGCN_WAVEFRONT_SIZE)"), ""),
        ("int half = kWarpSize / 2;", '[names]\nkWarpSize = "64"', ""),
        ("enum { kLanes = WIDTH };", '[names]\nWIDTH = "64"', ""),
        ("int lane = threadIdx.x % warpSize;", 'keep = ["warpSize"]', ""),
        ("int kWarp = 32;", "", hook('text.replace("32", "64")')),
        ("int kWarp = 32;", "", hook('text.replace("32", "64")', "before")),
    ],
)
def test_a_rule_that_counts_on_64_lanes_is_reported(text, rules, hook_text):
    def reported(text, **choices):
        findings = translate(f"\n{text}", rules, hook_text, **choices).findings
        return [finding[2] for finding in findings if finding[0] == "ported-warp"]

    assert reported(text) == [2]
    assert reported(text, warp_size="native") == reported(f"{text} // hipify: ignore[ported-warp]") == []


def test_a_64_that_no_rule_wrote_is_not():
    text = "int kCudaWarpTile = 64;\nint kWarpTile = 64, block = 32;"
    assert translate(text, rename() + replace("32", "64")).findings == []
