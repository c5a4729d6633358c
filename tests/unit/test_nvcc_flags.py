"""nvcc's flags become clang's, also inside generator expressions."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hipify_cmake.dropin import genex, nvcc_flags
from hipify_cmake.dropin.cuda_libraries import library_named
from hipify_cmake.dropin.settings import Settings


def translated(command):
    flags = list(nvcc_flags.translate(shlex.split(command)))
    return " ".join(w for flag in flags for w in flag.words), [
        name for flag in flags for name in flag.dropped
    ]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("-g -DA=1,2 -Wall -std=c++17 -Werror=switch -march=native", None),
        ("-ffast-math -Ofast", "-Xarch_host -ffast-math -Xarch_host -O3 -Xarch_host -ffast-math"),
        ("--std c++14 -D A,B -isystem=/x --pre-include a.h", "-std=c++14 -DA -DB -isystem /x -include a.h"),
        ("-Xcompiler -Wall,-fPIC -Xcompiler='-g -pthread'", "-Wall -fPIC -g -pthread"),
        ("--compiler-options=-mavx2,-ffast-math", "-Xarch_host -mavx2 -Xarch_host -ffast-math"),
        ("-rdc true --relocatable-device-code=false -dc", "-fgpu-rdc -fno-gpu-rdc -fgpu-rdc"),
        ("-std=c++11 -Xcompiler -std=gnu++11", "-std=c++14 -std=gnu++14"),
        ("-O0 --optimize 2 -Xcompiler -Os", "-Xarch_host -O0 -Xarch_host -O2 -Xarch_host -Os"),
        ("-G -dopt on", "-g -D__CUDACC_DEBUG__"),
        ("--generate-dependencies --dependency-output a.d --output-file=a.o", "-M -MF a.d -o a.o"),
        ("--fmad=false -fmad=true", "-Xarch_device -ffp-contract=off"),
        ("-lineinfo -x cu", "-Xarch_device -gline-tables-only"),
        ("-U__CUDA_NO_HALF_OPERATORS__", "-U__CUDA_NO_HALF_OPERATORS__ -U__HIP_NO_HALF_OPERATORS__"),
    ],
)
def test_translation(command, expected):
    assert translated(command) == (expected or command, [])


def test_fast_math_keeps_nan_and_leaves_the_host_alone():
    words = translated("--use_fast_math")[0].split()
    assert "-fgpu-flush-denormals-to-zero" in words
    assert "-ffast-math" not in words


def test_what_means_nothing_on_amd_is_dropped_by_name():
    command = "-gencode arch=compute_80,code=sm_80 -Xcudafe --x -Xptxas -O3,-v -Werror all-warnings -t4 -DA"
    assert translated(command) == (
        "-Rpass-analysis=kernel-resource-usage -DA",
        ["-gencode=arch=compute_80,code=sm_80", "-Xcudafe=--x", "-Xptxas=-O3", "-Werror=all-warnings", "-t4"],
    )


def test_options_that_may_be_for_clang_keep_their_meaning():
    words = ["-ffast-math", "-Werror", "-munsafe-fp-atomics"]
    assert [flag.words for flag in nvcc_flags.translate(words, may_be_for_clang=True)] == [[w] for w in words]


def options_for(language, value, config="Release"):
    facts = {"COMPILE_LANGUAGE": language, "CONFIG": config, "CUDA_COMPILER_ID": "NVIDIA"}
    items = genex.items(Settings("x", {}, 12040).options(value))
    assert None not in [item.truth(facts) for item in items]
    return " ".join(item.text.removeprefix("SHELL:") for item in items if item.truth(facts))


@pytest.mark.parametrize(
    ("value", "for_hip", "for_cxx"),
    [
        ("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler;-Wall;-DA>", "-Wall -DA", ""),
        ("-Xcompiler=-Wall;-O2", "-Wall -Xarch_host -O2", "-Xcompiler=-Wall -O2"),
        ("$<$<NOT:$<COMPILE_LANGUAGE:CUDA>>:-Wall>", "", "-Wall"),
        ("$<IF:$<COMPILE_LANGUAGE:CUDA>,-dc,-Wall>", "-fgpu-rdc", "-Wall"),
        (
            "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-dc>;$<$<COMPILE_LANG_AND_ID:CUDA,Clang>:-x>",
            "-fgpu-rdc",
            "",
        ),
        ("$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-arch sm_70 -DA>", "-DA", ""),
        ("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler -Wall>", "-Wall", ""),
        ("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=$<JOIN:-Wall;-Wextra,$<COMMA>>>", "-Wall -Wextra", ""),
        ("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall$<$<CONFIG:Debug>:,-g>>", "-Wall", ""),
        ("$<$<STREQUAL:$<COMPILE_LANGUAGE>,CUDA>:-dc>", "-fgpu-rdc", ""),
        ("$<$<COMPILE_LANGUAGE:CUDA>:-DA=1$<ANGLE-R>0;-dc>", "-DA=1>0 -fgpu-rdc", ""),
        ("$<$<COMPILE_LANGUAGE:HIP>:-Xarch_device;-G>", "-Xarch_device -G", ""),
    ],
)
def test_each_language_gets_its_own_options(value, for_hip, for_cxx):
    assert (options_for("HIP", value), options_for("CXX", value)) == (for_hip, for_cxx)


def test_a_configuration_keeps_its_options_to_itself():
    value = "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<CONFIG:Debug>>:-G>"
    assert (options_for("HIP", value, "Debug"), options_for("HIP", value)) == (
        "-g -D__CUDACC_DEBUG__ -Xarch_device -O1",
        "",
    )


@given(st.lists(st.sampled_from(["$<", ">", ":", ",", ";", "1", "0", "IF", "BOOL", "a", "BUILD_INTERFACE"])))
def test_parsing_loses_nothing(pieces):
    source = "".join(pieces)
    assert genex.text(genex.parse(source)) == source
    assert all(item.text for item in genex.items(source) if "$<" not in source)


@pytest.mark.parametrize(
    ("link", "library"),
    [
        ("CUDA::cublas_static", "cublas"),
        ("CUDA::cuda_driver", "cuda"),
        ("-lcudart", "cudart"),
        ("/usr/lib/libcudnn.so.9", "cudnn"),
        ("NCCL::NCCL", "nccl"),
        ("/x/libnppc_static.a", "nppc"),
        ("cuda_helpers", None),
        ("mine::cublas", None),
        ("curl", None),
    ],
)
def test_links_are_known_by_any_of_their_names(link, library):
    assert library_named(link) == library
