"""Time hipify-cmake beside PyTorch's hipify, hipify-perl, cp -r and python -c pass.

The sources are those of Debian's nvidia-cuda-samples, which tools/samples/fetch unpacks. The part `peers`
needs the folder of any PyTorch, and takes hipify-perl from the trixie root if it is not on PATH.
The part `configure` is for AMD where ROCm is installed, and for HIPIFY_PLATFORM=none elsewhere.
The part `build` needs ROCm.
"""

import argparse
import os
import platform
import shutil
import subprocess
import tempfile
from pathlib import Path

from hipify_cmake.toolchain.rocm import find_root

from . import building, configuring, nesting, translation

TOOLS = Path(__file__).resolve().parents[1]
PARTS = ("peers", "edit", "scaling", "nesting", "configure", "headers", "build")


def main() -> None:
    parser = argparse.ArgumentParser("tools/benchmarks/run", description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="a part to run; default: all")
    parser.add_argument("--torch", type=Path, metavar="DIR", help="the folder of the package torch")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    parts = options.only or [part for part in PARTS if part != "build" or find_root()]
    if "peers" in parts and not (options.torch and (options.torch / "utils/hipify").is_dir()):
        parser.error("--torch must name the folder of the package torch, which holds utils/hipify")

    print(f"Python {platform.python_version()}, {len(os.sched_getaffinity(0))} cores; medians")
    examples = Path(subprocess.check_output([TOOLS / "cuda-samples"], text=True).strip())
    with tempfile.TemporaryDirectory() as scratch:
        corpus = translation.copy_files(translation.sources_in(examples), examples, Path(scratch, "corpus"))
        if "peers" in parts:
            root = [] if shutil.which("hipify-perl") else [str(TOOLS / "rocm-root"), "trixie"]
            translation.against_peers(corpus, options.torch, [*root, "hipify-perl"], options.rounds)
        if "edit" in parts:
            translation.after_one_edit(corpus, options.rounds)
        if "scaling" in parts:
            translation.on_larger_inputs(corpus, options.rounds)
        if "nesting" in parts:
            nesting.on_deeper_code(Path(scratch), options.rounds)
        if "configure" in parts:
            configuring.on_larger_projects(Path(scratch), "amd" if find_root() else "none", options.rounds)
        if "headers" in parts:
            building.with_more_headers(Path(scratch), options.rounds)
        if "build" in parts:
            building.against_hip(Path(scratch), options.rounds)


main()
