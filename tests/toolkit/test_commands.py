"""`run` and `toolkit` themselves: their folders, their messages and their exit statuses."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from support import cli, contents, run, write


@pytest.mark.parametrize("words", [["run", "--", "touch", "ran"], ["toolkit", "cuda"]])
def test_without_rocm_it_stops_at_once(tmp_path, words):
    done = cli(*words, cwd=tmp_path, env={"ROCM_PATH": str(tmp_path)}, ok=False)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "ROCM_PATH" in done.stderr


def test_run_needs_a_command():
    assert "run needs a command" in cli("run", "--arch", "gfx942", "--", ok=False).stderr


@pytest.mark.rocm(7)
def test_the_options_decide_where_the_toolkit_lies(under_run, cache, tmp_path):
    def home(*options, **keywords):
        return under_run("printenv", "CUDA_HOME", options=options, **keywords).stdout.strip()

    with ThreadPoolExecutor() as pool:
        (first,) = set(pool.map(lambda folder: home("--arch", "gfx908", cwd=folder), [cache, tmp_path]))
    assert first.startswith(f"{cache}/hipify-cmake/")
    assert home(env={"PYTORCH_ROCM_ARCH": "gfx908"}) == first != home()
    assert "release 12.4" in run(f"{first}/bin/nvcc", "--version").stdout


@pytest.mark.rocm(7)
def test_faults_show_before_the_command_runs(under_run, tmp_path):
    write(tmp_path, {"rules.toml": "[nmaes]\n"})
    for options, message in ((["--arch", "sm_80"], "--arch gfx942"), (["--rules", "rules.toml"], "nmaes")):
        assert message in under_run("touch", "ran", options=options, cwd=tmp_path, ok=False).stderr
    assert not (tmp_path / "ran").exists()
    assert "cannot be run" in under_run("no-such-program", ok=False).stderr
    assert under_run("sh", "-c", "exit 7", ok=False).returncode == 7


@pytest.mark.rocm(7)
def test_a_toolkit_replaces_only_what_it_wrote(tmp_path):
    theirs = write(tmp_path / "real", {"bin/nvcc": "NVIDIA's"})
    assert "bin/nvcc is in the way" in cli("toolkit", theirs, ok=False).stderr
    assert contents(theirs) == {"bin/nvcc": b"NVIDIA's"}

    ours = write(tmp_path / "with space", {"include/mine.h": "mine"})
    cli("toolkit", ours)
    cli("toolkit", ours, "--cuda-version", "12080")
    assert "release 12.8" in run(ours / "bin/nvcc", "--version").stdout
    assert not (ours / "lib64/pkgconfig/cudart-12.4.pc").exists()
    assert (ours / "include/mine.h").read_text() == "mine"
