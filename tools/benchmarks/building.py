"""Whole builds beside those of the same project in HIP, and our share of an edit as the headers grow."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from .configuring import MODULE
from .timing import Contender, compare, run_once, show

UNITS, HEADERS = 6, 300
_LISTS = """cmake_minimum_required(VERSION 3.25)
project(timed LANGUAGES CXX {language})
find_package({package} REQUIRED)
file(GLOB units *.cpp *.{suffix})
add_library(ops STATIC ${{units}})
target_include_directories(ops PUBLIC include)
target_link_libraries(ops PUBLIC {runtime})
"""
_CUDA_LISTS = _LISTS.format(language="CUDA", package="CUDAToolkit", suffix="cu", runtime="CUDA::cudart")
_HIP_LISTS = _LISTS.format(language="HIP", package="hip", suffix="hip", runtime="hip::host")
_KERNEL = """#include <cuda_runtime.h>
#include <vector>
#include "api.h"
__global__ void scale_N(float* x, float by, int count) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) x[i] *= by;
}
cudaError_t run_N(std::vector<float>& values, cudaStream_t stream) {
  float* x;
  size_t size = values.size() * sizeof(float);
  if (cudaError_t error = cudaMalloc(&x, size)) return error;
  (void)cudaMemcpyAsync(x, values.data(), size, cudaMemcpyHostToDevice, stream);
  scale_N<<<64, block, 0, stream>>>(x, 2, values.size());
  (void)cudaMemcpyAsync(values.data(), x, size, cudaMemcpyDeviceToHost, stream);
  return cudaFree(x);
}
"""
_DROP_IN = (
    f"-DCMAKE_PROJECT_TOP_LEVEL_INCLUDES={MODULE}/HipifyDropIn.cmake",
    f"-DHIPIFY_PYTHON={sys.executable}",
)


def _configure(source: Path, files: dict[str, str], *options: str) -> tuple[str, ...]:
    """Returns the command that builds."""
    for name, text in files.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text)
    run_once(Contender(("cmake", "-G", "Ninja", "-S", source, "-B", f"{source}.build", *options)))
    return ("ninja", "-C", f"{source}.build", "-j1")


def _editing(unit: Path) -> Callable[[], None]:
    def edit() -> None:
        time.sleep(0.02)  # An edit must be newer than the build before it.
        with unit.open("a") as file:
            file.write("void edited();\n")
        time.sleep(0.02)

    return edit


def against_hip(scratch: Path, rounds: int) -> None:
    files = {f"k{n}.cu": _KERNEL.replace("_N", str(n)) for n in range(UNITS)}
    files["include/api.h"] = "#pragma once\n#include <cuda_runtime_api.h>\nconstexpr int block = 256;\n"
    files["host.cpp"] = '#include "api.h"\nbool wait() { return cudaDeviceSynchronize() == cudaSuccess; }\n'
    in_hip = {
        name.replace(".cu", ".hip"): text.replace("<cuda", "<hip/hip").replace("cuda", "hip")
        for name, text in files.items()
    }
    options = ("-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_HIP_ARCHITECTURES=gfx90a")
    ours = _configure(scratch / "cuda", files | {"CMakeLists.txt": _CUDA_LISTS}, *options, *_DROP_IN)
    cache = (scratch / "cuda.build/CMakeCache.txt").read_text().splitlines()
    compiler = [f"-D{line}" for line in cache if line.startswith("CMAKE_HIP_COMPILER:")]
    peer = _configure(scratch / "hip", in_hip | {"CMakeLists.txt": _HIP_LISTS}, *options, *compiler)

    def cleaning(build: tuple[str, ...]) -> Contender:
        return Contender(build, lambda: subprocess.run([*build, "-t", "clean"], capture_output=True))

    edited = (
        Contender(ours, _editing(scratch / "cuda/k0.cu")),
        Contender(peer, _editing(scratch / "hip/k0.hip")),
    )
    for title, pair in (
        (f"a clean build of {UNITS} kernel units and a host unit", (cleaning(ours), cleaning(peer))),
        ("a build after one edit", edited),
    ):
        with_us, plain = (cost.cpu_seconds for cost in compare(rounds, *pair))
        show(title, f"{with_us:.2f} s of CPU, {with_us / plain:.2f} times the project in HIP")


def _with_headers(source: Path, count: int) -> Contender:
    """Each header includes four earlier ones. There is a unit for five headers, which includes all."""
    random = Random(1)
    files = {f"u{n}.cpp": "#include <all.h>\n" for n in range(count // 5)}
    files["include/all.h"] = "".join(f"#include <h{n}.h>\n" for n in range(count))
    for n in range(count):
        includes = (f"#include <h{random.randrange(n)}.h>\n" for _ in range(4 if n else 0))
        files[f"include/h{n}.h"] = "#pragma once\n" + "".join(includes)
    build = _configure(source, files | {"CMakeLists.txt": _CUDA_LISTS}, *_DROP_IN, "-DHIPIFY_PLATFORM=none")
    return Contender(build, _editing(source / "u0.cpp"))


def with_more_headers(scratch: Path, rounds: int) -> None:
    """With HIPIFY_PLATFORM=none nothing is compiled, so the whole build is our share."""
    projects = (_with_headers(scratch / f"headers-{count}", count) for count in (HEADERS, 10 * HEADERS))
    few, many = (cost.cpu_seconds for cost in compare(2 * rounds, *projects))
    show(f"our share of one edit among {HEADERS} headers", f"{few:.3f} s of CPU")
    show("  ten times the headers and units", f"{many / few:.1f} times that")
