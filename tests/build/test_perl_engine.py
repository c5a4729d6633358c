"""ENGINE perl, with AMD's real hipify-perl."""

import shutil
import time

import pytest
from support import cli, cmake_lists, contents, write

pytestmark = pytest.mark.rocm(5)
SOURCES = {
    "a.cu": '#include <cuda.h>\n#include "k.h"\n__global__ void k() {}\nauto Old = cudaGetDeviceCount;\n',
    "k.h": "cudaError_t e();\n// hipify: off\n#define KEPT cudaFree\n// hipify: on\n",
    "rules.toml": '[names]\nOld = "New"\n',
}


def wrapped_perl(folder, before):
    """The real program behind a line of shell."""
    script = write(folder, {"hipify-perl": f'#!/bin/sh\n{before}\nexec {shutil.which("hipify-perl")} "$@"\n'})
    (script / "hipify-perl").chmod(0o755)
    return script / "hipify-perl"


def test_it_builds_and_runs_on_changed_files_only(project, tmp_path):
    made = project(
        None, cmake_lists("hipify_add_library(x SOURCES a.cu RULES rules.toml ENGINE perl)") | SOURCES
    )
    log = tmp_path / "log"
    made.configure(f"-DHIPIFY_PERL={wrapped_perl(tmp_path / 'bin', f'echo $1 >>{log}')}")
    made.build()
    tree = contents(made.binary / "amdgpu/x")
    assert tree["a.cu"].split(b"\n")[4] == b"auto New = hipGetDeviceCount;"
    assert b"hipError_t e();\n// hipify: off\n#define KEPT cudaFree\n" in tree["k.h"]
    time.sleep(0.02)
    made.write({"a.cu": SOURCES["a.cu"] + "\n"})
    made.build("--target", "x_hipify")
    assert sorted(log.read_text().split()) == ["a.cu", "a.cu", "k.h"]


def test_its_warnings_are_findings(tmp_path):
    write(tmp_path / "src", {"a.cu": "\ncudaGraphicsVDPAURegisterVideoSurface(); cudaThreadExit();\n"})
    done = cli("translate", tmp_path / "src", "-o", tmp_path / "out", "--engine", "perl")
    assert "a.cu:2:1: warning: hipify-perl: " in done.stderr


def test_its_failure_keeps_the_last_good_tree(tmp_path):
    write(tmp_path / "src", {"a.cu": "cudaFree(p);\n"})
    cli("translate", tmp_path / "src", "-o", tmp_path / "out")
    good = contents(tmp_path / "out")
    folder = wrapped_perl(tmp_path / "bin", "echo out of luck >&2; exit 7").parent
    done = cli(
        *("translate", tmp_path / "src", "-o", tmp_path / "out", "--engine", "perl"),
        ok=False,
        env={"PATH": f"{folder}:/usr/bin"},
    )
    assert "a.cu: " in done.stderr
    assert "exit status 7: out of luck" in done.stderr
    assert contents(tmp_path / "out") == good
