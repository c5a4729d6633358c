"""Holds the torch profile's output against what PyTorch's own build makes of its headers."""

import re
from pathlib import Path

import pytest
from pytorch.stand_in import CUDA_FOLDERS, SUITES, StandIn
from snippets import translated

from hipify_cmake.mappings.table import FOLDER
from hipify_cmake.translate.scanner import mask

pytestmark = [pytest.mark.rocm(7), pytest.mark.parametrize("generation", SUITES)]

# The public spellings of c10/cuda. The rest are its parameters, members and switches for building it.
PUBLIC = re.compile(r"C10_CUDA_\w+|c10_cuda_\w+|\w*CUDA[A-Z][a-z]\w+")
INTERNAL = re.compile(r"C10_CUDA_(BUILD|NO_CMAKE)_\w+|c10_cuda_test|CUDAGuardImpl|CUDAError")


def headers(include, *folders):
    return [path for folder in folders for path in (include / folder).rglob("*") if path.is_file()]


def words(paths):
    code = re.sub(rb"#\s*include.*", b"", b"\n".join(mask(path.read_bytes()) for path in paths))
    return set(re.findall(r"\w+", code.decode(errors="replace")))


def declared(stand_in):
    return words(headers(stand_in.torch / "include", "c10/hip", "c10/util", "ATen/hip", "ATen/miopen"))


def targets(table, generation):
    lines = Path(FOLDER, table, f"torch.{generation}.tsv").read_text().splitlines()
    return set(filter(None, (line.split("\t")[1] for line in lines if not line.startswith("#"))))


def test_every_row_names_what_pytorch_has(generation):
    stand_in = StandIn(generation)
    names = {part for target in targets("names", generation) for part in target.split("::")}
    of_rocm = {"__HIP_NO_HALF_OPERATORS__", "__HIP_NO_HALF_CONVERSIONS__"}
    assert names - declared(stand_in) - of_rocm == set()
    assert {
        name for name in targets("includes", generation) if not (stand_in.torch / "include" / name).exists()
    } == set()


def test_every_cuda_header_becomes_one_that_exists(generation):
    stand_in = StandIn(generation)
    original = stand_in.prefix / "include"
    text = "".join(f"#include <{path.relative_to(original)}>\n" for path in headers(original, *CUDA_FOLDERS))
    names = re.findall(r"<(.*)>", translated(text, profile="torch", profile_variant=generation))
    assert len(names) > 100
    assert [name for name in names if not (stand_in.torch / "include" / name).exists()] == []


def test_every_public_name_becomes_one_that_exists(generation):
    stand_in = StandIn(generation)
    names = filter(PUBLIC.fullmatch, words(headers(stand_in.prefix / "include", "c10/cuda", "ATen/cuda")))
    text = " ".join(name for name in names if not INTERNAL.fullmatch(name))
    ours = set(translated(text, profile="torch", profile_variant=generation).split())
    assert len(ours) > 30
    assert ours - declared(stand_in) == set()
