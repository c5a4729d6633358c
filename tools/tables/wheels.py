"""NVIDIA's headers, unpacked from its wheels on PyPI."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

from tables.places import CACHE, GeneratorError

# A name takes its declaration from the first release that has it.
RELEASES = {
    "cuda-12": {
        "nvidia-cuda-runtime-cu12": "12.4.127",
        "nvidia-cuda-nvcc-cu12": "12.4.131",
        "nvidia-cuda-cccl-cu12": "12.4.127.post1",
        "nvidia-cuda-nvrtc-cu12": "12.4.127",
        "nvidia-nvtx-cu12": "12.4.127",
        "nvidia-cublas-cu12": "12.4.5.8",
        "nvidia-cudnn-cu12": "9.1.0.70",
        "nvidia-cufft-cu12": "11.2.1.3",
        "nvidia-curand-cu12": "10.3.5.147",
        "nvidia-cusolver-cu12": "11.6.1.9",
        "nvidia-cusparse-cu12": "12.3.1.170",
        "nvidia-nccl-cu12": "2.21.5",
        "nvidia-nvml-dev-cu12": "12.4.127",
    },
    "cuda-11": {
        "nvidia-cuda-runtime-cu11": "11.8.89",
        "nvidia-cuda-nvcc-cu11": "11.8.89",
        "nvidia-cuda-cccl-cu11": "11.8.89.post1",
        "nvidia-cusparse-cu11": "11.7.5.86",
    },
    "cuda-12.9": {
        "nvidia-cuda-runtime-cu12": "12.9.79",
        "nvidia-cuda-nvcc-cu12": "12.9.86",
        "nvidia-cuda-cccl-cu12": "12.9.27",
    },
    "cuda-13": {
        "nvidia-cuda-runtime": "13.5.76",
        "nvidia-cuda-crt": "13.5.79",
        "nvidia-cuda-cccl": "13.2.86",
        "nvidia-cuda-nvrtc": "13.5.79",
        "nvidia-nvtx": "13.5.76",
        "nvidia-cublas": "13.11.0.59",
        "nvidia-cufft": "12.5.0.65",
        "nvidia-curand": "10.4.5.76",
        "nvidia-cusolver": "12.4.2.4",
        "nvidia-cusparse": "12.9.8.2",
        "nvidia-nccl-cu13": "2.32.7",
    },
}
MAIN_RELEASE, LATEST_RELEASE = "cuda-12", "cuda-13"


def include_folder(release: str) -> Path:
    """One folder with all of a release's headers, as in the toolkit."""
    folder = CACHE / release / "include"
    for package, version in RELEASES[release].items():
        unpacked = folder.with_name(f"{package}-{version}.unpacked")
        if not unpacked.exists():
            _unpack(wheel(package, version), folder)
            unpacked.touch()
    return folder


def wheel(package: str, version: str) -> Path:
    folder = CACHE / "wheels"
    pattern = f"{package.replace('-', '_')}-{version}-*.whl"
    if not any(folder.glob(pattern)):
        download = ["pip", "download", "--quiet", "--no-deps", "--dest", str(folder), f"{package}=={version}"]
        if subprocess.run([sys.executable, "-m", *download], check=False).returncode:
            raise GeneratorError(f"pip could not download {package} {version}; its message is above")
    return next(folder.glob(pattern))


def _unpack(path: Path, folder: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        for member in archive.namelist():
            header = re.fullmatch(r"nvidia/\w+/include/(?:cccl/)?(.*[^/])", member)
            if header and not member.endswith(".py"):
                copy = folder / header[1]
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(archive.read(member))
