"""Records what the probes write on an NVIDIA GPU of compute capability 8.0 or later. Needs nvcc.

usage: python tests/wavesim/record.py OUTPUT_FOLDER PROBES.cu...
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

MAIN = """
#include <cstdio>
#include <cstdlib>
void record(const char* name, void (*kernel)(int*), dim3 block) {
  int values[128] = {}, *out;
  cudaMalloc(&out, sizeof values);
  cudaMemset(out, 0, sizeof values);
  kernel<<<1, block>>>(out);
  if (cudaGetLastError() || cudaMemcpy(values, out, sizeof values, cudaMemcpyDeviceToHost)) {
    std::fprintf(stderr, "%s did not run\\n", name);
    std::exit(1);
  }
  std::printf("%s", name);
  for (int value : values) std::printf(" %d", value);
  std::printf("\\n");
}
"""


def probes_of(source):
    return re.findall(r"^PROBE\((\w+)\)", source.read_text(), flags=re.M)


def block_of(probe):
    shape = re.search(r"_in_(\d+)x(\d+)x(\d+)$", probe)
    return shape.groups() if shape else ("128", "1", "1")


def record(source):
    calls = "".join(
        f'record("{name}", {name}, dim3({",".join(block_of(name))}));' for name in probes_of(source)
    )
    with tempfile.TemporaryDirectory() as folder:
        unit, program = Path(folder, "main.cu"), Path(folder, "main")
        unit.write_text(f'#include "{source.resolve()}"\n{MAIN}int main() {{ {calls} }}\n')
        subprocess.run(
            ["nvcc", "-arch=native", "-std=c++17", "-w", "-DRECORDING", unit, "-o", program], check=True
        )
        return subprocess.run([program], check=True, stdout=subprocess.PIPE, text=True, timeout=60).stdout


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    for source in map(Path, sys.argv[2:]):
        Path(sys.argv[1], f"{source.stem}.expected").write_text(record(source))
