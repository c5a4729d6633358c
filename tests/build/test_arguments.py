"""What the commands say of wrong arguments, and what they make of right ones. No toolchain is needed."""

import venv

import pytest
from support import Project, cmake_lists, contents, one_line

NONE = "-DHIPIFY_PLATFORM=none"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One build folder for all mistakes, so that the compiler is looked for once."""
    return Project(tmp_path_factory.mktemp("arguments"), None, {"a.cu": "", "bad.toml": "\n[name]\n"})


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("hipify_add_library(x SOURCE a.cu)", "unknown argument 'SOURCE'. Did you mean 'SOURCES'?"),
        ("hipify_add_library(x SOURCES a.cu EXCLUDES b.cu)", "Did you mean 'EXCLUDE'?"),
        ("hipify_add_library(x STATIC a.cu)", "Put SOURCES before"),
        ("hipify_add_library(x SOURCES a.cu BLAS rocbals)", "Did you mean 'rocblas'?"),
        ("hipify_add_executable(x SOURCES a.cu WARP_SIZE 64)", "The choices are: 32, NATIVE"),
        ("hipify_add_library(x SOURCES a.cu LIBRARIES mioppen)", "Did you mean 'miopen'?"),
        ("hipify_add_library(x SOURCES a.cu BASE_DIR)", "BASE_DIR has no value"),
        ("hipify_add_library(x SOURCES gone.cu)", "gone.cu of x does not exist"),
        ("hipify_add_library(x SOURCES a.cu RULES gone.toml)", "gone.toml: there is no such rules file"),
        (
            "hipify_add_library(x SOURCES a.cu RULES bad.toml)",
            "bad.toml:2: unknown key 'name'. Did you mean 'names'?",
        ),
        ("hipify_add_library(x SOURCES a.cu OUTPUT_DIR ${CMAKE_SOURCE_DIR})", "output folder"),
        ("hipify_sources(nobody SOURCES a.cu)", "there is no target 'nobody'"),
        (
            "hipify_add_library(x SOURCES a.cu OUTPUT_DIR o)\n"
            "hipify_add_library(y SOURCES a.cu OUTPUT_DIR o/y)",
            "overlaps",
        ),
    ],
)
def test_a_mistake_is_named(shared, body, words):
    shared.write(cmake_lists(body))
    output = shared.configure(NONE, ok=False).stderr
    assert words in one_line(output)
    assert "Traceback" not in output


def test_a_pattern_that_matches_nothing_is_a_warning(shared):
    shared.write(cmake_lists('hipify_add_library(x GLOB "*.cu" EXCLUDE "rotten/**")'))
    assert "the pattern 'rotten/**' matches nothing" in one_line(shared.configure(NONE).stderr)


def test_trees_are_generated_and_nothing_is_compiled(project):
    body = """
        hipify_add_library(ops SHARED BASE_DIR cuda GLOB "*.cu" EXCLUDE "skip*" OUTPUT_DIR elsewhere)
        add_executable(app main.cpp)
        hipify_sources(app SOURCES "odd $name #1 [x].cu")
        target_link_libraries(app PRIVATE ops)
    """
    files = {
        "cuda/a/b.cu": '#include "b.def"\n',
        "cuda/a/b.def": "cudaFree",
        "cuda/skip.cu": "",
        "main.cpp": "?",
    }
    made = project(None, cmake_lists(body) | files | {"odd $name #1 [x].cu": "cudaMalloc"})
    made.configure(NONE)
    assert not (made.binary / "elsewhere/a").exists()
    made.build("--target", "ops_hipify")
    assert set(contents(made.binary / "elsewhere")) == {"a/b.cu", "a/b.def"}
    assert contents(made.binary / "amdgpu") == {}
    made.build()
    assert (made.binary / "amdgpu/app/odd $name #1 [x].cu").read_text().endswith("hipMalloc")
    assert "no work to do" in made.build().stdout
    assert not list(made.binary.glob("CMakeFiles/*.dir/**/*.o"))


def test_without_rocm_configuring_names_the_cause_and_the_remedies(project, tmp_path):
    made = project(None, cmake_lists(""))
    output = one_line(made.configure(f"-DROCM_PATH={tmp_path}", ok=False).stderr)
    assert f"ROCM_PATH is {tmp_path}, which has no include/hip" in output
    assert "-DHIPIFY_PLATFORM=none" in output


def test_an_interpreter_that_cannot_run_the_backend_is_named(project):
    output = one_line(
        project(None, cmake_lists("")).configure(NONE, "-DHIPIFY_PYTHON=/bin/false", ok=False).stderr
    )
    assert "/bin/false" in output
    assert "pip install pathspec" in output


def test_an_interpreter_without_the_dependencies_is_refused(project, tmp_path):
    venv.create(tmp_path / "bare", symlinks=True)
    made = project(None, cmake_lists(""))
    output = made.configure(NONE, f"-DHIPIFY_PYTHON={tmp_path}/bare/bin/python", ok=False).stderr
    assert "lacks the package pathspec" in one_line(output)
