"""Rules files and hooks."""

import pytest
from support import cli, contents, write


def translate(tmp_path, files, ok=True):
    """Takes every .toml and .py file as rules and hooks. Returns the tree without prefixes, and the run."""
    source = write(tmp_path / "src", files)
    flags = {".toml": "--rules", ".py": "--hooks"}
    options = [
        word
        for path in sorted(source.iterdir())
        if path.suffix in flags
        for word in (flags[path.suffix], path)
    ]
    done = cli("translate", source, "-o", tmp_path / "out", *options, ok=ok)
    tree = contents(tmp_path / "out")
    return {
        name: data.partition(b"\n")[2].decode(errors="surrogateescape") for name, data in tree.items()
    }, done


def test_each_kind_of_rule(tmp_path):
    rules = r"""
keep = ["cudaStreamLegacy"]
[names]
Kernel = "Rocm"
cudaFree = "myFree"
cudaCtxResetPersistingL2Cache = "nothing"
[includes]
"gone.h" = ""
"cuda_fp16.h" = "my/half.h"
[[replace]]
text = "hipMalloc(a)"
with = 'x\1'
[[replace]]
regex = '^x\\(\d)'
with = 'y\1'
files = ["k/"]
"""
    text = (
        '#include "gone.h"\n#include <cuda_fp16.h>\n'
        "Kernel KernelX; cudaFree(cudaStreamLegacy); cudaCtxResetPersistingL2Cache(); // Kernel\n"
        "cudaMalloc(a)\n"
    )
    tree, done = translate(tmp_path, {"r.toml": rules, "a.cu": text, "k/a.cu": text})
    common = "\n#include <my/half.h>\nRocm KernelX; myFree(cudaStreamLegacy); nothing(); // Kernel\n"
    assert tree == {"a.cu": common + "x\\1\n", "k/a.cu": common + "y1\n"}
    assert done.stderr == ""


def test_the_order_is_before_names_replace_after(tmp_path):
    hook = """
def before(text, path):
    return text.replace("START", "cudaFree")
def after(text, path):
    return text.replace("replaced", f"after {path}")
"""
    rules = '[[replace]]\ntext = "hipFree"\nwith = "replaced"\n[paths]\nk = "z"\n'
    off = "// hipify: off\nSTART hipFree replaced\n// hipify: on\n"
    tree, _ = translate(tmp_path, {"h.py": hook, "r.toml": rules, "k/a.cu": b"START \xe9\r\n" + off.encode()})
    assert tree == {"z/a.cu": "after k/a.cu \udce9\r\n" + off}
    assert not list((tmp_path / "src").rglob("__pycache__"))


def test_a_replacement_mends_a_finding_and_its_includes_are_followed(tmp_path):
    rules = '[[replace]]\ntext = "cudaCtxResetPersistingL2Cache();"\nwith = \'#include "fix.body"\'\n'
    files = {"r.toml": rules, "a.cu": "cudaCtxResetPersistingL2Cache();\n", "fix.body": "cudaFree(0);"}
    tree, done = translate(tmp_path, files)
    assert tree["fix.body"] == "hipFree(0);"
    assert done.stderr == ""


def test_a_rule_over_two_lines_matches_in_a_crlf_file(tmp_path):
    rules = '[[replace]]\ntext = "a\\nb"\nwith = "c\\nd"\n'
    assert translate(tmp_path, {"r.toml": rules, "a.cu": "a\r\nb\r\n"})[0] == {"a.cu": "c\r\nd\r\n"}


def test_findings_are_silenced_by_code_and_file(tmp_path):
    rules = '[[ignore]]\ncode = "no-twin"\nfiles = ["old/**"]\n'
    text = "cudaCtxResetPersistingL2Cache();\n"
    _, done = translate(tmp_path, {"r.toml": rules, "old/a.cu": text, "b.cu": text})
    assert "b.cu:1:1: error" in done.stderr
    assert "a.cu" not in done.stderr


def test_every_rule_that_matches_nothing_is_reported_at_its_line_in_every_run(tmp_path):
    rules = (
        'keep = ["A"]\n[names]\nB = "C"\nUsed = "U"\n[includes]\n"d.h" = ""\n[paths]\nee = "f"\n'
        '[[replace]]\ntext = "U"\nwith = "V"\n[[replace]]\ntext = "G"\nwith = ""\n[[ignore]]\ncode = "wmma"\n'
    )
    for files in ({"r.toml": rules, "a.cu": "Used"}, {"b.cu": ""}):
        lines = translate(tmp_path, files)[1].stderr.splitlines()
        assert [int(line.split(":")[1]) for line in lines if "[unused-rule]" in line] == [1, 3, 6, 8, 13, 16]


