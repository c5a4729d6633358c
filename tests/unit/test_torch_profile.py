"""What PROFILE torch changes and reports, for both generations of PyTorch."""

import json

import pytest
from respelling import findings, translated
from support import cli, write
from torch_folders import make_torch

V1 = {"profile": "torch", "profile_variant": "v1"}
V2 = {"profile": "torch", "profile_variant": "v2"}
both = pytest.mark.parametrize("profile", [V1, V2], ids=["v1", "v2"])


def codes(text, **choices):
    return [code for code, _, _ in findings(text, **choices)]


@pytest.mark.parametrize(
    ("cuda", "masquerading"),
    [
        ("at::cuda::CUDAGuard g(d);", "at::hip::HIPGuardMasqueradingAsCUDA g(d);"),
        ("c10::cuda::OptionalCUDAGuard g;", "c10::hip::OptionalHIPGuardMasqueradingAsCUDA g;"),
        ("::at::cuda::getCurrentCUDAStream()", "::at::hip::getCurrentHIPStreamMasqueradingAsCUDA()"),
        ("at::cuda::\n  getCurrentCUDAStream()", "at::hip::getCurrentHIPStreamMasqueradingAsCUDA\n()"),
        (
            "using namespace c10::cuda; CUDAStream s;",
            "using namespace c10::hip; HIPStreamMasqueradingAsCUDA s;",
        ),
        (
            "namespace c10 { int d = cuda::current_device(); }",
            "namespace c10 { int d = hip::current_device(); }",
        ),
        ("c10::cuda::CUDACachingAllocator::get()", "c10::hip::HIPCachingAllocatorMasqueradingAsCUDA::get()"),
        ("c10::cuda::CUDACachingAllocator::emptyCache()", "c10::hip::HIPCachingAllocator::emptyCache()"),
        ("C10_CUDA_KERNEL_LAUNCH_CHECK();", "C10_HIP_KERNEL_LAUNCH_CHECK();"),
        ("#ifdef USE_ROCM\nCUDAGuard g;\n#endif", "#ifdef USE_ROCM\nHIPGuardMasqueradingAsCUDA g;\n#endif"),
    ],
)
def test_only_the_first_generation_renames(cuda, masquerading):
    assert translated(cuda, **V1) == masquerading
    assert translated(cuda, **V2) == cuda
    assert translated(cuda) == cuda


@both
@pytest.mark.parametrize(
    "text",
    [
        "x.is_cuda() && x.device().type() == at::kCUDA; torch::cuda::synchronize();",
        "AT_CUDA_CHECK(e); gpuAtomicAdd(p, v); at::cuda::CUDAEvent e; at::cuda::getCurrentCUDABlasHandle();",
        "TORCH_LIBRARY_IMPL(ops, CUDA, m) {}",
        "#if defined(USE_CUDA) || defined(WITH_CUDA)\n#endif",
        '// at::cuda::CUDAGuard\nputs("c10/cuda/CUDAGuard.h CUDAGuard");',
        "// #include <ATen/cuda/CUDAContext.h>",
        "throw CUDAError();",
        "#include <torch/csrc/cuda/Stream.h>\n#include <ATen/CUDAFunctions.h>",
        "// hipify: off\n#include <ATen/cuda/CUDAContext.h>\nCUDAGuard g;\n// hipify: on\n",
    ],
)
def test_what_must_stay(profile, text):
    assert translated(text, **profile) == text
    assert findings(text, **profile) == []


@pytest.mark.parametrize(
    ("cuda", "v1", "v2"),
    [
        ("ATen/cuda/CUDAContext.h", "ATen/hip/HIPContext.h", None),
        ("ATen/native/cuda/Loops.cuh", "ATen/native/hip/Loops.cuh", None),
        ("THC/THCAtomics.cuh", "THH/THHAtomics.cuh", None),
        ("c10/cuda/CUDAGuard.h", "ATen/hip/impl/HIPGuardImplMasqueradingAsCUDA.h", "c10/hip/HIPGuard.h"),
        ("c10/cuda/CUDAStream.h", "ATen/hip/impl/HIPStreamMasqueradingAsCUDA.h", "c10/hip/HIPStream.h"),
    ],
)
@pytest.mark.parametrize(
    "form",
    [
        "#include <{}>",
        '#  include "{}"',
        "#if __has_include(<{}>)\n#endif",
        "#define HEADER <{}>",
        "#ifdef USE_ROCM\n#include <{}>\n#endif",
    ],
)
def test_headers(form, cuda, v1, v2):
    assert translated(form.format(cuda), **V1) == form.format(v1)
    assert translated(form.format(cuda), **V2) == form.format(v2 or v1)


@both
def test_a_source_can_get_the_operators_of_half_back(profile):
    assert translated("#undef __CUDA_NO_HALF_OPERATORS__", **profile) == "#undef __HIP_NO_HALF_OPERATORS__"


