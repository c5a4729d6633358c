"""What nvcc does unasked holds here too, and its options reach clang in a form that clang has."""

import re
import shlex

import pytest
from compile_commands import command_for
from nvidia_toolkit import WHEELS
from support import ROCM_ROOT, Project, cli, cmake_lists, one_line, run

from hipify_cmake.dropin import nvcc_flags, nvcc_options
from hipify_cmake.toolchain.compiler import find_compiler, refuses

KERNELS = """
__global__ void __launch_bounds__(64, 8) many_registers(float* x) {
  float v[96];
#pragma unroll
  for (int i = 0; i < 96; ++i) v[i] = x[i * 64 + threadIdx.x];
  for (int round = 0; round < x[0]; ++round)
#pragma unroll
    for (int i = 0; i < 96; ++i) v[i] = v[i] * v[(i + 7) % 96] + 1;
#pragma unroll
  for (int i = 0; i < 96; ++i) x[i * 64 + threadIdx.x] = v[i];
}
__global__ void add(float* sum) { atomicAdd(sum, threadIdx.x); }
__global__ void count(int* x) { *x = __syncthreads_count(x[threadIdx.x]); }
"""
TARGETS = """
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
foreach(name IN ITEMS plain of_nvcc for_cuda debug for_hip)
  hipify_add_library(${name} OBJECT SOURCES k.cu)
endforeach()
target_compile_options(of_nvcc PRIVATE -O0)
target_compile_options(for_cuda PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-O1>)
target_compile_options(debug PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-G>)
target_compile_options(for_hip PRIVATE $<$<COMPILE_LANGUAGE:HIP>:-O0>)
"""
# Clang has these under the same names.
SHARED_WITH_CLANG = {
    "-E",
    "-M",
    "-MM",
    "-MD",
    "-MMD",
    "-MF",
    "-MT",
    "-MP",
    "-c",
    "-o",
    "-g",
    "-pg",
    "-r",
    "-v",
}
SHARED_WITH_CLANG |= {"-w", "-shared", "-m64", "-Wconversion"}
# The stand-in nvcc answers these, and compiles nothing.
QUESTIONS = {"--help", "-h", "--version", "-V", "--list-gpu-arch", "-arch-ls", "--list-gpu-code", "-code-ls"}


@pytest.fixture(scope="module")
def targets(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("defaults"), None, cmake_lists(TARGETS) | {"k.cu": KERNELS})
    made.configure()
    return made


def levels(made, target):
    """The last -O that clang's driver gives to the device's compilation, and to the host's."""
    made.build("--target", f"{target}_hipify")
    jobs = run(*command_for(made.binary, target, "k.cu"), "-c", "-###").stderr.splitlines()
    device, host = (
        [word for word in shlex.split(job) if word.startswith("-O")] for job in jobs if '"-cc1"' in job
    )
    return "".join(device[-1:]), "".join(host[-1:])


def assembly(made, target, *flags):
    made.build("--target", f"{target}_hipify")
    return run(*command_for(made.binary, target, "k.cu"), "--cuda-device-only", "-S", "-o-", *flags).stdout


@pytest.mark.rocm
def test_only_a_level_for_hip_or_device_debugging_lowers_the_devices_level(targets):
    expected = {
        "plain": ("-O3", ""),
        "of_nvcc": ("-O3", "-O0"),
        "for_cuda": ("-O3", "-O1"),
        "debug": ("-O1", ""),
        "for_hip": ("-O0", "-O0"),
    }
    assert {target: levels(targets, target) for target in expected} == expected


@pytest.mark.rocm(7)
@pytest.mark.parametrize(
    ("options", "level"),
    [
        (["-DCMAKE_BUILD_TYPE=MinSizeRel"], "-O3"),
        (["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CUDA_FLAGS_DEBUG=-g -O0"], "-O3"),
        (["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_HIP_FLAGS_DEBUG=-g -O1"], "-O1"),
        (["-DCMAKE_HIP_FLAGS=-O2"], "-O2"),
    ],
)
def test_the_levels_of_cmakes_variables(project, options, level):
    made = project(None, cmake_lists(TARGETS) | {"k.cu": KERNELS})
    made.configure(*options)
    assert levels(made, "plain")[0] == level


