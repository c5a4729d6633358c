"""The stand-in's nvcc, its wrappers of the host compilers, and its headers and libraries by themselves."""

import os
import signal
import subprocess
import time

import pytest
from support import gpus_in, run, write

pytestmark = pytest.mark.rocm(7)

KERNEL = '#include "value.h"\n__global__ void k(int* p) { *p = VALUE; }\nint value() { return VALUE; }\n'
MAIN = '#include <stdio.h>\nint value();\nint main(int n, char** v) { printf("%d %s", value(), v[n - 1]); }\n'


@pytest.fixture
def nvcc(toolkit, tmp_path):
    write(tmp_path, {"k.cu": KERNEL, "my inc/value.h": "#define VALUE 7\n", "main.cpp": MAIN})
    return lambda *words, **options: run(
        toolkit / "bin/nvcc", "-I", "my inc", *words, cwd=tmp_path, **options
    )


def test_it_compiles_links_and_runs_units_of_three_languages(nvcc, tmp_path):
    write(
        tmp_path, {"c.c": "int class(void) { return 0; }\n", "flags.txt": "-std=c++17 -Xcompiler -Wall c.c"}
    )
    options = ("-run", "--run-args", "a,b", "-Xlinker", "-rpath,/my/libs", "-o=app")
    assert (
        nvcc("-lcublas,nvidia-ml", "k.cu", "main.cpp", "--options-file", "flags.txt", *options).output
        == "7 b"
    )
    assert gpus_in(tmp_path / "app") == {"gfx90a"}
    assert "/my/libs" in run("readelf", "-d", tmp_path / "app").stdout


def test_objects_get_their_default_names_and_come_out_the_same_each_time(nvcc, tmp_path):
    (tmp_path / "out").mkdir()
    nvcc("-c", "-g", "k.cu", "main.cpp", "-odir", "out")
    first = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    assert first.keys() == {"k.o", "main.o"}
    nvcc("-c", "-g", "k.cu", "-odir", "out")
    assert (tmp_path / "out/k.o").read_bytes() == first["k.o"]


def test_dependencies_name_the_users_files_as_the_command_spells_them(nvcc, toolkit, tmp_path):
    assert nvcc("-MM", "k.cu", "-odir", "out").stdout == "out/k.o : k.cu \\\n my\\ inc/value.h\n"
    write(tmp_path, {"h.cpp": '#include <cuda_runtime.h>\n#include "value.h"\n'})
    run(toolkit / "wrappers/g++", "-Wp,-MMD,h.deps", "-Imy inc", "-c", "h.cpp", cwd=tmp_path)
    assert (tmp_path / "h.deps").read_text() == "h.o: h.cpp \\\n my\\ inc/value.h\n"


def test_commas_part_lists_and_short_macros_do_not_reach_our_headers(nvcc, tmp_path):
    headers = "".join(f"#include <{name}.h>\n" for name in ("cuda_fp16", "cuda_bf16", "cooperative_groups"))
    write(
        tmp_path,
        {"m.cu": f'{headers}#include "value.h"\nint a[] = {{C}};\nstatic_assert(A + B == sizeof a);\n'},
    )
    nvcc("-fsyntax-only", "m.cu", "-DA=1,B=VALUE", r"-DC=1\,2", "-Iabsent,other")


def test_a_device_link_of_whole_programs_gives_an_object_that_links(nvcc, tmp_path):
    nvcc("-c", "k.cu")
    nvcc("-dlink", "k.o")
    assert nvcc("k.o", "a_dlink.o", "main.cpp", "-ccbin", "gcc", "-run").stdout.startswith("7 ")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["-ptx", "k.cu"], "has no AMD form"),
        (["-c", "absent.cu"], "absent.cu: cannot read this file"),
        (["-lib", "absent.o"], "absent.o: nvcc cannot find this input"),
        (["-c", "k.cu", "main.cpp", "-o", "both.o"], "several sources and one object"),
        (["-c", "k.cu", "--no-such-option"], "unknown option '--no-such-option'"),
        (["-c", "main.cpp", "-ccbin", "/no/g++"], "-ccbin names /no/g++"),
        ([], "no input file"),
    ],
)
def test_a_bad_command_is_explained(nvcc, words, message):
    assert message in nvcc(*words, ok=False).stderr