@both
@pytest.mark.parametrize(
    ("call", "is_refused"),
    [
        ('AT_DISPATCH_FLOATING_TYPES(x.type(), "f", [&] {});', True),
        ('AT_DISPATCH_FLOATING_TYPES_AND_HALF(\n  xs.at(0).type( ), "f", [&] {});', True),
        ('AT_DISPATCH_ALL_TYPES_AND(at::kHalf, p->type(), "f", [&] {});', True),
        ('AT_DISPATCH_ALL_TYPES_AND2(at::kHalf, at::kBool, (x.type()), "f", [&] {});', True),
        ('#define RUN(x) AT_DISPATCH_ALL_TYPES(x.type(), \\\n "f", [&] {})', True),
        ('auto type = x.type();\nAT_DISPATCH_ALL_TYPES(type, "f", [&] {});', True),
        ('auto type = x.scalar_type();\nAT_DISPATCH_ALL_TYPES(type, "f", [&] {});', False),
        ('auto t = x.type();\nvoid f(ScalarType t) { AT_DISPATCH_ALL_TYPES(t, "f", [&] {}); }', False),
        ('AT_DISPATCH_FLOATING_TYPES(x.scalar_type(), "f", [&] { g(x.type(), 1); });', False),
        ('AT_DISPATCH_FLOATING_TYPES(x.type().scalarType(), "f", [&] {});', False),
        ('// AT_DISPATCH_FLOATING_TYPES(x.type(), "f", [&] {});', False),
    ],
)
def test_dispatch_on_type(profile, call, is_refused):
    output = translated(call, **profile)
    assert (output != call) == is_refused
    assert output.replace("scalar_type(", "type(").replace("type.scalarType()", "type") == call.replace(
        "scalar_type(", "type("
    )
    assert findings(call, **profile) == []


@pytest.mark.parametrize(
    "use",
    [
        "int lanes = C10_WARP_SIZE;",
        "v += WARP_SHFL_DOWN(v, 1);",
        "int lanes = at::cuda::warp_size();",
        "v = at::native::cuda_utils::WarpReduceSum(v);",
        "int lanes = at::cuda::getCurrentDeviceProperties()->warpSize;",
        "auto* p = at::cuda::getCurrentDeviceProperties(); int lanes = p->warpSize;",
    ],
)
def test_helpers_of_the_hardwares_width(use):
    assert codes(use, **V2) == ["torch-warp-width"]
    assert codes(use, **V2, warp_size="native") == []
    assert codes(use, **V2, architectures=("gfx1100",)) == []


def test_a_projects_own_warp_helper_is_translated_like_the_rest():
    assert codes("#define WARP_SHFL(v, l) __shfl_sync(~0u, v, l)\nv = WARP_SHFL(v, 0);", **V2) == []


@both
def test_what_pytorch_lacks_on_rocm(profile):
    assert codes("#include <THC/THC.h>", **profile) == ["torch-removed-header"]
    assert codes("#include <ATen/cudnn/Descriptors.h>", **profile) == ["no-twin-header"]
    assert codes("at::cuda::getCurrentCUDABlasHandle();", **profile, blas="rocblas") == ["torch-blas-handle"]


def test_a_forgotten_profile_is_reported_once():
    text = "mine::cuda::run();\nc10::cuda::CUDAGuard guard(0);\nat::cuda::getCurrentCUDAStream();\n"
    assert findings(text) == [("torch-without-profile", "warning", 2)]


def test_a_projects_own_header_and_class_under_pytorchs_names_stay(tmp_path):
    unit = '#include "ATen/cuda/CUDAMine.h"\nCUDAStream mine;\n'
    source = write(tmp_path / "source", {"a.cu": unit, "ATen/cuda/CUDAMine.h": "struct CUDAStream {};\n"})
    installed = {"HIPIFY_TORCH_DIR": str(make_torch(tmp_path, hipify="1.0.0"))}
    cli("translate", source, "-o", tmp_path / "out", "--profile", "torch", env=installed)
    assert (tmp_path / "out/a.cu").read_text().endswith(unit)


@pytest.mark.parametrize(
    ("hipify", "guard"), [("1.0.0", "HIPGuardMasqueradingAsCUDA"), ("2.0.0", "CUDAGuard")]
)
def test_translate_and_check_take_a_cpu_build(tmp_path, hipify, guard):
    source = write(tmp_path / "source", {"a.cu": "CUDAGuard g;\n#include <THC/THC.h>\n"})
    installed = {"HIPIFY_TORCH_DIR": str(make_torch(tmp_path, hip=None, hipify=hipify))}
    cli("translate", source, "-o", tmp_path / "out", "--profile", "torch", env=installed)
    assert f"{guard} g;" in (tmp_path / "out/a.cu").read_text().splitlines()
    checked = cli("check", source, "--profile", "torch", "--format", "json", env=installed, ok=False)
    assert [(f["code"], f["line"]) for f in json.loads(checked.stdout)["findings"]] == [
        ("torch-removed-header", 2)
    ]
