"""`check` follows each unit's directives: which findings count, and which files they block."""

import json

import pytest
from support import cli, write

from hipify_cmake.cli import main

BAD = "void f() { cudaCtxResetPersistingL2Cache(); }\n"


@pytest.fixture
def check(tmp_path, capsys):
    def report(files, *options):
        main(["check", str(write(tmp_path, files)), "--format=json", *options])
        return json.loads(capsys.readouterr().out)

    return report


def severities(report):
    return [each["severity"] for each in report["findings"] if each["code"] == "no-twin"]


@pytest.mark.parametrize(
    ("opening", "severity"),
    [
        ("#ifndef FAST", "error"),
        ("#ifdef FAST", None),
        ("#if LEVEL > 1\n#elif !defined(USE_ROCM)", "error"),
        ("#include <vector>\n#include <stdio.h>\n#include <cuda_runtime.h>\n#ifndef FAST", "error"),
        ("#include <thrust/sort.h>\n#include <sys/time.h>\n#ifdef _DEBUG", None),
        ('#include "settings.h"\n#if HAS_CACHE', "error"),
        ('#include "settings.h"\n#if AT_LEAST(2, 1)', "error"),
        ('#include "settings.h"\n#if AT_LEAST(3, 0)', None),
        ('#include "settings.h"\n#undef HAS_CACHE\n#if HAS_CACHE', None),
        ('#ifdef FAST\n#include "settings.h"\n#endif\n#if HAS_CACHE', None),
        ('#if __has_include("settings.h")', "error"),
        ('#include "generated.h"\n#ifdef FAST', "warning"),
        ("#include <some/package.hpp>\n#ifndef FAST", "warning"),
        ("#include CONFIGURATION\n#ifndef FAST", "warning"),
        ('#ifdef _WIN32\n#include "windows.h"\n#endif\n#ifndef FAST', "error"),
        ("#include <math.h>\n#ifdef M_PI", "warning"),
        ("#ifdef __AVX2__\n#define WIDE\n#endif\n#ifdef WIDE", "warning"),
        ("#include <cuda_runtime.h>\n#ifdef cudaStreamNonBlocking", "warning"),
        ("#define A B\n#define B A\n#if A", "warning"),
        ('#include "settings.h"\n#if HAS(CACHE)', "error"),
        ('#include "settings.h"\n#define PART CACHE\n#if HAS(PART)', "error"),
        ('#include "settings.h"\n#if HAS(TEXTURES)', None),
        ('#include "settings.h"\n#if HAS(__AVX2__)', "warning"),
        ('#define FILE "settings.h"\n#include FILE\n#if HAS_CACHE && !FAST', "error"),
        ("#define TEXT(x) #x\n#include TEXT(settings.h)\n#if !HAS_CACHE", None),
        ('#define A\n#pragma push_macro("A")\n#undef A\n#pragma pop_macro("A")\n#ifndef A', None),
        ("#if __cplusplus < 201103L", None),
    ],
)
def test_a_macro_that_nothing_defines_is_undefined(check, opening, severity):
    settings = """#pragma once
    #define RELEASE (2 * 100 + 5)
    #define AT_LEAST(major, minor) (RELEASE >= major * 100 + minor)
    #define HAS_CACHE defined(__CUDACC__)
    #define JOIN(a, b) a ## b
    #define HAS(part) JOIN(HAS_, part)
    """
    report = check({"a.cu": f"{opening}\n{BAD}#endif\n", "settings.h": settings})
    assert severities(report) == [severity] * bool(severity)


def test_options_have_their_text_and_the_standard_its_number(check):
    files = {"a.cu": f"#define FAST 2\n#if MODE == FAST && __cplusplus > 201703L\n{BAD}#endif\n"}
    assert severities(check(files, "-DMODE=FAST", "--std=20")) == ["error"]
    assert severities(check(files, "-DMODE=SLOW", "--std=20")) == []
    assert severities(check(files, "-DMODE=FAST")) == []


def test_only_an_error_directive_that_a_unit_surely_reaches_blocks(check):
    files = {
        "ampere.cu": "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800\n#  error needs Ampere\n#endif\n",
        "c_only.c": "#ifdef __cplusplus\n#error not C\n#endif\n",
        "detail.h": "#ifndef API_H\n#error include api.h\n#endif\n",
        "silenced.cu": "#error never mind // hipify: ignore[error-directive]\n",
        "unsure.cu": "#ifndef __AVX2__\n#error too slow\n#endif\n",
    }
    errors = [each for each in check(files)["findings"] if each["code"] == "error-directive"]
    assert [(each["path"], each["line"], each["message"]) for each in errors] == [
        ("ampere.cu", 2, "#error needs Ampere")
    ]
    assert check(files, "--cuda-arch=800")["summary"]["blocked"] == 0