@pytest.mark.rocm(7)
def test_device_debugging_compiles_where_no_optimisation_would_not(targets):
    assert "s_endpgm" in assembly(targets, "debug", "--no-offload-arch=all", "--offload-arch=gfx1100")


@pytest.mark.rocm
def test_a_number_of_blocks_causes_no_spill_as_a_number_of_waves_would(targets):
    def scratch(*flags):
        return int(re.search(r"ScratchSize: (\d+)", assembly(targets, "plain", *flags))[1])

    assert scratch() == 0
    targets.write(
        {"as_hip.h": "#undef HIPIFY_LAUNCH_BOUNDS\n#define HIPIFY_LAUNCH_BOUNDS __launch_bounds__\n"}
    )
    assert scratch("-include", targets.source / "as_hip.h") > 0


@pytest.mark.rocm(6, 7)
def test_the_hardwares_float_atomics_are_used_only_on_request(targets, project):
    fast = project(None, cmake_lists(TARGETS) | {"k.cu": KERNELS})
    fast.configure("-DHIPIFY_FAST_ATOMICS=ON")
    assert ["global_atomic_add_f32" in assembly(made, "plain") for made in (targets, fast)] == [False, True]


@pytest.mark.rocm(5, 7)
def test_host_flags_that_only_gcc_has_are_dropped_with_a_message(project):
    foreign = [
        "-fno-ipa-sra",
        "-finline-limit=9",
        "-mno-avx256-split-unaligned-load",
        "-fsanitize=bounds-strict",
    ]
    body = f"""hipify_add_library(k OBJECT SOURCES k.cu)
        target_compile_options(k PRIVATE {foreign[0]} -Xcompiler={",".join(foreign[1:])},-fno-rtti,-mavx2)"""
    source = "#if !__HIP_DEVICE_COMPILE__ && (defined(__GXX_RTTI) || !defined(__AVX2__))\n#error\n#endif\n"
    made = project(None, cmake_lists(body) | {"k.cu": source})
    output = made.configure("-DCMAKE_HIP_FLAGS=-Werror").stdout
    assert [flag for flag in foreign if f"dropped {flag} (in k): it is for GCC" not in output] == []
    made.build()


def test_every_option_that_nvcc_lists_is_translated_or_dropped():
    listed = re.findall(r"(?m)^(--[\w-]+).*\((-[\w-]+)\)", run(WHEELS / "bin/nvcc", "--help").stdout)
    names = {name for pair in listed for name in pair}
    assert len(names) > 200
    assert {name for name in names if not nvcc_flags.is_option(name)} <= SHARED_WITH_CLANG | QUESTIONS


@pytest.mark.rocm
def test_clang_has_all_that_nvccs_options_become():
    compiler = find_compiler(ROCM_ROOT)
    texts = [
        *nvcc_options.SWITCHES.values(),
        *(t for each in nvcc_options.CHOICES.values() for t in each.values()),
    ]
    assert not refuses(compiler, *" ".join(dict.fromkeys(texts)).replace("-###", "").split())
    assert refuses(compiler, "--expt-relaxed-constexpr")


@pytest.mark.rocm(7)
@pytest.mark.parametrize(
    "test",
    [
        "enable_language(CUDA)\nif(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12.9)\n"
        "message(FATAL_ERROR old)\nendif()",
        "find_package(CUDAToolkit)\nif(CUDAToolkit_VERSION_MINOR LESS 9)\nmessage(FATAL_ERROR old)\nendif()",
        "find_package(CUDAToolkit 12.9 EXACT REQUIRED)",
    ],
)
def test_a_project_that_refuses_the_version_of_cuda_is_told_the_remedy(project, test):
    made = project(
        None, {"CMakeLists.txt": f"cmake_minimum_required(VERSION 3.25)\nproject(p CXX)\n{test}\n"}
    )
    configure = ("configure", "-S", made.source, "-B", made.binary)
    assert "-DHIPIFY_CUDA_VERSION=12090" in one_line(cli(*configure, ok=False).output)
    cli(*configure, "-DHIPIFY_CUDA_VERSION=12090")
