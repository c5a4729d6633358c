"""What `check` prints for people."""

import json
import shlex

import pytest
from support import cli, write

from hipify_cmake.translate.codes import all_codes

NO_TWIN = "void f() { cudaCtxResetPersistingL2Cache(); }\n"
PTX = '__global__ void k() { asm("pmevent 1;"); }\n'
TREE = {
    "one.cu": NO_TWIN * 30,
    "ptx.h": PTX,
    **{f"{name}.cu": '#include "ptx.h"\n' for name in "abcd"},
    "versions.cu": (
        "#if CUDA_VERSION >= 11000 // new\n#endif\n#if (CUDA_VERSION>=11000)\n#endif\n"
        "#if 0\n#elif CUDA_VERSION >= \\\n  11000\n#endif\n#if CUDA_VERSION < 9000\n#endif\n"
    ),
}


def report(folder, *options, **keywords):
    return cli(
        "check", folder, *options, ok=None, env={"COLUMNS": "80", "FORCE_COLOR": "1"}, **keywords
    ).stdout


def next_command(text):
    return shlex.split(text.splitlines()[-1])


def test_the_cause_that_blocks_most_files_comes_first_and_once(tmp_path):
    text = report(write(tmp_path, TREE))
    assert text.index("inline-ptx: blocks 5 files, with 1 error") < text.index(
        "no-twin: blocks 1 file, with 30"
    )
    assert text.count("one.cu:") == 1
    assert text.count("Remedy:") == 3
    assert "ptx.h blocks 4 units" in text
    assert text.splitlines()[-3] == "1 of 7 files ready for AMD, 6 blocked"


def test_version_tests_are_warnings_folded_by_their_condition(tmp_path):
    lines = [line.strip() for line in report(write(tmp_path, TREE)).splitlines()]
    assert "version-test: 4 warnings in 1 file" in lines
    assert [line for line in lines if " x " in line] == [
        "3 x CUDA_VERSION >= 11000",
        "1 x CUDA_VERSION < 9000",
    ]


def test_the_next_command_prints_every_finding(tmp_path):
    folder = write(tmp_path / "my code", TREE)
    command = next_command(report(folder, "-D", "A=a b"))
    assert command == ["hipify-cmake", "check", str(folder), "-D", "A=a b", "--all"]
    whole = report(*command[2:])
    for finding in json.loads(report(folder, "--format", "json"))["findings"]:
        assert f"{finding['path']}:{finding['line']}:{finding['column']}: {finding['severity']}" in whole
    assert next_command(whole) == ["hipify-cmake", "explain", "inline-ptx"]


@pytest.mark.parametrize("options", [(), ("--all",)])
def test_it_fits_80_columns_and_users_text_is_no_markup(tmp_path, options):
    line = "/* é */\tcudaCtxResetPersistingL2Cache(); // [bold]" + " long" * 30
    lines = report(write(tmp_path, {"a.cu": line}).name, *options, cwd=tmp_path.parent).splitlines()
    assert max(map(len, lines)) <= 80
    assert "\x1b" not in "".join(lines)
    source = next(index for index, line in enumerate(lines) if "[bold]" in line)
    assert lines[source + 1].index("^") == lines[source].index("cudaCtx")


def test_with_every_kind_of_finding_it_still_has_200_lines_and_names_each(tmp_path, monkeypatch, capsys):
    from hipify_cmake.cli import main
    from hipify_cmake.tree.verdict import Finding
    from hipify_cmake.verdict.judgement import Judgement

    path = str(write(tmp_path, {"a.cu": "int a;\n"}) / "a.cu")
    findings = [
        Finding(path, code.name, code.severity, 1, 1, f"message {number}")
        for code in all_codes().values()
        for number in range(9)
    ]
    monkeypatch.setattr(Judgement, "findings", lambda _: findings)
    monkeypatch.setenv("COLUMNS", "80")
    assert main(["check", str(tmp_path)]) == 1
    text = capsys.readouterr().out
    assert len(text.splitlines()) <= 200
    assert [name for name in all_codes() if name not in text] == []


def test_a_single_file_is_checked_with_its_headers(tmp_path):
    write(tmp_path, {"src/a.cu": "#include <lib/h.h>\n", "include/lib/h.h": PTX, "src/b.cu": NO_TWIN})
    data = json.loads(report("src/a.cu", "--format", "json", cwd=tmp_path))
    assert [(each["path"], each["code"]) for each in data["findings"]] == [("include/lib/h.h", "inline-ptx")]
    assert "0 of 2 files ready" in report(tmp_path / "src/a.cu")

    write(tmp_path, {"ok.cu": "", "notes.txt": ""})
    assert 'SOURCES "ok.cu")' in cli("check", tmp_path / "ok.cu").stdout
    assert "this is no C, C++ or CUDA file" in cli("check", tmp_path / "notes.txt", ok=False).stderr


@pytest.mark.rocm(7)
@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"Makefile": ""}, "run -- make -C ./p"),
        ({"CMakeLists.txt": "project(p CUDA)"}, "configure -S ./p -B build-amd"),
        ({"b.cu": "template <class T> void f() { T::type q; }"}, "fix p"),
    ],
)
def test_after_compiling_it_names_the_build_or_the_patch(tmp_path, files, expected):
    write(tmp_path / "p", {"a.cpp": ""} | files)
    assert next_command(report("p", "--compile", cwd=tmp_path)) == ["hipify-cmake", *expected.split()]
