"""A CUDA toolkit from NVIDIA's wheels (the extra `nvidia`), laid out as CMake expects one."""

import os
import re
import shutil
import sysconfig
from pathlib import Path

WHEELS = Path(sysconfig.get_path("purelib"), "nvidia", "cu13")


def make_toolkit(folder):
    """Returns nvcc."""
    assert (WHEELS / "bin/nvcc").exists(), "nvcc is missing: install the extra `nvidia`, as tools/test does"
    shutil.copytree(WHEELS, folder, copy_function=os.symlink, ignore=shutil.ignore_patterns("nvcc", "cmake"))
    shutil.copy(WHEELS / "bin/nvcc", folder / "bin")  # It looks for the rest beside itself.
    for library in list((folder / "lib").glob("*.so.*")):
        library.with_name(re.sub(r"\.so\..*", ".so", library.name)).symlink_to(library.name)
    (folder / "lib64").symlink_to("lib")
    return folder / "bin/nvcc"
