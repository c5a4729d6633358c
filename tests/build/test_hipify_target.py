"""hipify_target converts a target that was written for CUDA."""

import pytest
from support import ROCM_MAJOR, Project, cmake_lists, contents, one_line, run


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    made = Project(tmp_path_factory.mktemp("with space"), "converted")
    made.configure(generator="Unix Makefiles" if ROCM_MAJOR == 7 else "Ninja")
    made.build()
    return made


@pytest.mark.rocm
def test_what_is_added_after_the_call_counts(built):
    assert run(built.binary / "app").stdout == "made 7, vendor 10\n"
    assert b"_Z7measurev.kd" in (built.binary / "app").read_bytes()


@pytest.mark.rocm(7)
def test_a_header_behind_a_precompiled_one_is_watched(built):
    built.write({"tools/offset.h": "#pragma once\nconstexpr int offset = 5 + cudaSuccess;\n"})
    built.build()
    assert run(built.binary / "app").stdout == "made 7, vendor 15\n"
    assert "Building" not in built.build().stdout


@pytest.mark.rocm
def test_the_public_headers_are_installed_translated(built, tmp_path):
    run("cmake", "--install", built.binary, "--prefix", tmp_path)
    files = contents(tmp_path / "include")
    assert [name for name in sorted(files) if "hipify" not in name] == ["geometry/area.h", "side.h"]
    assert b"hipError_t made" in files["geometry/area.h"]
    assert b"#line" not in files["geometry/area.h"]
    assert b"SIDE 100" in files["side.h"]


@pytest.mark.rocm(5)
def test_cuda_may_be_enabled_and_found_after_the_module(project):
    body = """
        enable_language(CUDA)
        find_package(CUDAToolkit REQUIRED)
        add_library(headers INTERFACE)
        target_include_directories(headers INTERFACE include)
        target_link_libraries(headers INTERFACE CUDA::cublas CUDA::nvml)
        add_executable(x x.cpp)
        target_link_libraries(x headers)
        add_library(ptx OBJECT k.cu)
        set_target_properties(ptx PROPERTIES CUDA_PTX_COMPILATION ON)
        hipify_target(headers)
        if(WITH_CALL)
          hipify_target(ptx)
        endif()
    """
    files = {
        "include/h.h": "#include <cublas_v2.h>\ninline int h() { return cublasDestroy(0); }\n",
        "x.cpp": "#include <h.h>\nint main(int count, char**) { return count > 1 && h(); }\n",
        "k.cu": "",
    }
    made = project(None, cmake_lists(body) | files)
    assert "Call hipify_target(ptx)" in one_line(made.configure(ok=False).output)
    assert "dropped the link to nvml" in made.configure("-DWITH_CALL=ON").stdout
    made.build("--target", "x")
    run(made.binary / "x")
    assert "CUDA_PTX_COMPILATION makes a file" in made.build("--target", "ptx", ok=False).output


def test_mistakes_are_named(project):
    made = project(None, {"a.cu": "", "sub/CMakeLists.txt": ""})
    made.write({"sub/CMakeLists.txt": "add_custom_command(OUTPUT g.cu COMMAND x)\nadd_library(g g.cu)\n"})
    for body, words in (
        ("hipify_target(nobody)", "there is no target 'nobody'"),
        ("add_library(x a.cu)\nhipify_target(x RULE r.toml)", "Did you mean 'RULES'?"),
        ("add_library(x a.cu)\nhipify_install_headers(x)", "x has no translated sources"),
        ("add_subdirectory(sub)\nhipify_target(g)", "Call hipify_target(g) in"),
        ('add_library(x a.cu)\nhipify_target(x)\nset(CMAKE_CUDA_FLAGS "-DA=\'b")', "cannot read the options"),
    ):
        made.write(cmake_lists(body))
        assert words in one_line(made.configure("-DHIPIFY_PLATFORM=none", ok=False).output)


def test_sources_may_stand_in_conditions(project):
    body = """hipify_add_library(x SOURCES
        "$<$<BOOL:ON>:a.cu;b.cu>" $<IF:$<CONFIG:Debug>,c.cu,d.cu> $<$<BOOL:OFF>:missing.cu>)"""
    made = project(None, cmake_lists(body) | dict.fromkeys(["a.cu", "b.cu", "c.cu", "d.cu"], ""))
    made.configure("-DHIPIFY_PLATFORM=none")
    database = (made.binary / "compile_commands.json").read_text()
    assert [name for name in "abcd" if f"amdgpu/x/{name}.cu" in database] == ["a", "b", "d"]


@pytest.mark.rocm(7)
def test_the_commands_work_outside_the_folder_that_included_the_module(project):
    top = """
        cmake_minimum_required(VERSION 3.25)
        project(test LANGUAGES CXX)
        add_subdirectory(early)
        add_executable(app)
        add_subdirectory(with_module)
        add_subdirectory(sibling)
    """
    files = {
        "CMakeLists.txt": top,
        "early/CMakeLists.txt": "add_library(early ../plain.cpp)",
        "with_module/CMakeLists.txt": "include(HipifyTargets)\nhipify_sources(${TO} SOURCES a.cu)",
        "with_module/a.cu": "static_assert(__cplusplus == 201703L);\nint main() { return cudaSuccess; }\n",
        "sibling/CMakeLists.txt": "hipify_add_library(b SOURCES b.cu)\n"
        "target_compile_features(b PRIVATE cxx_std_20)\n"
        "target_compile_options(b PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-DWANTED=202002L>)\n"
        "target_link_libraries(b PUBLIC CUDA::cudart)",
        "sibling/b.cu": "static_assert(__cplusplus == WANTED);\n",
        "plain.cpp": "",
    }
    made = project(None, files)
    assert "Move include(HipifyTargets) before" in one_line(made.configure("-DTO=early", ok=False).output)
    made.configure("-DTO=app")
    made.build()
    run(made.binary / "app")
