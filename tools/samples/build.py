"""Build NVIDIA's CUDA samples, unedited, for AMD with this checkout's CMake module.

    tools/rocm-root experimental tools/samples/build "$(tools/samples/fetch)"

It builds the samples that samples.tsv calls portable, or those named. EXAMPLES_DIR holds Common/ and Samples/
of Debian's nvidia-cuda-samples. Nothing is run, so no GPU is needed. The build log goes to stderr.
Exit status: 0 a count was printed, 2 no count could be made.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from .corpus import CHECKOUT, Sample, examples_folder, samples_with

HEAD = "cmake_minimum_required(VERSION 3.25)\nproject(samples LANGUAGES C CXX)\ninclude(HipifyTargets)\n"
# What a sample's own Makefile adds, in CMake's standard words.
SEPARABLE = "set_target_properties({name} PROPERTIES CUDA_SEPARABLE_COMPILATION ON)\n"
# A switch of the sample's own, without which it checks nothing. The check converts 10^11 halves.
CHECKING = (
    "target_compile_definitions({name} PRIVATE CPU_DEBUG=1)\n"
    'target_compile_options({name} PRIVATE -O3 "SHELL:-Xarch_host -mf16c")\n'
)
# These decline to run on the default.
CUDA_ARCHS = {"immaTensorCoreGemm": 720}
EXTRAS = {
    "cudaTensorCoreGemm": CHECKING,
    "immaTensorCoreGemm": CHECKING,
    "UnifiedMemoryStreams": "target_compile_definitions({name} PRIVATE USE_PTHREADS)\n",
    "cudaOpenMP": "target_compile_options({name} PRIVATE -fopenmp)\n"  # Needs clang's libomp.
    "target_link_options({name} PRIVATE -fopenmp)\n",
    "simpleSeparateCompilation": SEPARABLE,
    "simpleCUFFT_callback": SEPARABLE,
}


def target(name: str, sample: Sample, examples: Path) -> str:
    sources = " ".join(f"[[{path}]]" for path in sample.sources(examples))
    includes = " ".join(f"[[{path}]]" for path in sample.include_dirs(examples))
    call = (
        f"hipify_add_executable({name} BASE_DIR [[{examples}]] SOURCES {sources} INCLUDE_DIRS {includes})\n"
    )
    return call + EXTRAS.get(name, "").format(name=name)


def write_project(samples: dict[str, Sample], examples: Path, project: Path) -> None:
    text = HEAD
    for name, sample in samples.items():
        if name in CUDA_ARCHS:  # The variable holds for a whole folder.
            (project / name).mkdir(exist_ok=True)
            own = f"set(HIPIFY_CUDA_ARCH {CUDA_ARCHS[name]})\n{target(name, sample, examples)}"
            (project / name / "CMakeLists.txt").write_text(own)
            text += f"add_subdirectory({name})\n"
        else:
            text += target(name, sample, examples)
    (project / "CMakeLists.txt").write_text(text)


def first_error(name: str, log: str) -> str:
    """The first error of the first step of a sample that failed in Ninja's log."""
    for step in re.split(r"(?m)^\[\d+/\d+\] ", log):
        if re.search(rf"(?m)^FAILED: .*\b{re.escape(name)}(?:\.dir/|[/\s]|$)", step):
            error = re.search(
                r"(?m)^.*(?:\berror\b[: ]|undefined reference|cannot find).*", step.split("\n", 3)[-1]
            )
            return error[0] if error else step.strip().splitlines()[-1]
    return "see the build log"


def build(
    samples: dict[str, Sample], examples: Path, project: Path, simulate: bool
) -> dict[str, str | None] | None:
    """For each sample None if it linked, else its first error. None if the project cannot be configured."""
    binary, programs = project / "build", project / "bin"
    project.mkdir(parents=True, exist_ok=True)
    write_project(samples, examples, project)
    configure = ["cmake", "-S", str(project), "-B", str(binary), "-G", "Ninja"]
    configure += [f"-DCMAKE_MODULE_PATH={CHECKOUT / 'cmake'}", "-DCMAKE_HIP_ARCHITECTURES=gfx90a"]
    configure += [f"-DCMAKE_RUNTIME_OUTPUT_DIRECTORY={programs}", f"-DHIPIFY_SIMULATE={simulate}"]
    if subprocess.run(configure, stdout=sys.stderr, check=False).returncode:
        return None
    for name in samples:  # A program from an earlier run must not count.
        (programs / name).unlink(missing_ok=True)
    log, jobs = "", str(len(os.sched_getaffinity(0)))
    command = ["ninja", "-C", str(binary), "-k", "0", "-j", jobs]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, errors="replace") as ninja:
        for line in ninja.stdout or ():
            sys.stderr.write(line)
            log += line
    return {name: None if (programs / name).is_file() else first_error(name, log) for name in samples}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("examples", type=examples_folder, metavar="EXAMPLES_DIR")
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write each sample's outcome there")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="build there, and keep the build for the next run"
    )
    parser.add_argument("--simulate", action="store_true", help="also build what the simulator needs")
    options = parser.parse_args()
    portable, examples = samples_with("portable"), options.examples
    if unknown := [name for name in options.names if name not in portable]:
        parser.error(f"not a portable sample: {' '.join(unknown)}")
    samples = {name: portable[name] for name in options.names or portable}
    with tempfile.TemporaryDirectory() as scratch:
        errors = build(samples, examples, (options.keep or Path(scratch)).resolve(), options.simulate)
    if errors is None:
        return 2
    if options.json:
        outcomes = {
            name: {**samples[name]._asdict(), "linked": error is None, "error": error}
            for name, error in errors.items()
        }
        options.json.write_text(json.dumps(outcomes, indent=1) + "\n")
    for name, error in errors.items():
        if error is not None:
            print(f"did not link: {samples[name].folder}: {error.replace(f'{examples}/', '')}")
    linked = sum(error is None for error in errors.values())
    print(f"{linked} of {len(samples)} portable samples compile and link")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
