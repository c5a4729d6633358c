"""What the tests of the translator's rules share."""

import re

import pytest
from support import contents, write

from hipify_cmake.cli import main

KERNEL = "__global__ void k() { %s }"


def edits(*pairs):
    return pytest.mark.parametrize(("before", "after"), pairs)


def texts(*cases):
    return pytest.mark.parametrize("text", cases)


def translated_files(folder, files):
    """For rules that carry facts from file to file. The texts come without their #line."""
    assert main(["translate", str(write(folder / "source", files)), "-o", str(folder / "tree")]) == 0
    tree = {name: data.decode() for name, data in contents(folder / "tree").items()}
    return {name: re.sub(r"\A(#.*\n)*?#line 1 .*\n", "", text) for name, text in tree.items()}
