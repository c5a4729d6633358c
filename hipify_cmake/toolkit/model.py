"""What a stand-in toolkit knows. It is saved in the toolkit's folder, where its compilers read it."""

from __future__ import annotations

import json
import os
from dataclasses import asdict, dataclass, field

from ..dropin.cuda_libraries import RUNTIME
from ..options import Options
from ..tree.files import read_bytes

DESCRIPTION = "toolkit.json"
WRAPPERS = "wrappers"


@dataclass(frozen=True, kw_only=True)
class Toolkit:
    folder: str
    # With an empty `base_dir`, each compiler's own working folder is the base.
    options: Options
    # The command that runs a step of `cmake-step`.
    backend: tuple[str, ...]
    # ROCm's clang; empty with HIPIFY_PLATFORM=none.
    compiler: str
    hip_flags: tuple[str, ...] = ()
    fast_atomics: bool = False
    simulate: bool = False
    # The file of each installed library, the runtime too. A library of headers has none.
    libraries: dict[str, str] = field(default_factory=dict)

    @classmethod
    def load(cls, folder: str) -> Toolkit:
        values = json.loads(read_bytes(f"{folder}/{DESCRIPTION}"))
        values = {name: tuple(v) if isinstance(v, list) else v for name, v in values.items()}
        return cls(**values | {"options": Options.from_json(values["options"])})  # type: ignore[arg-type]

    def description(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode()

    def file_of(self, library: str) -> str:
        return self.libraries.get(self.options.blas if library == "hipblas" else library, "")

    def serves(self, library: str) -> bool:
        """Every toolkit has its own libraries, but a machine may lack cuDNN, NCCL and NVML."""
        return library not in ("miopen", "rccl", "smi") or library in self.libraries

    @property
    def run_paths(self) -> list[str]:
        """The folders in which a program finds ROCm when it runs, apart from the system's."""
        folders = (os.path.dirname(file) for file in self.libraries.values() if file)
        return [folder for folder in dict.fromkeys(folders) if not folder.startswith(("/usr/lib", "/lib"))]

    @property
    def runtime(self) -> str:
        return self.file_of(RUNTIME)
