"""The worked example of docs/guides/replacing-a-script.md."""

import re

import pytest
from support import CHECKOUT, cli, contents, run

EXAMPLE = CHECKOUT / "examples/replacing_a_script"
PAGE = CHECKOUT / "docs/guides/replacing-a-script.md"


@pytest.mark.rocm(7)
def test_it_builds_and_the_command_line_makes_the_same_tree(project, tmp_path):
    made = project(EXAMPLE)
    output = made.configure().output + made.build().output
    assert "matches nothing" not in output
    assert run(made.binary / "list_kernels").stdout == "ROCMProvider on device 2: Scale, Conv by hand\n"
    tree = contents(made.binary / "amdgpu/provider")
    assert set(tree) == {"devices.h", "rocm/rocm_kernel.h", "rocm/math/scale.cu", "rocm/nn/conv.cu"}

    command = re.search(r"^hipify-cmake (translate .*?[^\\])$", PAGE.read_text(), re.MULTILINE | re.DOTALL)[1]
    cli(*command.replace("\\\n", "").replace("'", "").split(), cwd=made.source)
    assert contents(made.source / "out") == tree


@pytest.mark.parametrize("name", ["hipify/rules.toml", "hipify/hook.py", "CMakeLists.txt"])
def test_the_page_shows_the_examples_files(name):
    text = (EXAMPLE / name).read_text()
    shown = re.search(r"hipify_add_library[^)]*\)", text)[0] if name == "CMakeLists.txt" else text
    assert shown in PAGE.read_text()
