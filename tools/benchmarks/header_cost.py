"""Measure what the compatibility headers add to compiling a small kernel.

Run it where ROCm and valgrind are installed, as under `tools/rocm-root experimental`. It compiles
one kernel to an object file with ROCm's headers alone, and again with ours on top, and counts the
instructions of every process that the compiler starts. Unlike time, that count does not depend on the
machine's load. Exit status: 0 at most 5% were added, 1 more, 2 nothing could be measured.
"""

import argparse
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from hipify_cmake.toolchain.compiler import DEFAULT_ARCHITECTURE, find_compiler
from hipify_cmake.toolchain.rocm import find_root

HEADERS = Path(__file__).resolve().parents[2] / "hipify_cmake" / "include"
LIMIT = 1.05
KERNEL = """
#include <hip/hip_runtime.h>
__global__ void axpy(int n, float a, const float* x, float* y) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}
void launch(int n, float a, const float* x, float* y) { axpy<<<(n + 255) / 256, 256>>>(n, a, x, y); }
"""
COUNTER = ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--trace-children=yes"]


def instructions(command: list[str], folder: Path) -> int:
    """The instructions that a command and its children run. It runs in a new folder, beside the kernel."""
    folder.mkdir()
    (folder / "kernel.hip").write_text(KERNEL)
    subprocess.run([*COUNTER, "--log-file=%p.log", *command], cwd=folder, check=True)
    reports = "".join(path.read_text() for path in folder.glob("cachegrind.out.*"))
    return sum(map(int, re.findall(r"(?m)^summary: (\d+)", reports)))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.parse_args()
    root = find_root()
    compiler = root and find_compiler(root)
    if not compiler:
        parser.error("ROCm's compiler was not found. Run this under `tools/rocm-root experimental`.")
    if not shutil.which("valgrind"):
        parser.error(
            "valgrind was not found. Install it: `tools/rocm-root experimental apt-get install valgrind`."
        )
    plain = [compiler, "-O3", "-std=gnu++17", f"--offload-arch={DEFAULT_ARCHITECTURE}", "-c", "kernel.hip"]
    ours = [*plain, f"-I{HEADERS}/overlay", "-isystem", str(HEADERS)]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            before = instructions(plain, Path(scratch, "plain"))
            after = instructions(ours, Path(scratch, "ours"))
        except subprocess.CalledProcessError:
            parser.exit(2, f"{compiler} could not compile the kernel under valgrind.\n")
    print(f"ROCm's headers alone: {before:,} instructions")
    print(f"with ours:            {after:,} instructions, {after / before - 1:+.1%}")
    return int(after / before > LIMIT)


if __name__ == "__main__":
    raise SystemExit(main())
