"""Unpacks Debian's CPU builds of PyTorch into a folder. Nothing is installed into the root."""

import tempfile
from pathlib import Path

from pytorch.commands import run

# PyTorch's ROCm headers include hipBLASLt's. Its library is several hundred MB, and nothing here calls it.
HEADERS = ("libtorch-dev", "pybind11-dev", "libhipblaslt-dev")


def unpack_sid(folder: Path) -> None:
    """sid's PyTorch, with all that importing it needs on top of the root."""
    with tempfile.TemporaryDirectory() as downloads:
        install = ("install", "--download-only", "--yes", "--no-install-recommends", "-t", "sid")
        run("apt-get", "-o", f"Dir::Cache::archives={downloads}", *install, "python3-torch")
        run("apt-get", "download", *(f"{name}/sid" for name in HEADERS), cwd=Path(downloads))
        _unpack(Path(downloads), folder)


def unpack_trixie(folder: Path) -> None:
    """trixie's PyTorch, for its headers only: it was built for another Python."""
    with tempfile.TemporaryDirectory() as name:
        downloads = Path(name)
        mirror = Path("/etc/apt/sources.list").read_text().split()[1]
        (downloads / "sources.list").write_text(f"deb {mirror} trixie main\n")
        (downloads / "lists").mkdir()
        apt = (
            *("apt-get", "-o", f"Dir::Etc::sourcelist={downloads}/sources.list"),
            *("-o", f"Dir::State::lists={downloads}/lists", "-o", f"Dir::Cache={downloads}"),
        )
        run(*apt, "update", "--error-on=any")
        run(*apt, "download", "python3-torch", *HEADERS[:2], cwd=downloads)
        run("apt-get", "download", f"{HEADERS[2]}/sid", cwd=downloads)
        _unpack(downloads, folder)


def _unpack(downloads: Path, folder: Path) -> None:
    for package in sorted(downloads.glob("*.deb")):
        run("dpkg", "--extract", package, folder)
