"""Which files a tree holds, where they land, and how includes find them."""

import json
import os
import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import cli, contents, run, write

from hipify_cmake.translate.patterns import Patterns

FREE = "void f() { cudaFree(0); }\n"


def translate(tmp_path, files, *options, ok=True):
    source = write(tmp_path / "src", files)
    done = cli("translate", source, "-o", tmp_path / "out", *options, ok=ok, cwd=source)
    return {name: data.decode() for name, data in contents(tmp_path / "out").items()}, done


NAMES = ["a", "b", "ab", "a.cu", "b.h", "!a", "#b", "a b"]
PARTS = ["a", "b", "*", "**", "a*", "*.cu", "?", "[ab]", "[!a]*", "b.h", "\\!a", "\\#b", "a b", "a**"]
paths = st.lists(st.sampled_from(NAMES), min_size=1, max_size=4).map("/".join)
patterns = st.tuples(
    st.sampled_from(["", "", "!", "/", "!/"]),
    st.lists(st.sampled_from(PARTS), min_size=1, max_size=3).map("/".join),
    st.sampled_from(["", "", "/", "  "]),
).map("".join)


@settings(max_examples=200)
@given(st.lists(patterns, min_size=1, max_size=4), st.lists(paths, min_size=10, max_size=30))
def test_exclusions_agree_with_git(lines, files):
    files = sorted({path for path in files if not any(other.startswith(path + "/") for other in files)})
    text = "\n".join(lines) + "\n"
    with tempfile.TemporaryDirectory() as folder:
        write(folder, {".gitignore": text, ".git/HEAD": "ref: refs/heads/x\n", **dict.fromkeys(files, "")})
        for name in ("objects", "refs"):
            os.mkdir(f"{folder}/.git/{name}")
        git = run("git", "check-ignore", "-z", "--stdin", input="\0".join(files), cwd=folder, ok=None)
    assert git.returncode in (0, 1), git.output
    ours = Patterns.from_file(".hipifyignore", text)
    assert [path for path in files if ours.excludes(path)] == git.stdout.split("\0")[:-1]


def test_by_default_every_source_is_taken_but_no_build_folder(tmp_path):
    others = {"notes.md": "", "b/CMakeCache.txt": "", "b/x.cu": "", ".git/x.h": "", "._a.cu": b"\0\1"}
    tree, _ = translate(tmp_path, {"a.cu": FREE, "d/B.CPP": FREE, "d/c.cuh": FREE, **others})
    assert set(tree) == {"a.cu", "d/B.CPP", "d/c.cuh"}
    assert tree["a.cu"] == f'#line 1 "{tmp_path}/src/a.cu"\nvoid f() {{ hipFree(0); }}\n'


def test_globs_excludes_and_the_ignore_file_add_up(tmp_path):
    files = dict.fromkeys(["a.cu", "k/b.cu", "k/old/c.cu", "k/test_d.cu", "k/e.cu", "k/f.cpp", "g.kern"], "")
    files[".hipifyignore"] = "# why\ne.cu\n!test_d.cu\n"
    options = ["--glob", "*.cu", "--glob", "!k/old/**", "--glob", "*.kern", "--exclude", "**/test_*"]
    tree, done = translate(tmp_path, files, *options)
    assert set(tree) == {"a.cu", "k/b.cu", "g.kern"}
    assert "warning" not in done.output


def test_a_pattern_that_matches_nothing_is_reported(tmp_path):
    files = {"k/a.cu": "", "docs/x.md": "", ".hipifyignore": "docs/\ngone.cu\n"}
    _, done = translate(tmp_path, files, "--glob", "k/**", "--glob", "lost/**", "--exclude", "old_*")
    assert done.output.count("[unused-pattern]") == 3
    assert ".hipifyignore:2:1: warning: the pattern 'gone.cu' matches nothing" in done.output


def test_included_headers_are_followed_wherever_they_are(tmp_path):
    unit = '#include "body.weird"\n#include <lib/x.h>\n#include "../far/y.h"\n#include <z.h>\n'
    files = {"a.cu": unit, "body.weird": FREE, "inc/lib/x.h": FREE, "../far/y.h": FREE, "../more/z.h": FREE}
    tree, _ = translate(
        tmp_path, files | {"inc/unused.h": ""}, "--glob", "*.cu", "-I", "inc", "-I", "../more"
    )
    assert set(tree) == {"a.cu", "body.weird", "inc/lib/x.h", "__/far/y.h", "__/more/z.h"}
    assert tree["a.cu"].endswith(unit.replace("../far", "__/far"))
    assert all("hipFree" in text for name, text in tree.items() if name != "a.cu")


