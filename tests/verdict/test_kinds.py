"""`check --compile`: the compiler's errors get their codes, at the user's own places."""

import json
import re

import pytest
from support import PROJECTS, ROCM_MAJOR, cli, contents, write

from hipify_cmake.translate.macros import library_numbers
from hipify_cmake.verdict.diagnostics import read_errors

FAULTS = PROJECTS / "faults"


def compiled(folder, *options, ok=False):
    return json.loads(cli("check", folder, "--compile", "--format=json", *options, ok=ok).stdout)


def errors(report, *keys):
    return [tuple(each[key] for key in keys) for each in report["findings"] if each["severity"] == "error"]


@pytest.mark.rocm
@pytest.mark.parametrize("folder", ["mendable", "others"])
def test_each_kind_gets_its_code_on_its_line(folder):
    expected = {
        (name, number, label[1])
        for name, data in contents(FAULTS / folder).items()
        for number, line in enumerate(data.decode().splitlines(), 1)
        if (label := re.search(r"// ([a-z-]+)([ \d]*)$", line)) and str(ROCM_MAJOR) in (label[2] or "567")
    }
    assert len(expected) > 10
    assert set(errors(compiled(FAULTS / folder), "path", "line", "code")) == expected


@pytest.mark.rocm(7)
def test_an_error_in_a_header_has_the_users_column_and_blocks_the_unit(tmp_path):
    line = "inline void f(void* p) { cudaMemcpy(p, p, CUDART_VERSION, cudaMemcpyDefault); nothing(); }"
    files = {"lib/a é.h": f"\ufeff// one\r\n{line}\r\n", "a.cu": '#include "lib/a é.h"\n', "b.c": "int b;\n"}
    report = compiled(write(tmp_path / "my ops", files))
    assert errors(report, "path", "line", "column") == [("lib/a é.h", 2, line.index("nothing") + 1)]
    assert [(unit["ready"], unit["blocked_by"]) for unit in report["units"]] == [
        (False, ["lib/a é.h"]),
        (True, []),
    ]
    assert report["summary"]["compiled"]
    assert set(contents(tmp_path)) == {f"my ops/{name}" for name in files}


@pytest.mark.rocm(7)
def test_one_use_of_a_librarys_template_is_one_finding(tmp_path):
    text = "#include <algorithm>\nstruct P {};\nvoid order(P* p) { std::sort(p, p + 9); }\n"
    assert errors(compiled(write(tmp_path, {"a.cu": text})), "line", "code") == [(3, "compile-error")]


@pytest.mark.rocm(7)
def test_the_compiler_has_the_last_word_on_the_translators_findings(tmp_path):
    files = {
        "explained.cu": "void f() { cudaCtxResetPersistingL2Cache(); }\n",
        "trap.cu": '#ifdef __BYTE_ORDER__\n__global__ void k() { asm("pmevent 1;"); }\n#endif\n',
        "unsure.cu": "#ifdef __BYTE_ORDER__\nvoid f() { cudaCtxResetPersistingL2Cache(); }\n#endif\n",
        "unused.cu": 'template <class T> __device__ void never() { asm("pmevent 1;"); }\n',
    }
    report = compiled(write(tmp_path, files))
    found = [(each["path"], each["severity"], each["code"]) for each in report["findings"]]
    assert found == [
        ("explained.cu", "error", "no-twin"),
        ("trap.cu", "error", "inline-ptx"),
        ("unsure.cu", "error", "no-twin"),
        ("unused.cu", "warning", "inline-ptx"),
    ]


@pytest.mark.rocm(7)
@pytest.mark.parametrize("version", [11080, 12040])
def test_the_numbers_of_libraries_are_those_of_the_headers(tmp_path, version):
    headers = ["cudnn.h", "cublas_v2.h", "cufft.h", "curand.h", "cusolverDn.h", "cusparse.h"]
    lines = [f"#include <{header}>" for header in headers]
    lines += [
        f"static_assert({name.decode()} == {value});" for name, value in library_numbers(version).items()
    ]
    compiled(write(tmp_path, {"a.cpp": "\n".join(lines)}), f"--cuda-version={version}", ok=True)


@pytest.mark.parametrize("command", [("check", "--compile"), ("fix",)])
def test_without_rocm_compiling_is_refused(tmp_path, command):
    done = cli(*command, write(tmp_path, {"a.cu": ""}), ok=False)
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs ROCm" in done.stderr


def test_an_error_inside_a_library_keeps_the_way_there():
    first, second = read_errors(
        "In file included from /rocm/a.h:3,\n"
        "                 from /src/a.cpp:2:\n"
        "/rocm/b.h: In instantiation of 'void f(T) [with T = int]':\n"
        "/src/a.cpp:9:4:   required from here\n"
        "/rocm/b.h:5:6: error: no match\n"
        "/src/a.cpp:11:1: warning: unused\n"
        "/src/a.cpp:10:1: note: of the warning\n"
        "/rocm/b.h:7:1: fatal error: the end\n"
    )
    assert [(note.path, note.line) for note in first.notes] == [("/src/a.cpp", 9)]
    assert [each.path for each in second.includers] == ["/src/a.cpp", "/rocm/a.h"]
    assert second.notes == []
