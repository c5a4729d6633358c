"""Folders that read as an installed PyTorch, for the tests that compile none of its headers."""

from support import run, write

LIBRARIES = ("c10", "torch", "torch_cpu", "c10_hip", "torch_hip")


def make_torch(site, *, hip="6.4.1", cuda=None, hipify="2.0.0", files=None):
    """Write the package `torch` below `site`. Importing it fails, as a build must never need to."""
    version = f"__version__ = '2.99.0'\ncuda: Optional[str] = {cuda!r}\nhip: Optional[str] = {hip!r}\n"
    own = {
        "__init__.py": "raise ImportError('PyTorch was imported')\n",
        "version.py": version,
        "utils/hipify/version.py": f"__version__ = '{hipify}'\n",
        "include/ATen/.empty": "",
    }
    return write(site / "torch", own | (files or {}))


def add_empty_libraries(torch, names=LIBRARIES):
    (torch / "lib").mkdir(exist_ok=True)
    for name in names:
        run("cc", "-shared", "-xc", "/dev/null", "-o", torch / "lib" / f"lib{name}.so")
    return torch
