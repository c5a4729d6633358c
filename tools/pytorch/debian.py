"""Unpacks Debian's CPU builds of PyTorch into a folder. Nothing is installed into the root."""

import re
import tempfile
from pathlib import Path

from pytorch.commands import run

HEADERS = ("libtorch-dev", "pybind11-dev")
# PyTorch's ROCm headers include hipBLASLt's. Its library is several hundred MB, and nothing here calls it.
HIPBLASLT = "libhipblaslt-dev"
# Large dependencies that `import torch` does without.
_UNUSED = re.compile(
    r"libtorch-test|.*systemd.*|lib(amd|hsa|llvm).*|python3-(hypothesis|networkx|numpy.*|sympy|mpmath|setuptools)"
)


def unpack(suite: str, folder: Path) -> None:
    """A suite's PyTorch and its headers, with what importing it needs on top of the root: its Python too."""
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        apt = _apt_for(suite, scratch)
        planned = run(
            *apt, "install", "--print-uris", "--no-install-recommends", "python3-torch", "python3-dev"
        )
        installed = run("dpkg-query", "--show", "--showformat=${Package}\n").split()
        needed = set(re.findall(r"(?m)^'\S+' ([^_]+)_", planned)).difference(installed)
        packages = [package for package in needed if not _UNUSED.fullmatch(package)]
        run(*apt, "download", *packages, *HEADERS, cwd=scratch)
        if HIPBLASLT not in installed:
            run("apt-get", "download", f"{HIPBLASLT}/sid", cwd=scratch)
        for package in sorted(scratch.glob("*.deb")):
            run("dpkg", "--extract", package, folder)


def _apt_for(suite: str, scratch: Path) -> list[str]:
    """An apt that knows only this suite, and takes nothing as installed."""
    mirror = Path("/etc/apt/sources.list").read_text().split()[1]
    (scratch / "sources.list").write_text(f"deb {mirror} {suite} main\n")
    (scratch / "lists").mkdir()
    (scratch / "status").touch()
    options = {
        "Dir::Etc::sourcelist": scratch / "sources.list",
        "Dir::State::lists": scratch / "lists",
        "Dir::State::status": scratch / "status",
        "Dir::Cache": scratch,
        "Dir::Cache::pkgcache": "packages.bin",  # Or each call would read the lists again.
        "Acquire::Languages": "none",
    }
    apt = ["apt-get", *(f"--option={name}={value}" for name, value in options.items())]
    run(*apt, "update", "--error-on=any")
    return apt
