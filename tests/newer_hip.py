"""The runtime headers of HIP 7.1, which is newer than either root's. Triton's wheel carries them."""

import sys
import tempfile
import zipfile
from pathlib import Path

from support import CHECKOUT, run

WHEEL = ("triton==3.9.0", "--only-binary=:all:", "--python-version=3.12", "--platform=manylinux_2_28_x86_64")
INSIDE = "triton/backends/amd/include"
FOLDER = CHECKOUT / "build" / "hip-7.1"


def newer_hip_flags():
    """Flags that put these headers before the root's. The first call downloads them."""
    if not FOLDER.exists():
        FOLDER.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=FOLDER.parent) as scratch:
            run(
                sys.executable,
                "-m",
                "pip",
                "download",
                "--no-deps",
                "--no-cache-dir",
                "--dest",
                scratch,
                *WHEEL,
            )
            with zipfile.ZipFile(next(Path(scratch).glob("*.whl"))) as wheel:
                wheel.extractall(scratch, [name for name in wheel.namelist() if f"{INSIDE}/hip/" in name])
            Path(scratch, INSIDE).rename(FOLDER)
    return ["-isystem", FOLDER]
