"""Unpacks the source packages of PyPI and Debian into the checkout's ignored folder `build`."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from pytorch.commands import CHECKOUT, ToolError, run

FOLDER = (CHECKOUT / "build" / "projects").resolve()
_SUITE = "trixie"


def unpacked(registry: str, package: str, version: str) -> Path:
    folder = FOLDER / "sources" / package
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            fetch = _from_pypi if registry == "PyPI" else _from_debian
            fetch(package, version, Path(scratch)).rename(folder)
    return folder


def _from_pypi(package: str, version: str, scratch: Path) -> Path:
    # pip unpacks the package, then asks its backend for metadata. Given a PATH, some build all for that.
    options = ("--no-deps", f"--no-binary={package}", "--no-build-isolation", "--no-clean")
    done = subprocess.run(
        [sys.executable, "-m", "pip", "download", *options, "--dest", scratch, f"{package}=={version}"],
        env=os.environ | {"TMPDIR": str(scratch), "PATH": str(scratch)},
        capture_output=True,
        text=True,
        check=False,
    )
    description = next(scratch.glob("pip-download-*/*/PKG-INFO"), None)
    if description is None:
        raise ToolError(f"pip could not download {package} {version}:\n{done.stderr}")
    return description.parent


def _from_debian(package: str, version: str, scratch: Path) -> Path:
    """The authors' own archive, without Debian's patches."""
    run(*_apt(), "source", "--download-only", "--only-source", f"{package}={version}", cwd=scratch)
    archive = next(path for path in scratch.glob("*.orig.tar.*") if path.suffix != ".asc")
    shutil.unpack_archive(archive, scratch / "unpacked")
    return next((scratch / "unpacked").iterdir())


def _apt() -> list[str]:
    """An apt that knows the source packages of one suite, and leaves the system's lists alone."""
    state = FOLDER / "apt"
    options = {
        "Dir::Etc::sourcelist": state / "sources.list",
        "Dir::State::lists": state / "lists",
        "Dir::Cache": state,
        "APT::Sandbox::User": "root",
    }
    apt = ["apt-get", *(f"--option={name}={value}" for name, value in options.items())]
    if not any(state.glob("lists/*Sources*")):
        (state / "lists").mkdir(parents=True, exist_ok=True)
        mirror = run("apt-get", "indextargets", "--no-release-info", "--format=$(REPO_URI)").split()[0]
        (state / "sources.list").write_text(f"deb-src {mirror} {_SUITE} main contrib\n")
        run(*apt, "update", "--error-on=any")
    return apt
