"""Overrides where they lie, and in several folders."""

import json

import pytest
from support import cli, contents, write

PATHS = {"rules.toml": '[paths]\ncuda = "rocm"\n[[rename]]\npart = "cuda"\nwith = "rocm"\n'}


def translate(tmp_path, files, *options, ok=True):
    """Returns the tree without prefixes, and what was printed."""
    done = cli("translate", "src", "-o", "out", *options, ok=ok, cwd=write(tmp_path, files))
    tree = contents(tmp_path / "out")
    return {name: data.decode().partition("\n")[2] for name, data in tree.items()}, done.stderr


def test_overrides_keep_their_own_paths_and_their_text(tmp_path):
    files = PATHS | {
        "src/cuda/main.cu": '#include "cuda_a.h"\nCudaA a;',
        "src/cuda/cuda_a.h": "original",
        "src/cuda/cuda_b.h": "CudaB b;",
        "src/cuda/conv.cu": "original",
        "src/cuda/extra.hip": '#include "cuda_b.h"\nCudaB c;',
        "src/rocm/rocm_a.h": '#include "rocm_b.h"\ncudaFree',
        "src/rocm/conv.cu": "by hand",
        "src/rocm/conv_test.cu": "left out",
        "src/rocm/notes.txt": "no source",
    }
    options = ["--rules", "rules.toml", "--exclude", "conv*.cu"]
    options += [
        word for pattern in ("rocm/**", "*.hip", "!*_test.cu", "gone/") for word in ("--overrides", pattern)
    ]
    tree, printed = translate(tmp_path, files, *options)
    assert tree == {
        "rocm/main.cu": '#include "rocm_a.h"\nRocmA a;',
        "rocm/rocm_a.h": files["src/rocm/rocm_a.h"],
        "rocm/rocm_b.h": "RocmB b;",
        "rocm/conv.cu": "by hand",
        "cuda/extra.hip": '#include "../rocm/rocm_b.h"\nCudaB c;',
    }
    assert printed.count("matches nothing") == printed.count("'gone/' matches nothing") == 1


def test_a_file_that_becomes_an_override_is_no_longer_translated(tmp_path):
    assert translate(tmp_path, {"src/a.cu": "cudaFree"})[0] == {"a.cu": "hipFree"}
    assert translate(tmp_path, {}, "--overrides", "a.cu")[0] == {"a.cu": "cudaFree"}


def test_several_folders_add_up_and_may_be_nested(tmp_path):
    files = {"src/a.cu": "", "src/b.cu": "", "one/a.cu": "1", "one/two/b.cu": "2", "src/three/c.h": "3"}
    files |= {"one/README": "", "one/two/README": ""}
    options = [
        word for folder in ("one", "one/two", "src/three", "one/", "") for word in ("--override-dir", folder)
    ]
    assert translate(tmp_path, files, *options)[0] == {"a.cu": "1", "b.cu": "2", "c.h": "3"}


@pytest.mark.parametrize("second", [("--override-dir", "two"), ("--overrides", "a.cu")])
def test_two_overrides_of_one_path_are_refused(tmp_path, second):
    files = dict.fromkeys(["src/a.cu", "one/a.cu", "two/a.cu"], "")
    _, printed = translate(tmp_path, files, "--override-dir", "one", *second, ok=False)
    assert "one/a.cu and " in printed
    assert "are both overrides of a.cu" in printed


def test_an_override_that_counts_on_64_lanes_is_reported(tmp_path):
    wide = "\nconstexpr int kWarpSize = 64;\n"
    write(
        tmp_path,
        {"src/rocm/a.cuh": wide, "src/own.hip": wide, "amd/b.cu": wide, "amd/c.cu": "int kBlock = 64;"},
    )

    def reported(*options):
        options += ("--overrides", "rocm/", "--override-dir", "amd", "--format", "json")
        findings = json.loads(cli("check", "src", *options, cwd=tmp_path).stdout)["findings"]
        return sorted((each["code"], each["path"].rpartition("/")[2], each["line"]) for each in findings)

    assert reported() == [("ported-warp", "a.cuh", 2), ("ported-warp", "b.cu", 2)]
    assert reported("--warp-size", "native") == []


def test_a_hand_written_file_that_is_no_override_stays_out_of_the_tree(tmp_path):
    files = {"rules.toml": PATHS["rules.toml"] + '[[replace]]\ntext = "old"\nwith = "new"\n'}
    files |= {"src/cuda/a.cu": '#include "cuda/a.h"\nold', "src/cuda/a.h": "CudaA", "src/rocm/a.h": "by hand"}
    tree, _ = translate(tmp_path, files, "--glob", "cuda/**", "--rules", "rules.toml")
    assert tree == {"rocm/a.cu": '#include "rocm/a.h"\nnew', "rocm/a.h": "RocmA"}


def test_an_include_of_an_excluded_hand_written_file_leads_to_the_translation(tmp_path):
    files = PATHS | {"src/a.cu": '#include "rocm/a.h"', "src/cuda/a.h": "CudaA", "src/rocm/a.h": "by hand"}
    options = ("--glob", "a.cu", "--glob", "cuda/", "--rules", "rules.toml")
    assert "would both become rocm/a.h" in translate(tmp_path, files, *options, ok=False)[1]
    assert translate(tmp_path, {}, *options, "--exclude", "rocm/")[0]["rocm/a.h"] == "RocmA"
