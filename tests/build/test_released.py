"""What was written for the first release, and what that release stored, keeps working after an upgrade."""

import json

import pytest
from released import Installation
from support import cli, cmake_lists, contents, run, write

EVERY_COMMAND = """
hipify_add_library(ops STATIC BASE_DIR lib GLOB "src/**" EXCLUDE "**/skipped.*" INCLUDE_DIRS lib/include
  OVERRIDE_DIR amd RULES rules.toml HOOKS hook.py BLAS rocblas WARP_SIZE NATIVE ENGINE builtin)
hipify_install_headers(ops DESTINATION include/ops COMPONENT dev)
hipify_add_executable(tool SOURCES tool.cu OUTPUT_DIR "${CMAKE_SOURCE_DIR}/generated" LIBRARIES hipblas)
add_library(mixed plain.cpp)
hipify_sources(mixed SOURCES part.cu)
add_library(converted converted.cu)
target_include_directories(converted PUBLIC public)
hipify_target(converted)
"""
SOURCES = {
    "lib/src/cuda/a.cu": '#include "api.h"\n#include "../../../beside/far.h"\nint a = Ruled + Hooked;\n',
    "lib/src/replaced.cu": "int replaced = 1;\n",
    "lib/src/skipped.cu": "?",
    "lib/include/api.h": "#pragma once\n#include <cublas_v2.h>\ncublasHandle_t handle();\n",
    "beside/far.h": "cudaStream_t far();\n",
    "amd/src/replaced.cu": "int replaced = 2;\n",
    "rules.toml": '[paths]\ncuda = "rocm"\n[names]\nRuled = "1"\n',
    "hook.py": "def after(text, path):\n    return text.replace('Hooked', '2')\n",
    "tool.cu": '#include "tool.h"\nint main() { return cudaSuccess; }\n',
    "tool.h": "cudaEvent_t first();\n",
    "plain.cpp": "",
    "part.cu": "cudaError_t part();\n",
    "converted.cu": "#include <shown.h>\n",
    "public/shown.h": "cudaError_t shown();\n",
}
PACKAGE = """cmake_minimum_required(VERSION 3.25)
project(package LANGUAGES CXX CUDA)
find_package(CUDAToolkit REQUIRED)
add_library(ops STATIC ops.cu)
target_include_directories(ops PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
add_executable(app main.cpp)
target_link_libraries(app PRIVATE ops CUDA::cudart)
install(TARGETS ops EXPORT ops)
install(EXPORT ops DESTINATION lib/cmake/ops)
install(DIRECTORY include/ DESTINATION include)
"""
API = "#pragma once\n#include <cuda_runtime_api.h>\nconstexpr int value = %d + cudaSuccess;\nint of_ops();\n"
PROGRAM = {
    "include/api.h": API % 1,
    "ops.cu": "#include <api.h>\n__global__ void k() { __syncwarp(); }\nint of_ops() { return value; }\n",
    "main.cpp": '#include <stdio.h>\n#include "api.h"\nint main() { printf("%d,%d", value, of_ops()); }\n',
}


@pytest.fixture
def installed(tmp_path):
    return Installation(tmp_path / "installed")


def twins(made):
    """Without the release's stamps for single units, which were no sources."""
    return {name: data for name, data in contents(made.binary / "amdgpu").items() if b"#line" in data}


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_a_build_folder_of_every_released_command_goes_on(project, installed, generator):
    made = project(None, cmake_lists(EVERY_COMMAND) | SOURCES)
    made.configure(
        "-DHIPIFY_PLATFORM=none", f"-DCMAKE_MODULE_PATH={installed.folder}/cmake", generator=generator
    )
    made.build()
    before = twins(made)
    installed.upgrade()
    made.write({"tool.cu": "int main() { return cudaErrorNotReady; }\n", "generated/notes.txt": "mine"})
    made.build()
    after = twins(made)
    assert after.keys() == before.keys()
    assert b"rocblas_handle handle" in after["ops/include/api.h"]
    assert b"int a = 1 + 2;" in after["ops/src/rocm/a.cu"]
    assert b"replaced = 2" in after["ops/src/replaced.cu"]
    published = contents(made.source / "generated")
    assert published.keys() == {"tool.cu", "notes.txt"}
    assert b"hipErrorNotReady" in published["tool.cu"]
    assert "Translating" not in made.build().stdout


