"""Translates mmcv 2.2.0 with its own HIP branches off, and checks the syntax of all its .cu units for gfx90a.

It fails unless 90% of them pass, and each of the others has a finding on a line that its first error names.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from pytorch.commands import CACHE, CHECKOUT, ToolError, exit_with, run
from pytorch.stand_in import SUITES, StandIn
from pytorch.syntax import check_units, read_units

RELEASE = "2.2.0"
LEAST_SHARE = 0.9
PLACE = r"(?m)^(/.*?:\d+):\d+: "


def sources() -> Path:
    """The C++ of mmcv's source package on PyPI."""
    folder = CACHE / f"mmcv-{RELEASE}"
    if not folder.exists():
        with tempfile.TemporaryDirectory() as scratch:
            # pip unpacks the package before it asks setup.py for metadata, which fails from Python 3.13 on.
            options = ("--no-deps", "--no-binary=mmcv", "--no-build-isolation", "--no-clean")
            done = subprocess.run(
                [sys.executable, "-m", "pip", "download", *options, "--dest", scratch, f"mmcv=={RELEASE}"],
                env=os.environ | {"TMPDIR": scratch},
                capture_output=True,
                text=True,
                check=False,
            )
            unpacked = next(Path(scratch).glob("pip-download-*/*/mmcv/ops/csrc"), None)
            if unpacked is None:
                raise ToolError(f"pip could not download mmcv {RELEASE}:\n{done.stderr}")
            shutil.copytree(unpacked, folder)
    return folder


def translate(csrc: Path, torch: Path, build: Path) -> dict[str, str]:
    """Generate the tree and the compile commands as a user's build does. Returns `{file:line: code}`."""
    shutil.rmtree(build, ignore_errors=True)
    configured = run(
        *("cmake", "-G", "Ninja", "-S", Path(__file__).with_name("mmcv_project"), "-B", build),
        *(f"-DCMAKE_MODULE_PATH={CHECKOUT}/cmake", f"-DHIPIFY_PYTHON={sys.executable}"),
        *(f"-DHIPIFY_TORCH_DIR={torch}", f"-DCSRC={csrc}", "-DCMAKE_HIP_ARCHITECTURES=gfx90a"),
    )
    print(*(line for line in configured.splitlines() if "hipify-cmake:" in line), sep="\n")
    printed = run("cmake", "--build", build, "--target", "ops_hipify")
    (build / "findings.log").write_text(printed)
    findings = re.findall(r"(?m)^(.*?:\d+):\d+: (?:error|warning): .*\[([\w-]+)\]$", printed)
    return dict(findings)


def explanations(errors: str, findings: dict[str, str]) -> set[str]:
    """The codes of the findings on the lines that the first error and its notes name."""
    first = "".join(re.split(r"(?m)^(?=.*\berror: )", errors)[:2])
    return {findings[place] for place in re.findall(PLACE, first) if place in findings}


def main() -> int:
    parser = argparse.ArgumentParser(prog="check-mmcv", description=__doc__)
    parser.add_argument("units", nargs="*", metavar="NAME", help="check only the units whose name holds this")
    parser.add_argument("--generation", choices=SUITES, default="v2", help="of the stand-in; default: v2")
    parser.add_argument("--torch", type=Path, help="a real ROCm build of PyTorch, in place of the stand-in")
    parser.add_argument("--no-pch", action="store_true", help="precompile nothing; much slower")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), help="default: one for each core")
    options = parser.parse_args()

    build = CHECKOUT / "build" / "mmcv"
    CACHE.mkdir(exist_ok=True)
    findings = translate(
        sources().resolve(), (options.torch or StandIn(options.generation).torch).resolve(), build
    )
    units = [u for u in read_units(build) if any(name in u.path.name for name in options.units or [""])]
    if not units:
        raise ToolError(f"no unit's name holds {' or '.join(options.units)}")
    passed = unexplained = 0
    for unit, errors in check_units(units, not options.no_pch, max(1, options.jobs)):
        if not errors:
            print(f"pass {unit.path.name}", flush=True)
            passed += 1
            continue
        (build / f"{unit.path.name}.log").write_text(errors)
        codes = explanations(errors, findings)
        unexplained += not codes
        first = next((line for line in errors.splitlines() if "error" in line), "")
        print(f"FAIL {unit.path.name} [{', '.join(sorted(codes)) or 'no finding'}]\n     {first}", flush=True)
    print(f"{passed} of {len(units)} units pass; {unexplained} fail without a finding. Logs are in {build}.")
    return int(passed < LEAST_SHARE * len(units) or unexplained > 0)


if __name__ == "__main__":
    exit_with(main)
