"""Run those of NVIDIA's CUDA samples that check their own results, unedited, on the simulator with 64 lanes.

    tools/rocm-root experimental tools/samples/simulate "$(tools/samples/fetch)" --keep build/simulated

It runs the samples of self_checking.tsv, or those named, and prints the cause for each that does not pass.
A sample passes if it exits with 0 and prints its own words of success. The build log and the samples' output
go to stderr.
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
TIMED_OUT = 124  # That of `timeout`.
WALL_TIME_PER_CPU_TIME = 10  # A sample that hangs uses no CPU time, and the machine may be busy.


class Check(NamedTuple):
    success: str
    arguments: list[str]


def checks() -> dict[str, Check]:
    return {name: Check(success, arguments) for name, success, *arguments in rows_of("self_checking.tsv")}


def cause_of_failure(status: int, output: str, check: Check) -> str | None:
    if status == 0 and re.search(check.success, output):
        return None
    if status in (-signal.SIGXCPU, TIMED_OUT):
        return "it needs more time than --seconds allows"
    if f"failed with status {-signal.SIGXCPU}" in output:
        return "compiling its kernels for the CPU needs more time than --seconds allows"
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
        command = [sys.executable, "-m", "hipify_cmake", "simulate", "--", str(program), *check.arguments]
        done = subprocess.run(
            ["timeout", str(WALL_TIME_PER_CPU_TIME * seconds), *command],
            cwd=scratch,
            env=os.environ | {"PYTHONPATH": str(CHECKOUT)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1)),
        )
    sys.stderr.write(done.stdout)
    return cause_of_failure(done.returncode, done.stdout, check)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("examples", type=examples_folder, metavar="EXAMPLES_DIR")
    parser.add_argument("names", nargs="*", metavar="NAME")
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--keep", type=Path, metavar="DIR", help="build there, and keep the build")
    place.add_argument(
        "--built", type=Path, metavar="DIR", help="run what `build-samples --simulate --keep DIR` built"
    )
    parser.add_argument("--seconds", type=int, default=60, help="the CPU time for one sample; default: 60")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in checks()]:
        parser.error(f"not a self-checking sample: {' '.join(unknown)}")
    if options.built and not (options.built / "bin").is_dir():
        parser.error(f"{options.built} holds no programs; `build-samples --simulate --keep DIR` builds them")
    return options


def main() -> int:
    options, known, portable = parse_arguments(), checks(), samples_with("portable")
    samples = {name: portable[name] for name in options.names or known}
    passed = 0
    with tempfile.TemporaryDirectory() as scratch:
        project = (options.built or options.keep or Path(scratch)).resolve()
        errors = {} if options.built else build(samples, options.examples, project, simulate=True)
        if errors is None:
            return 2
        for name, sample in samples.items():
            program, folder = project / "bin" / name, options.examples / "Samples" / sample.folder
            if program.is_file():
                cause = simulate(program, folder, known[name], options.seconds)
            else:
                error = errors.get(name) or "build-samples prints why"
                cause = f"it does not build: {error.replace(f'{options.examples}/', '')}"
            command = " ".join([name, *known[name].arguments])
            print(f"does not pass: {command}: {cause}" if cause else f"passes: {command}", flush=True)
            passed += cause is None
    print(f"{passed} of {len(samples)} self-checking samples pass on 64 lanes")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