@pytest.mark.parametrize(
    ("rules", "line", "words"),
    [
        ('\n[nmaes]\na = "b"', 2, "Did you mean 'names'?"),
        (
            '[[replace]]\ntext = "a"\nwith = "b"\n[[replace]]\ntext = "a"\nwiht = "b"',
            6,
            "Did you mean 'with'?",
        ),
        ('[[replace]]\ntext = "a"\nregex = "a"\nwith = "b"', 1, "either 'text' or 'regex'"),
        ('[[replace]]\nwith = "b"\nregex = "("', 3, "not a valid regex"),
        ("[[replace]]\nregex = 'a'\nwith = '\\2'", 3, "does not fit the regex"),
        ('[[rename]]\npart = "cuda"', 1, "needs 'part' and 'with'"),
        ('[[rename]]\npart = "CudaKernel"\nwith = "b"', 2, "not one word"),
        ('[[rename]]\npart = "cuda"\nwith = ""', 3, "cannot begin an identifier"),
        ('[replace]\ntext = "a"', 1, "double brackets"),
        ("[names]\na = 1", 2, "must be a string"),
        ('[names]\n"a b" = "c"', 2, "not one identifier"),
        ('[names]\nkeep = ["a"]', 2, "Move it above"),
        ('[includes]\na.h = "b.h"', 2, "in quotes"),
        ('keep = "a"', 1, "list of strings"),
        ('[names]\na = "b\n', 2, "not valid TOML"),
        ('[paths]\na = "../b"', 2, "inside the tree"),
        ('[[ignore]]\ncode = "no-twins"', 2, "Did you mean 'no-twin'?"),
        ("[[ignore]]\ncode = 'wmma'\nfiles = ['a\\']", 3, "not a valid gitignore pattern"),
        (b'[names]\na = "\xe9"', 2, "UTF-8"),
    ],
)
def test_a_mistake_in_a_rules_file(tmp_path, rules, line, words):
    good, _ = translate(tmp_path, {"a.cu": "cudaFree"})
    tree, done = translate(tmp_path, {"r.toml": rules, "a.cu": "cudaMalloc"}, ok=False)
    assert done.returncode == 2
    assert f"r.toml:{line}: " in done.stderr
    assert words in done.stderr
    assert tree == good


@pytest.mark.parametrize(
    ("hook", "words"),
    [
        (
            "def after(text, path):\n    return text if path == 'a.cu' else 1 / 0\n",
            ["h.py:2: ZeroDiv", "z.cu"],
        ),
        ("import json\ndef before(text, path):\n    return json.loads(text)\n", ["h.py:3: JSONDecodeError"]),
        ("import sys\ndef before(text, path):\n    sys.exit(0)\n", ["h.py:3: SystemExit"]),
        ("\ndef after(text, path):\n    pass\n", ["h.py:2: after() returned NoneType for a.cu"]),
        ("\ndef after(text path):\n", ["h.py:2: SyntaxError"]),
        ("def aftre(text, path):\n    return text\n", ["h.py: this hook does nothing"]),
    ],
)
def test_a_failing_hook_leaves_the_last_good_tree(tmp_path, hook, words):
    good, _ = translate(tmp_path, {"a.cu": "cudaFree", "z.cu": ""})
    tree, done = translate(tmp_path, {"h.py": hook, "a.cu": "cudaMalloc"}, ok=False)
    assert done.returncode == 2
    assert all(text in done.stderr for text in words), done.stderr
    assert tree == good


def test_a_hooks_exit_handler_runs(tmp_path):
    hook = "import atexit\natexit.register(print, 'all done')\ndef after(text, path): return text\n"
    assert "all done" in translate(tmp_path, {"h.py": hook, "a.cu": ""})[1].stdout


def test_a_rename_that_matches_nothing_is_reported(tmp_path):
    rules = '[[rename]]\npart = "cuda"\nwith = "rocm"\n[[rename]]\npart = "gpu"\nwith = "amd"\n'
    tree, done = translate(tmp_path, {"r.toml": rules, "a.cu": "kGpu cudaFree // cuda"})
    assert tree == {"a.cu": "kAmd hipFree // cuda"}
    assert [line.split(":")[1] for line in done.stderr.splitlines() if "[unused-rule]" in line] == ["2"]


def test_each_hook_imports_its_own_neighbours_and_an_edit_to_one_counts(tmp_path):
    late = "def after(text, path):\n    import names\n    return text + names.NEW\n"
    files = {
        "src/a.cu": "",
        "one/hook.py": late,
        "two/hook.py": f"import names\n{late}",
        "two/names.py": "NEW = '2'",
    }
    files |= {"one/names.py": "from package.inner import NEW", "one/package/inner.py": "NEW = '1'"}

    def translated(edits, ok=True):
        hooks = ("--hooks", "one/hook.py", "--hooks", "two/hook.py")
        done = cli("translate", "src", "-o", "out", *hooks, ok=ok, cwd=write(tmp_path, edits))
        return (tmp_path / "out/a.cu").read_text().partition("\n")[2] if ok else done.stderr

    assert translated(files) == translated({}) == "12"
    assert translated({"one/package/inner.py": "NEW = '3'"}) == "32"
    assert "inner.py:2: NameError" in translated({"one/package/inner.py": "\nNEW = old"}, ok=False)
    assert "names.py:2: SyntaxError" in translated({"two/names.py": "\nNEW = ="}, ok=False)
    assert not list(tmp_path.rglob("__pycache__"))