def test_an_interrupted_compile_leaves_nothing(toolkit, tmp_path):
    scratch = write(tmp_path, {"k.cu": "#include <thrust/sort.h>\n", "scratch/.keep": ""}) / "scratch"
    command = [toolkit / "bin/nvcc", "-MD", "-c", "k.cu"]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, start_new_session=True) as compiler:
        while not list(scratch.glob("hipify-*/*/k.cu")):
            assert compiler.poll() is None
            time.sleep(0.05)
        os.killpg(compiler.pid, signal.SIGTERM)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["k.cu", "scratch"]
    assert list(scratch.glob("hipify-*")) == []


def test_rules_overrides_and_findings_hold_for_every_compiler(under_run, tmp_path):
    files = {
        "rules.toml": '[[rename]]\npart = "cuda"\nwith = "rocm"\n',
        "ptx.cu": '__global__ void k() { asm("wgmma.fence.sync.aligned;"); }\n',
        "amd/ptx.cu": "int my_rocm_id() { return 2; }\n",
        "main.cpp": "int my_cuda_id();\nint main() { return my_cuda_id() != 2; }\n",
    }
    write(tmp_path, files)
    refused = under_run("nvcc", "-c", "ptx.cu", cwd=tmp_path, ok=False).stderr
    assert f"{tmp_path}/ptx.cu:1:" in refused
    assert "[inline-ptx]" in refused
    script = "nvcc -c ptx.cu && $CXX main.cpp ptx.o -lcudart && ./a.out"
    options = ["--rules", "rules.toml", "--override-dir", "amd"]
    under_run("sh", "-c", script, options=options, cwd=tmp_path, env={"CXX": "/usr/bin/g++"})


def test_code_without_cuda_is_compiled_as_it_is(under_run, tmp_path):
    write(tmp_path, {"plain.c": "#include <stdio.h>\nint main(void) { return !puts(__FILE__); }\n"})
    run("gcc", "-g", "plain.c", "-o", "alone", cwd=tmp_path)
    under_run("gcc", "-g", "plain.c", "-o", "wrapped", cwd=tmp_path)
    assert (tmp_path / "wrapped").read_bytes() == (tmp_path / "alone").read_bytes()


@pytest.mark.parametrize("compiler", ["gcc", "g++"])
def test_a_compiler_without_our_wrapper_takes_the_headers(toolkit, tmp_path, compiler):
    headers = ["cuda.h", "cuda_runtime.h", "cublas_v2.h", "cufft.h", "curand.h", "cudnn.h", "nccl.h"]
    headers += ["cublasLt.h", "cuda_fp16.h", "cusolverDn.h", "nvml.h"] * (compiler == "g++")
    calls = "int main(void) { cublasHandle_t h; void* p; return cudaMalloc(&p, 1) || cublasCreate(&h); }\n"
    write(tmp_path, {"all.c": "".join(f"#include <{header}>\n" for header in headers) + calls})
    flags = run(
        "pkg-config",
        "--cflags",
        "--libs",
        "cublas-12.4",
        env={"PKG_CONFIG_PATH": toolkit / "lib64/pkgconfig"},
    )
    assert run(compiler, "-Wall", "-Wextra", "all.c", *flags.stdout.split(), cwd=tmp_path).output == ""


def test_a_call_by_symbol_links_for_a_probe_but_never_gives_an_answer(toolkit, tmp_path):
    write(tmp_path, {"probe.c": "char cudaMalloc(void);\nint main(void) { return cudaMalloc(); }\n"})
    linked = run("gcc", "probe.c", f"-L{toolkit}/lib64", "-lcudart", cwd=tmp_path)
    assert "cudaMalloc: code that was not translated" in linked.stderr
    assert "calls CUDA by its symbol" in run(tmp_path / "a.out", ok=False).stderr
    run("gcc", "probe.c", f"-L{toolkit}/lib64", "-lcublas", cwd=tmp_path, ok=False)
