"""Records what the trap programs print on an NVIDIA GPU. Needs nvcc.

usage: python tests/traps/record.py OUTPUT_FOLDER [NAME...]
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROGRAMS = Path(__file__).resolve().parent / "programs"
NVCC = [
    "nvcc",
    "-arch=native",
    "-std=c++17",
    "-O2",
    "-w",
    "--extended-lambda",
    "-lcuda",
    "-lcublas",
    "-lcufft",
]


def names():
    return sorted({path.name.partition(".")[0] for path in PROGRAMS.glob("*.c*")})


def record(name):
    """A program consists of all sources whose names begin with its own and a dot."""
    sources = [path for path in PROGRAMS.glob(f"{name}.*") if path.suffix not in (".expected", ".h")]
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, name)
        subprocess.run([*NVCC, *sources, "-o", program], check=True)
        return subprocess.run([program], check=True, stdout=subprocess.PIPE, text=True, timeout=60).stdout


def save(name):
    Path(sys.argv[1], f"{name}.expected").write_text(record(name))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(save, name) for name in sys.argv[2:] or names()]
    sys.exit("\n".join(str(run.exception()) for run in runs if run.exception()) or None)
