"""Files as people save them, and folders as they really are."""

import os
from pathlib import Path

import pytest
from support import cli, contents, write

from hipify_cmake.cli import main
from hipify_cmake.tree.files import LARGEST_FILE
from hipify_cmake.tree.reach import DEEPEST_INCLUDE

FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "no final newline": lambda text: text.rstrip().encode(),
    "latin-1": lambda text: text.replace("NOTE", "größe").encode("latin-1"),
    "gbk": lambda text: text.replace("NOTE", "注释 乗 x").encode("gbk"),
    "shift-jis": lambda text: text.replace("NOTE", "ソース表").encode("shift_jis"),
}
UTF16 = {"utf-16": lambda text: text.encode("utf-16")}
CUDA = "#include <cuda_fp16.h> // NOTE\n#define F \\\n  cudaFree /* NOTE */\ncudaMalloc(p);\n"
HIP = CUDA.replace("cuda_fp16", "hip/hip_fp16").replace("cuda", "hip")


def translate(tmp_path, *options, ok=True):
    done = cli("translate", tmp_path / "src", "-o", tmp_path / "out", *options, ok=ok)
    return contents(tmp_path / "out") if ok else done.stderr


def test_sources_keep_their_form(tmp_path):
    write(tmp_path / "src", {f"{name}.cu": form(CUDA) for name, form in (FORMS | UTF16).items()})
    tree = translate(tmp_path)
    for name, form in (FORMS | {"utf-16": str.encode}).items():
        prefix = f'#line 1 "{tmp_path}/src/{name}.cu"'.encode() + (b"\r\n" if name == "crlf" else b"\n")
        assert prefix in tree[f"{name}.cu"]
        assert tree[f"{name}.cu"].replace(prefix, b"") == form(HIP), name


@pytest.mark.parametrize("form", (FORMS | UTF16).values(), ids=list(FORMS | UTF16))
def test_rules_and_ignore_files_in_any_form(tmp_path, form):
    files = {"a.cu": "Old", "b.cu": "", "c.cu": "", ".hipifyignore": form("b.cu\n# NOTE\nc.cu\n")}
    write(tmp_path / "src", files | {"r.toml": form('[names] # NOTE\nOld = "New"\n')})
    tree = translate(tmp_path, "--rules", tmp_path / "src/r.toml")
    assert set(tree) == {"a.cu"}
    assert tree["a.cu"].endswith(b"New")


def test_odd_names_stay_text(tmp_path):
    name = os.fsdecode(b'a "b" \\ \xe9 [red]\x1b.cu')
    write(tmp_path / "src", {name: "cudaCtxResetPersistingL2Cache();"})
    assert b"a \\042b\\042 \\134 \xe9 [red]" in translate(tmp_path)[name]
    report = cli("check", tmp_path / "src", ok=False).stdout
    assert "[red]" in report
    assert "\x1b" not in report


def test_include_cycles_and_link_loops_end(tmp_path):
    loops = '#include "b.h"\n#include "loop/a.h"\n#include "other/loop/a.h"\n'
    source = write(tmp_path / "src", {"a.h": loops, "b.h": '#include "a.h"\n'})
    for name, target in {"loop": ".", "other": ".", "up": "..", "self": "self"}.items():
        (source / name).symlink_to(target)
    tree = translate(tmp_path)
    assert set(tree) == {"a.h", "b.h"}
    assert tree["a.h"].count(b'#include "a.h"') == 2


def test_a_linked_folder_is_entered(tmp_path):
    write(tmp_path, {"src/a.cu": "", "elsewhere/b.cu": "cudaFree"})
    (tmp_path / "src/link").symlink_to("../elsewhere")
    assert translate(tmp_path)["link/b.cu"].endswith(b"hipFree")


def sparse(path):
    with path.open("wb") as file:
        file.truncate(LARGEST_FILE + 1)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path: path.symlink_to("nowhere"), "a link to a file that does not exist"),
        (lambda path: path.write_bytes(b"\x7fELF\0\0"), "binary"),
        (lambda path: path.write_bytes("int x;".encode("utf-16-le")), "UTF-16"),
        (lambda path: path.write_bytes(b"\xff\xfeabc"), "damaged UTF-16"),
        (os.mkfifo, "not a regular file"),
        (sparse, "over the limit of 256 MiB"),
    ],
)
def test_a_file_that_cannot_be_taken_is_named_and_can_be_excluded(tmp_path, make, words):
    make(write(tmp_path / "src", {"a.cu": ""}) / "bad.cu")
    message = translate(tmp_path, ok=False)
    assert "src/bad.cu: " in message
    assert words in message
    assert contents(tmp_path / "out") == {}
    assert set(translate(tmp_path, "--exclude", "bad.cu")) == {"a.cu"}


def test_an_unreadable_file_is_named(tmp_path, monkeypatch, capsys):
    real_open = Path.open

    def refusing_open(path, *arguments, **options):  # Permissions do not stop root, who runs these tests.
        if str(path).endswith("secret.cu"):
            raise PermissionError(13, "Permission denied")
        return real_open(path, *arguments, **options)

    write(tmp_path, {"secret.cu": ""})
    monkeypatch.setattr(Path, "open", refusing_open)
    assert main(["check", str(tmp_path)]) == 2
    assert "secret.cu: cannot read this file: Permission denied" in capsys.readouterr().err


def test_includes_past_the_depth_limit_are_refused(tmp_path):
    chain = {f"{n}.h": f'#include "{n + 1}.h"\n' for n in range(DEEPEST_INCLUDE + 1)}
    write(tmp_path / "src", chain | {"a.cu": '#include "0.h"\n'})
    assert "nested more than 1000 deep" in translate(tmp_path, "--glob", "*.cu", ok=False)