@pytest.mark.rocm(6)
@pytest.mark.parametrize("first", ["build", "install"])
def test_a_build_folder_of_the_drop_in_goes_on(project, installed, tmp_path, first):
    made = project(None, {"CMakeLists.txt": PACKAGE} | PROGRAM)
    installed.cli("configure", "-S", made.source, "-B", made.binary, "-G", "Ninja")
    made.build()
    installed.upgrade()
    if first == "build":
        made.write({"include/api.h": API % 2})
        made.build()
        assert run(made.binary / "app").stdout == "2,2"
    run("cmake", "--install", made.binary, "--prefix", tmp_path / "prefix")
    assert "hipSuccess" in (tmp_path / "prefix/include/api.h").read_text()
    assert list(tmp_path.glob("prefix/include/hipify-cmake-*/overlay/hip/hip_runtime.h"))


def test_a_released_tree_is_brought_up_to_date_in_its_layout(installed, tmp_path):
    ways = '#include <api.h>\n#include "src/cuda/b.h"\n#include <far.h>\n#define API "api.h"\n#include API\n'
    files = {"lib/src/gone.cu": "", "lib/src/ways.cu": ways, "lib/src/cuda/b.h": ""}
    source, out = write(tmp_path / "source", SOURCES | files), tmp_path / "out"
    arguments = (
        "translate",
        source / "lib",
        "-o",
        out,
        "--rules",
        source / "rules.toml",
        f"-I{source}/beside",
    )
    installed.cli(*arguments)
    before = contents(write(out, {"notes.txt": "mine"}))
    installed.upgrade()
    (source / "lib/src/gone.cu").unlink()
    installed.cli(*arguments)
    assert contents(out).keys() == before.keys() - {"src/gone.cu"}
    assert contents(out) == {name: data for name, data in before.items() if name != "src/gone.cu"}
    assert json.loads((out / ".hipify-manifest.json").read_text())["format_version"] == 1


def test_a_host_unit_without_a_header_of_hip_still_needs_no_flag(tmp_path):
    header = """#ifdef __CUDACC__
#define BOTH __host__ __device__
#else
#define BOTH
#endif
BOTH inline unsigned bit(int n) { return 1u << n; }
"""
    files = {"bits.h": header, "main.cpp": '#include "bits.h"\nint main() { return bit(3) != 8; }\n'}
    source, out = write(tmp_path / "source", files), tmp_path / "out"
    for count in (3, 4):  # The second run must know the first one's file for its own.
        write(source, {"bits.h": header + f"// {count}\n"})
        cli("translate", source, "-o", out)
    run("c++", out / "main.cpp", "-o", tmp_path / "app")
    run(tmp_path / "app")


@pytest.mark.rocm(6, 7)
def test_a_script_compiles_the_tree_with_the_released_flags(installed, tmp_path):
    source, out = write(tmp_path / "source", PROGRAM), tmp_path / "out"
    installed.cli("translate", source, "-o", out, "-I", source / "include")
    installed.upgrade()
    installed.cli("translate", source, "-o", out, "-I", source / "include")
    headers = installed.folder / "hipify_cmake/include"
    flags = ("-I", headers / "overlay", "-isystem", headers, "-include", "hip/hip_runtime.h")
    run(
        "hipcc",
        "--offload-arch=gfx90a",
        *flags,
        f"-I{out}/include",
        "-c",
        out / "ops.cu",
        "-o",
        tmp_path / "ops.o",
    )
