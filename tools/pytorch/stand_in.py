"""Makes a stand-in for a ROCm build of PyTorch out of a CPU build.

Its headers are what PyTorch's own translator makes of the CPU build's, as in a real ROCm build. Its two HIP
libraries are stubs, so it shows what compiles and links, and nothing about what the real ones export.
"""

import fcntl
import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path

from pytorch import debian
from pytorch.commands import CACHE, run

UNPACK = {"v1": debian.unpack_trixie, "v2": debian.unpack_sid}
HIP_LIBRARIES = ("libc10_hip.so", "libtorch_hip.so")

# The translator is loaded by itself, as its package `torch` may not fit this Python.
_TRANSLATE = """
import sys
utils, sources = sys.argv[1:]
sys.path.append(utils)
from hipify.hipify_python import hipify
folders = ("c10/cuda", "aten/src/ATen/cuda", "aten/src/ATen/native/cuda", "torch")
hipify(project_directory=sources, output_directory=sources, hip_clang_launch=True, show_progress=False,
       ignores=["*/hip/*"], includes=[f"{sources}/{folder}/*" for folder in folders])
"""
# What configuring a ROCm build writes or installs, and a CPU build lacks.
_CONFIGURED = {
    "c10/hip/impl/hip_cmake_macros.h": "",
    "ATen/hip/HIPConfig.h": "#define AT_ROCM_ENABLED() 1\n"
    + "".join(f"#define AT_{name}_ENABLED() 0\n" for name in ("CUDNN", "MAGMA", "CUSPARSELT", "HIPSPARSELT")),
    "THH/THHAtomics.cuh": "#include <ATen/hip/Atomic.cuh>\n",
    "THH/THHDeviceUtils.cuh": "#include <c10/macros/Macros.h>\n",
}


class StandIn:
    """`torch` is the folder that reads as a ROCm build; `cpu_torch` is the package that it was made from."""

    def __init__(self, generation: str) -> None:
        self.folder = CACHE / generation
        self.prefix = self.folder / "debian" / "usr"
        self.cpu_torch = self.prefix / "lib/python3/dist-packages/torch"
        self.torch = self.folder / "site" / "torch"
        CACHE.mkdir(exist_ok=True)
        with open(CACHE / f"{generation}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (self.folder / "ready").exists():
                shutil.rmtree(self.folder, ignore_errors=True)
                self.folder.mkdir()
                UNPACK[generation](self.prefix.parent)
                self._make_package()
                self._make_headers()
                self._make_libraries()
                (self.folder / "ready").touch()

    def _make_package(self) -> None:
        self.torch.mkdir(parents=True)
        for name in ("__init__.py", "utils"):
            (self.torch / name).symlink_to(self.cpu_torch / name)
        version = (self.cpu_torch / "version.py").read_text()
        hip = run("hipconfig", "--version").strip()
        (self.torch / "version.py").write_text(re.sub(r"(?m)^(hip\b.*= )None", rf"\1'{hip}'", version))

    def _make_headers(self) -> None:
        """Lay the headers out as in PyTorch's sources, where its translator expects them, and back."""
        include = self.torch / "include"
        shutil.copytree(self.prefix / "include", include, symlinks=True)
        (include / "aten/src").mkdir(parents=True)
        (include / "ATen").rename(include / "aten/src/ATen")
        run(sys.executable, "-c", _TRANSLATE, self.cpu_torch / "utils", include)
        (include / "aten/src/ATen").rename(include / "ATen")
        # Without the originals, an include that was not translated cannot pass.
        for folder in ("aten", "c10/cuda", "ATen/cuda", "ATen/native/cuda"):
            shutil.rmtree(include / folder)
        for name, text in _CONFIGURED.items():
            (include / name).parent.mkdir(exist_ok=True)
            (include / name).write_text(text)

    def _make_libraries(self) -> None:
        (self.torch / "lib").mkdir()
        for library in (self.cpu_torch / "lib").glob("*.so"):
            if library.exists():
                (self.torch / "lib" / library.name).symlink_to(library)
        for name in HIP_LIBRARIES:
            _write_stub(self.torch / "lib" / name, [])

    def environment_for(self, module: Path, stubs: Path) -> tuple[dict[str, str], list[str]]:
        """The variables under which the CPU build can import an extension, and the symbols that were stubbed."""
        system = self.prefix / "lib" / sysconfig.get_config_var("MULTIARCH")
        folders = (stubs, system, system / "blas", system / "lapack")
        environment = os.environ | {
            "LD_LIBRARY_PATH": os.pathsep.join(map(str, folders)),
            "PYTHONPATH": str(self.cpu_torch.parent),
        }
        stubs.mkdir(exist_ok=True)
        for name in HIP_LIBRARIES:
            _write_stub(stubs / name, [])
        missing = re.findall(r"undefined symbol: (_Z\w+)", run("ldd", "-r", module, env=environment))
        for name in HIP_LIBRARIES:
            _write_stub(stubs / name, missing)
        return environment, missing


def _write_stub(library: Path, symbols: list[str]) -> None:
    """Each symbol is data, so that a call of one crashes and cannot pass for a result."""
    source = library.with_suffix(".c")
    source.write_text("".join(f"void* {symbol};\n" for symbol in sorted(set(symbols))))
    run("cc", "-shared", "-fPIC", f"-Wl,-soname,{library.name}", source, "-o", library)
    source.unlink()
