"""Run those of NVIDIA's CUDA samples that check their own results, unedited, on the simulator with 64 lanes.

    tools/rocm-root experimental tools/run-samples "$(tools/cuda-samples)" --keep build/simulated-samples

It runs the samples of self_checking.tsv, or those named, and prints the cause for each that does not pass.
A sample passes if it exits with 0 and prints its own words of success. The build log goes to stderr.
Exit status: 0 a count was printed, 2 no count could be made.
"""

import argparse
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from .build import build
from .corpus import CHECKOUT, examples_folder, rows_of, samples_with

WAIVED = 2  # The status of a sample that finds the GPU unfit for it.


class Check(NamedTuple):
    success: str
    arguments: list[str]


def checks() -> dict[str, Check]:
    return {name: Check(success, arguments) for name, success, *arguments in rows_of("self_checking.tsv")}


def cause_of_failure(status: int, output: str, check: Check) -> str | None:
    if status == 0 and re.search(check.success, output):
        return None
    if status == -signal.SIGXCPU:
        return "it needs more CPU time than --seconds allows"
    if message := re.search(r"hipify-cmake(?: simulate)?: (.*)", output):
        return message[1]
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    telling = [line for line in lines if re.search(r"(?i)error|fail|waiv|requires|not support", line)]
    ending = {0: "it ends without its words of success", WAIVED: "it waives the test"}
    return ": ".join([ending.get(status, f"it ends with status {status}"), *(telling or lines)[-1:]])


def simulate(program: Path, folder: Path, check: Check, seconds: int) -> str | None:
    """None if the sample passes, else the cause."""
    with tempfile.TemporaryDirectory() as scratch:
        # Samples look for their data in the current folder, and write beside it.
        shutil.copytree(folder, scratch, dirs_exist_ok=True)
        done = subprocess.run(
            [sys.executable, "-m", "hipify_cmake", "simulate", "--", program, *check.arguments],
            cwd=scratch,
            env=os.environ | {"PYTHONPATH": str(CHECKOUT)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1)),
        )
    return cause_of_failure(done.returncode, done.stdout, check)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("examples", type=examples_folder, metavar="EXAMPLES_DIR")
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="build there, and keep the build")
    parser.add_argument("--seconds", type=int, default=120, help="the CPU time for one sample; default: 120")
    options = parser.parse_args()
    known, portable = checks(), samples_with("portable")
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"not a self-checking sample: {' '.join(unknown)}")
    samples = {name: portable[name] for name in options.names or known}
    passed = 0
    with tempfile.TemporaryDirectory() as scratch:
        project = (options.keep or Path(scratch)).resolve()
        errors = build(samples, options.examples, project, "-DHIPIFY_SIMULATE=ON", "-DCMAKE_CXX_FLAGS=-O1")
        if errors is None:
            return 2
        for name, sample in samples.items():
            if error := errors[name]:
                cause: str | None = f"it does not build: {error.replace(f'{options.examples}/', '')}"
            else:
                folder = options.examples / "Samples" / sample.folder
                cause = simulate(project / "bin" / name, folder, known[name], options.seconds)
            command = " ".join([name, *known[name].arguments])
            print(f"does not pass: {command}: {cause}" if cause else f"passes: {command}", flush=True)
            passed += cause is None
    print(f"{passed} of {len(samples)} self-checking samples pass on 64 lanes")
    return 0