def test_a_header_named_like_the_toolkits_stays_the_users(tmp_path):
    tree, _ = translate(tmp_path, {"a.cu": '#include "cuda.h"\n', "cuda.h": "#include <cuda.h>\n"})
    assert tree["a.cu"].endswith('#include "cuda.h"\n')
    assert "#include <hip" in tree["cuda.h"]


def test_a_type_that_the_user_defines_stays_in_all_files_that_see_it(tmp_path):
    own = "struct cuComplex { float r, i; };\nnamespace cub { int edge; }\n"
    files = {
        "own.h": own,
        "a.cu": '#include "own.h"\ncuComplex z; int e = cub::edge;\n',
        "b.cu": "cuComplex z;",
    }
    files["traits.h"] = "namespace cub { template <> struct Traits<X>; }\n"
    files["c.cu"] = '#include <cub/cub.cuh>\n#include "traits.h"\ncub::Sum s;\n'
    tree, _ = translate(tmp_path, files)
    assert tree["own.h"].endswith(own)
    assert tree["a.cu"].endswith(files["a.cu"])
    assert "hip" in tree["b.cu"].partition("\n")[2]
    assert "namespace hipcub" in tree["traits.h"]


def test_an_excluded_header_needs_an_override(tmp_path):
    source = write(tmp_path, {"src/a.cu": '\n#include "ptx.h"\n', "src/ptx.h": "", "amd/ptx.h": ""}) / "src"
    report = json.loads(cli("check", source, "--exclude", "ptx.h", "--format", "json", ok=False).stdout)
    assert [(f["code"], f["path"], f["line"]) for f in report["findings"]] == [("excluded-header", "a.cu", 2)]
    cli("check", source, "--exclude", "ptx.h", "--override-dir", tmp_path / "amd")


def test_overrides_replace_and_join_untranslated(tmp_path):
    files = {
        "k/a.cu": "old",
        "k/dep.inl": FREE,
        "amd/k/a.cu": f'#include "dep.inl"\n{FREE}',
        "amd/new.hip": FREE,
    }
    tree, _ = translate(tmp_path, files | {"b.hip": FREE}, "--override-dir", "amd", "--exclude", "k/a.cu")
    assert set(tree) == {"k/a.cu", "k/dep.inl", "new.hip", "b.hip"}
    assert tree["k/a.cu"] == f'#line 1 "{tmp_path}/src/amd/k/a.cu"\n#include "dep.inl"\n{FREE}'
    assert tree["b.hip"].endswith(FREE)
    assert "hipFree" in tree["k/dep.inl"]


def test_includes_follow_renamed_paths_and_folders_above_are_spared(tmp_path):
    unit = '#include "cuda/cuda_a.h"\n#include <ops/cuda/cuda_a.h>\n#include <cuda_fp16.h>\n'
    files = {"ops/b.cu": unit, "ops/cuda/cuda_a.h": "", "r.toml": '[paths]\ncuda = "rocm"\n'}
    tree, _ = translate(tmp_path / "cuda", files, "--rules", "r.toml")
    assert set(tree) == {"ops/b.cu", "ops/rocm/rocm_a.h"}
    assert tree["ops/b.cu"] == (
        f'#line 1 "{tmp_path}/cuda/src/ops/b.cu"\n'
        '#include "rocm/rocm_a.h"\n#include <ops/rocm/rocm_a.h>\n#include <hip/hip_fp16.h>\n'
    )


@pytest.mark.parametrize("options", [[], ["--glob", "*.cu"]])
def test_two_files_on_one_path_are_an_error_that_names_both(tmp_path, options):
    unit = '#include "cuda/x.h"\n#include "rocm/x.h"\n'
    files = {"a.cu": unit, "cuda/x.h": "", "rocm/x.h": "", "r.toml": '[paths]\ncuda = "rocm"\n'}
    tree, done = translate(tmp_path, files, "--rules", "r.toml", *options, ok=False)
    assert "src/cuda/x.h" in done.stderr
    assert "src/rocm/x.h" in done.stderr
    assert tree == {}
