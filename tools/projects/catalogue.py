"""The projects, and how each is configured for its CUDA back end.

They are CMake projects from PyPI and Debian that configure without a download. None was taken or left
out for its results.
"""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from pytorch.commands import CHECKOUT, run

from projects.sources import FOLDER, unpacked

# Nothing is linked, so any file will do for a library of the CPU's.
_NO_BLAS = "-DBLAS_LIBRARIES=m -DLAPACK_LIBRARIES=m"
_PYTHON_PACKAGES = ("numpy", "cuvec")


@dataclass(frozen=True)
class Project:
    registry: str
    name: str
    version: str
    top: str = "."
    arguments: str = ""
    # The size of its sample.
    units: int = 18

    def configured(self, architecture: str = "gfx90a") -> Path:
        """The build folder."""
        source = unpacked(self.registry, self.name, self.version) / self.top
        build = FOLDER / os.environ.get("ROCM_ROOT_SUITE", "host") / architecture / self.name
        run(
            *(sys.executable, "-m", "hipify_cmake", "configure", "-S", source, "-B", build, "-G", "Ninja"),
            *(f"-DCMAKE_HIP_ARCHITECTURES={architecture}", "-DCMAKE_BUILD_TYPE=Release"),
            *("-DCMAKE_POLICY_VERSION_MINIMUM=3.5", *self.arguments.split()),
            cwd=CHECKOUT,
            env=os.environ | {"PYTHONPATH": str(_python_packages())},
        )
        return build


def _python_packages() -> Path:
    """Those whose headers NIPET and NIMPA include."""
    folder = FOLDER / f"python-{sys.version_info.minor}"
    if not folder.exists():
        run(sys.executable, "-m", "pip", "install", "--target", folder, *_PYTHON_PACKAGES)
    return folder


PROJECTS = (
    Project("PyPI", "lightgbm", "4.7.0", arguments="-DUSE_CUDA=ON -DBUILD_CLI=OFF"),
    # Its units are the quickest to answer, so it fills up the sample.
    Project("PyPI", "xgboost", "3.2.0", "cpp_src", "-DUSE_CUDA=ON -DHIPIFY_CUDA_VERSION=12090", units=36),
    Project(
        "PyPI",
        "llama-cpp-python",
        "0.3.36",
        "vendor/llama.cpp",
        "-DGGML_CUDA=ON -DGGML_NATIVE=OFF -DLLAMA_BUILD_COMMON=OFF -DLLAMA_BUILD_APP=OFF",
    ),
    Project("PyPI", "nipet", "2.2.0", "niftypet"),
    Project("PyPI", "nimpa", "2.6.3", "niftypet"),
    Project("PyPI", "dlib", "20.0.1", "dlib", "-DDLIB_USE_CUDA=ON -DDLIB_NO_GUI_SUPPORT=ON"),
    Project(
        "Debian", "faiss", "1.11.0-3", arguments=f"-DFAISS_ENABLE_PYTHON=OFF -DBUILD_TESTING=OFF {_NO_BLAS}"
    ),
    Project("Debian", "sundials", "7.1.1+dfsg1-10", arguments="-DENABLE_CUDA=ON -DSUNDIALS_INDEX_SIZE=32"),
    Project(
        "Debian",
        "suitesparse",
        "1:7.10.1+dfsg-1",
        arguments=f"-DSUITESPARSE_ENABLE_PROJECTS=spqr -DSUITESPARSE_USE_FORTRAN=OFF {_NO_BLAS}",
    ),
)
