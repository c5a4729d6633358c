"""The output folder stays exact, and nothing that is not ours is touched."""

import json
import os
import resource
import subprocess
import sys
import time

import pytest
from support import CHECKOUT, cli, contents, write

from hipify_cmake.tree.manifest import Manifest, Record

MANIFEST = ".hipify-manifest.json"
SOURCES = {"a.cu": '#include "k/b.h"\ncudaFree(a);\n', "k/b.h": "cudaFree(b);\n", "c.cu": "cudaFree(c);\n"}
SPY = "def before(text, path):\n    print('read', path)\n    return text\n"


@pytest.fixture
def source(tmp_path):
    return write(tmp_path / "src", SOURCES)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def times(folder):
    return {path.name: path.stat().st_mtime_ns for path in folder.rglob("*.*") if path.name != MANIFEST}


def test_only_an_edited_file_is_read_and_only_a_changed_one_written(source, out, tmp_path):
    hook = write(tmp_path, {"spy.py": SPY}) / "spy.py"

    def files_read():
        time.sleep(0.02)
        lines = cli("translate", source, "-o", out, "--hooks", hook).stdout.splitlines()
        return [line.split()[1] for line in lines if line.startswith("read ")]

    assert len(files_read()) == 3
    before = times(out)
    assert files_read() == []
    (source / "a.cu").touch()
    assert files_read() == ["a.cu"]
    assert times(out) == before
    old = (source / "c.cu").stat()
    write(source, {"c.cu": "cudaFree(d);\n"})
    os.utime(source / "c.cu", ns=(old.st_atime_ns, old.st_mtime_ns))
    assert files_read() == ["c.cu"]
    assert {name for name, _ in times(out).items() - before.items()} == {"c.cu"}


def test_a_file_that_defines_a_cuda_name_is_read_once(source, out, tmp_path):
    write(source, {"own.cu": "int cudaCtxResetPersistingL2Cache() { return 0; }\n"})
    hook = write(tmp_path, {"spy.py": SPY}) / "spy.py"
    time.sleep(0.02)
    assert "read own.cu" in cli("translate", source, "-o", out, "--hooks", hook).stdout
    assert "read" not in cli("translate", source, "-o", out, "--hooks", hook).stdout


def test_a_deleted_or_edited_twin_is_made_again(source, out):
    cli("translate", source, "-o", out)
    good = contents(out)
    (out / "a.cu").unlink()
    time.sleep(0.02)
    write(out, {"c.cu": good["c.cu"].replace(b"(c)", b"(x)")})
    cli("translate", source, "-o", out)
    assert contents(out) == good


def test_a_new_header_changes_what_an_unchanged_include_means(source, out):
    write(source, {"c.cu": '#include "cuda.h"\n'})
    cli("translate", source, "-o", out)
    write(source, {"cuda.h": ""})
    cli("translate", source, "-o", out)
    assert contents(out)["c.cu"].endswith(b'#include "cuda.h"\n')


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text,
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: "[1, 2]",
        lambda text: text.replace('"format_version": 1', '"format_version": 9'),
        lambda text: text.replace("c.cu", "mine.cu"),
    ],
)
def test_orphans_go_and_other_files_stay_whatever_the_manifest_says(source, out, damage):
    cli("translate", source, "-o", out)
    assert json.loads((out / MANIFEST).read_text())["format_version"] == 1
    write(out, {"mine.cu": "mine", "c.cu.bak": (out / "c.cu").read_bytes()})
    (out / MANIFEST).write_text(damage((out / MANIFEST).read_text()))
    (source / "k/b.h").unlink()
    (source / "c.cu").unlink()
    cli("translate", source, "-o", out)
    assert set(contents(out)) == {"a.cu", "mine.cu", "c.cu.bak"}
    assert not (out / "k").exists()


def test_a_forged_manifest_deletes_nothing_outside(source, out, tmp_path):
    cli("translate", source, "-o", out)
    cli("translate", source, "-o", tmp_path / "other")
    (out / "link").symlink_to(tmp_path / "other")
    manifest = Manifest.load(str(out / MANIFEST))
    for twin in ("../other/a.cu", str(tmp_path / "other/c.cu"), "link/k/b.h", "../src/a.cu"):
        manifest.records[twin] = Record("/x")
    manifest.save(str(out / MANIFEST), Manifest())
    cli("translate", source, "-o", out)
    assert set(contents(tmp_path / "other")) == set(contents(source)) == set(SOURCES)


@pytest.mark.parametrize("folder", [".", "..", "k"])
def test_an_output_folder_with_sources_is_refused(source, folder):
    done = cli("translate", source, "-o", source / folder, ok=False)
    assert "holds your sources" in done.stderr
    assert contents(source) == {name: text.encode() for name, text in SOURCES.items()}


def test_an_output_folder_among_the_sources_is_not_selected(source):
    for name in ("amd", "amd", "second"):
        cli("translate", source, "-o", source / name)
        assert set(contents(source / name)) == set(SOURCES)


def test_a_users_file_in_a_twins_place_is_not_overwritten(source, out):
    write(out, {"c.cu": "mine"})
    assert "did not generate it" in cli("translate", source, "-o", out, ok=False).stderr
    assert contents(out) == {"c.cu": b"mine"}


def test_a_users_file_that_replaced_a_twin_is_not_overwritten(source, out):
    cli("translate", source, "-o", out)
    write(out, {"c.cu": "mine"})
    assert "did not generate it" in cli("translate", source, "-o", out, ok=False).stderr
    assert contents(out)["c.cu"] == b"mine"


def test_nothing_is_written_through_a_link(source, out):
    out.mkdir()
    (out / "k").symlink_to(source / "k")
    assert "is a link" in cli("translate", source, "-o", out, ok=False).stderr
    assert (source / "k/b.h").read_text() == SOURCES["k/b.h"]


def test_path_rules_cannot_combine_to_leave_the_tree(source, out, tmp_path):
    rules = write(tmp_path, {"r.toml": '[paths]\nk = ".x"\nx = "."\n'}) / "r.toml"
    assert "out of the tree" in cli("translate", source, "-o", out, "--rules", rules, ok=False).stderr
    assert not (tmp_path / "b.h").exists()


def test_a_full_disk_leaves_the_last_good_tree(source, out):
    cli("translate", source, "-o", out)
    good = contents(out)
    write(source, {"a.cu": "// new\n", "c.cu": "//" * 20000})

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))

    done = cli("translate", source, "-o", out, ok=False, preexec_fn=no_room)
    assert "out/c.cu: cannot write this file" in done.stderr
    assert contents(out) == good


def test_runs_at_the_same_time_give_the_right_tree(source, out, tmp_path):
    write(source, {f"many/{number}.cu": f"cudaFree({number});" for number in range(200)})
    command = [sys.executable, "-m", "hipify_cmake", "translate", source, "-o", out]
    runs = [subprocess.Popen(command, cwd=CHECKOUT, stdout=subprocess.DEVNULL) for _ in range(3)]
    assert [process.wait() for process in runs] == [0, 0, 0]
    cli("translate", source, "-o", tmp_path / "alone")
    assert contents(out) == contents(tmp_path / "alone")
    assert contents(out)["many/123.cu"].endswith(b"hipFree(123);")