def test_a_source_that_a_unit_includes_is_no_unit(check, tmp_path):
    files = {
        "all.cu": '#define WHOLE\n#include "lib/part.cu"\n',
        "lib/part.cu": f"#ifndef WHOLE\n{BAD}#endif\n",
    }
    assert [(unit["path"], unit["ready"]) for unit in check(files)["units"]] == [("all.cu", True)]
    assert 'GLOB "**" "!lib/part.cu"' in cli("check", tmp_path).stdout
    cli("translate", tmp_path, "--glob=**", "--glob=!lib/part.cu", "--exclude=out", "-o", tmp_path / "out")
    assert (tmp_path / "out/lib/part.cu").exists()


def test_a_header_blocks_only_the_units_that_compile_its_fault(check):
    files = {
        "cache.h": f"#ifndef CACHE_H\n#define CACHE_H\n#ifdef WANT_CACHE\n{BAD}#endif\n#endif\n",
        "all.h": '#include "cache.h"\n#include "all.h"\n',
        "wants.cu": '#define WANT_CACHE\n#include "all.h"\n',
        "plain.cu": '#include "all.h"\n',
        "too_late.cu": '#include "cache.h"\n#define WANT_CACHE\n#include "cache.h"\n',
    }
    report = check(files)
    assert {unit["path"]: unit["blocked_by"] for unit in report["units"] if not unit["ready"]} == {
        "wants.cu": ["cache.h"]
    }
    assert report["summary"]["blocked_files"] == ["all.h", "cache.h", "wants.cu"]


def test_a_host_unit_does_not_meet_device_code(check):
    header = '#ifdef __CUDACC__\n__device__ void f() { asm("pmevent 1;"); }\n#endif\n'
    report = check({"a.h": header, "a.cpp": '#include "a.h"\n', "b.cu": '#include "a.h"\n'})
    assert [unit["ready"] for unit in report["units"]] == [True, False]


def test_a_fault_in_a_macro_blocks_the_units_that_use_it(check):
    header = "#define RESET() cudaCtxResetPersistingL2Cache()\n#define CLEAN() RESET()\n"
    report = check({"a.h": header, "a.cu": '#include "a.h"\n', "b.cu": '#include "a.h"\nint x = CLEAN();\n'})
    assert [unit["ready"] for unit in report["units"]] == [True, False]


def test_a_header_without_includers_may_get_any_macro_of_the_tree(check):
    files = {"api.h": f"#ifdef OF_THE_TREE\n{BAD}#endif\n#ifndef OF_NOBODY\n{BAD}#endif\n"}
    assert severities(check(files | {"a.cu": "#define OF_THE_TREE\n"})) == ["warning", "error"]


def test_the_report_says_what_it_assumed_and_names_the_blocking_header(tmp_path):
    files = {
        "a.cu": '#ifndef NO_CACHE\n#include "lib/cache.h"\n#endif\n#if OTHER\n#endif\n#include <no/such.h>',
        "lib/cache.h": BAD,
    }
    report = " ".join(cli("check", write(tmp_path, files), ok=False).stdout.split())
    assert "0 of 1 unit ready" in report
    assert "lib/cache.h blocks a.cu" in report
    assert "were taken as undefined: NO_CACHE." in report
    assert "Nothing was compiled" in report
    assert "shown as a warning: no/such.h." in report
    assert "No ROCm was found, so ROCm 7.2 is assumed" in report


def test_a_pytorch_extension_gets_the_torch_profile(check):
    files = {"op.cu": f"#include <ATen/cuda/CUDAContext.h>\n#ifndef USE_ROCM\n{BAD}#endif\n"}
    chosen, refused = check(files), check(files, "--no-profile")
    assert (chosen["summary"]["profile"], chosen["findings"]) == ("torch", [])
    assert (refused["summary"]["profile"], severities(refused)) == ("", ["error"])


def test_a_projects_own_folder_named_torch_is_no_extension(check):
    assert check({"a.cu": '#include "torch/light.h"\n', "torch/light.h": ""})["summary"]["profile"] == ""


def test_a_header_is_found_in_a_folder_that_no_option_names(check):
    files = {"src/a.cu": "#include <ops/cache.h>\n", "lib/api/ops/cache.h": BAD}
    assert check(files)["units"][0]["blocked_by"] == ["lib/api/ops/cache.h"]


def test_a_folder_that_would_hide_the_systems_headers_is_not_guessed(check):
    files = {"a.cu": '#include <unistd.h>\n#include "port.h"\n', "dos/port.h": "", "dos/unistd.h": BAD}
    assert check(files)["units"][0]["ready"]
