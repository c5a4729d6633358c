"""Compare the verdict of `hipify-cmake check` on NVIDIA's CUDA samples with the compiler's.

    tools/rocm-root experimental tools/samples/build "$(tools/samples/fetch)" --json outcomes.json
    tools/rocm-root experimental tools/samples/check "$(tools/samples/fetch)" outcomes.json

A sample that links must have no error. One that does not must have a finding for the real cause: on the line
of the compiler's first error, or, where samples.tsv names a feature that ROCm lacks, about that feature.
Exit status: 0 no false error and at least 90% of the causes found, 1 otherwise, 2 nothing could be compared.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from .corpus import CHECKOUT, Sample, examples_folder, samples_with

# For each status: the code of its finding, and what the message must hold.
CAUSES = {
    "wmma": ("wmma", ""),
    "cdp": ("dynamic-parallelism", ""),
    "ptx": ("inline-ptx", ""),
    "npp": ("unsupported-library", "NPP"),
    "nvjpeg": ("unsupported-library", "nvJPEG"),
    "cudla": ("unsupported-library", "cuDLA"),
}
LEAST_SHARE = 0.9


class Finding(NamedTuple):
    code: str
    severity: str
    place: str
    message: str


def check(sample: Sample, examples: Path) -> list[Finding]:
    """The findings for a sample's units and the headers that they include."""
    folder = Path(os.path.commonpath([source.parent for source in sample.sources(examples)]))
    command = [sys.executable, "-m", "hipify_cmake", "check", str(folder), "--format=json"]
    command += [f"--glob=/{source.relative_to(folder)}" for source in sample.sources(examples)]
    command += [f"-I{path}" for path in sample.include_dirs(examples)]
    done = subprocess.run(command, cwd=CHECKOUT, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode > 1:
        raise SystemExit(2)
    return [
        Finding(f["code"], f["severity"], f"{(folder / f['path']).resolve()}:{f['line']}", f["message"])
        for f in json.loads(done.stdout)["findings"]
    ]


def is_real_cause(finding: Finding, status: str, first_error: str) -> bool:
    if status in CAUSES:
        code, words = CAUSES[status]
        return finding.code == code and words in finding.message
    place = re.match(r"(.+?):(\d+):", first_error)
    return place is not None and finding.place == f"{Path(place[1]).resolve()}:{place[2]}"


def compare(samples: dict[str, Sample], first_errors: dict[str, str | None], examples: Path) -> bool:
    """Prints where the two disagree, then both figures. A first error of None says that the sample linked."""
    linked = misjudged = blocked = explained = 0
    for name, sample in samples.items():
        findings, first_error = check(sample, examples), first_errors.get(name, "")
        if first_error is None:
            linked += 1
            if error := next((finding for finding in findings if finding.severity == "error"), None):
                misjudged += 1
                print(f"links, but has an error: {sample.folder}: {error.place}: {error.message}")
        else:
            blocked += 1
            if any(is_real_cause(finding, sample.status, first_error) for finding in findings):
                explained += 1
            else:
                print(f"no finding for the cause: {sample.folder}: {first_error or sample.status}")
    print(f"{misjudged} of the {linked} samples that link have an error")
    print(f"{explained} of the {blocked} samples that cannot build have a finding for the real cause")
    return not misjudged and explained >= LEAST_SHARE * blocked


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("examples", type=examples_folder, metavar="EXAMPLES_DIR")
    parser.add_argument("outcomes", type=Path, metavar="FILE", help="what `tools/samples/build --json` wrote")
    options = parser.parse_args()
    portable = samples_with("portable")
    try:
        first_errors = {name: it["error"] for name, it in json.loads(options.outcomes.read_text()).items()}
        samples = {name: portable[name] for name in first_errors} | samples_with(*CAUSES)
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        parser.error(f"{options.outcomes} is not what `tools/samples/build --json` writes: {error!r}")
    return 0 if compare(samples, first_errors, options.examples) else 1


if __name__ == "__main__":
    raise SystemExit(main())
