"""Makes a stand-in for a ROCm build of PyTorch out of a CPU build.

Its headers are what PyTorch's own translator makes of the CPU build's, as in a real ROCm build. Its two HIP
libraries are stubs, so it shows what compiles and links, and nothing about what the real ones export.
"""

import fcntl
import hashlib
import os
import re
import shutil
import sys
import sysconfig
from pathlib import Path

from pytorch import debian
from pytorch.commands import CACHE, run

SUITES = {"v1": "trixie", "v2": "sid"}
HIP_LIBRARIES = ("libc10_hip.so", "libtorch_hip.so")
CUDA_FOLDERS = ("c10/cuda", "ATen/cuda", "ATen/native/cuda")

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
    "THH/THHDeviceUtils.cuh": "#include <ATen/hip/DeviceUtils.cuh>\n",
}


class StandIn:
    """`torch` is the folder that reads as a ROCm build; `cpu_torch` is the package that it was made from."""

    def __init__(self, generation: str) -> None:
        folder = CACHE / generation
        self.prefix = folder / "debian" / "usr"
        self.cpu_torch = self.prefix / "lib/python3/dist-packages/torch"
        self.torch = folder / "site" / "torch"
        recipe = hashlib.sha256(Path(__file__).read_bytes() + Path(debian.__file__).read_bytes())
        ready = folder / f"ready-{recipe.hexdigest()[:12]}"
        CACHE.mkdir(exist_ok=True)
        with open(CACHE / f"{generation}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not ready.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                debian.unpack(SUITES[generation], self.prefix.parent)
                self._make_package()
                self._make_headers()
                self._make_libraries()
                ready.touch()

    @property
    def python(self) -> Path:
        """The interpreter that this PyTorch was built for: the root's, or one that was unpacked with it."""
        (module,) = self.cpu_torch.glob("_C.cpython-3*")
        name = f"python3.{module.name.split('-')[1][1:]}"
        return next(path for path in (self.prefix / "bin" / name, Path("/usr/bin", name)) if path.exists())

    def environment(self, *first_libraries: Path) -> dict[str, str]:
        """The variables under which `python` runs and imports the CPU build."""
        system = self.prefix / "lib" / sysconfig.get_config_var("MULTIARCH")
        folders = (*first_libraries, system, system.parent, system / "blas", system / "lapack")
        return os.environ | {
            "LD_LIBRARY_PATH": os.pathsep.join(map(str, folders)),
            "PYTHONPATH": str(self.cpu_torch.parent),
        }

    def building_environment(self, *first_libraries: Path) -> dict[str, str]:
        """The variables under which `import torch` gives the stand-in, as a `setup.py` needs it."""
        path = os.pathsep.join(map(str, (self.torch.parent, self.cpu_torch.parent)))
        return self.environment(*first_libraries) | {"PYTHONPATH": path}

    def write_stubs(self, module: Path, folder: Path) -> list[str]:
        """Write HIP libraries that let an extension load. Returns the symbols that it found nowhere else."""
        folder.mkdir()
        listing = run("ldd", "-r", module, env=self.environment(self.torch / "lib"))
        missing = sorted(set(re.findall(r"undefined symbol: (_Z\w+)", listing)))
        for name in HIP_LIBRARIES:
            _write_stub(folder / name, missing)
        return missing

    def _make_package(self) -> None:
        _link_entries(
            self.cpu_torch, self.torch, but=("include", "lib", "utils", "version.py", "__pycache__")
        )
        _link_entries(self.cpu_torch / "utils", self.torch / "utils", but=("cpp_extension.py", "__pycache__"))
        # With this one answer changed, PyTorch builds extensions as its ROCm build does.
        builder = (self.cpu_torch / "utils/cpp_extension.py").read_text()
        (self.torch / "utils/cpp_extension.py").write_text(
            builder.replace("torch.cuda._is_compiled()", "True")
        )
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
        for folder in ("aten", *CUDA_FOLDERS):
            shutil.rmtree(include / folder)
        for name, text in _CONFIGURED.items():
            (include / name).parent.mkdir(exist_ok=True)
            (include / name).write_text(text)

    def _make_libraries(self) -> None:
        (self.torch / "lib").mkdir()
        for library in (self.cpu_torch / "lib").glob("*.so"):
            (self.torch / "lib" / library.name).symlink_to(library)
        for name in HIP_LIBRARIES:
            _write_stub(self.torch / "lib" / name, [])


def _link_entries(source: Path, folder: Path, but: tuple[str, ...]) -> None:
    folder.mkdir(parents=True)
    for entry in source.iterdir():
        if entry.name not in but:
            (folder / entry.name).symlink_to(entry)


def _write_stub(library: Path, symbols: list[str]) -> None:
    """Each symbol is data, so that a call of one crashes and cannot pass for a result."""
    source = library.with_suffix(".c")
    source.write_text("".join(f"void* {symbol};\n" for symbol in symbols))
    run("cc", "-shared", "-fPIC", f"-Wl,-soname,{library.name}", source, "-o", library)
    source.unlink()
