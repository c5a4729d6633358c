"""`fix`: a patch that git applies, and that both compilers take."""

import shutil
import subprocess
import sys

import pytest
from nvidia_toolkit import make_toolkit
from support import CHECKOUT, PROJECTS, cli, contents, run, write

FAULTS = PROJECTS / "faults"
BASE = b"template <class T> struct Base%d { __device__ T top(T x) { return x; } };\n"
HEAP = b"template <class T> struct Heap%d : Base%d<T> { __device__ T peek(T x) { return top(x); } };\n"
KERNEL = b"__global__ void k%d(int* x) { *x = Heap%d<int>().peek(*x); }\n"


def fix_and_apply(folder, status=0):
    before = contents(folder)
    done = subprocess.run(
        [sys.executable, "-m", "hipify_cmake", "fix", folder], cwd=CHECKOUT, capture_output=True
    )
    assert done.returncode == status, done.stderr
    assert contents(folder) == before
    subprocess.run(["git", "apply"], input=done.stdout, cwd=folder, check=True)
    return done.stderr.decode()


@pytest.mark.rocm(5, 7)
def test_each_kind_that_has_a_mend_is_mended(tmp_path):
    folder = shutil.copytree(FAULTS / "mendable", tmp_path / "src")
    fix_and_apply(folder)
    assert contents(folder) == contents(FAULTS / "mended")


@pytest.mark.parametrize("folder", ["mendable", "mended"])
def test_nvcc_takes_the_code_before_and_after(tmp_path, folder):
    run(make_toolkit(tmp_path / "cuda"), "-c", FAULTS / folder / "dialect.cu", "-o", tmp_path / "a.o")


@pytest.mark.rocm(7)
def test_files_keep_their_form_and_what_cannot_be_mended_remains(tmp_path):
    forms = {
        "crlf.h": lambda text: text.replace(b"\n", b"\r\n"),
        "bom.h": lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b" "),
        "latin 1.h": lambda text: text.replace(b"{ return top", b"{ /* caf\xe9 */ return top"),
        "détail/open end.h": lambda text: text.rstrip(),
    }
    text = (BASE + HEAP + KERNEL).replace
    files = {name: form(text(b"%d", b"%d" % number)) for number, (name, form) in enumerate(forms.items())}
    files["a.cu"] = "".join(f'#include "{name}"\n' for name in forms).encode() + b"int x = unknown;\n"
    run("git", "init", tmp_path)
    folder = write(tmp_path / "below the top", files)
    said = fix_and_apply(folder, status=1)
    assert contents(folder) == {
        name: data.replace(b"return top", b"return this->top") for name, data in files.items()
    }
    assert "a.cu:5:9: error: use of undeclared identifier 'unknown' [compile-error]" in said


@pytest.mark.rocm(7)
def test_a_mend_that_does_not_compile_is_left_out(tmp_path):
    text = """
    __device__ int lane();
    struct View { View(); __device__ View(const View&) { lane(); } };
    __global__ void k(View);
    void launch(View& view) { k<<<1, 1>>>(view); }
    """
    done = cli("fix", write(tmp_path, {"a.cu": text}), ok=False)
    assert (done.returncode, done.stdout) == (1, "")
    assert "[device-only-copy]" in done.stderr
