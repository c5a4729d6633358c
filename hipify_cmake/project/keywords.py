"""The arguments of the hipify_* commands. The manual's reference is generated from this table."""

from dataclasses import dataclass

from ..toolchain.libraries import LIBRARIES


@dataclass(frozen=True)
class Keyword:
    values: str
    meaning: str

    @property
    def takes_list(self) -> bool:
        return self.values.endswith("...")


KEYWORDS = {
    "SOURCES": Keyword("file...", "Source files by name. The build may generate them"),
    "GLOB": Keyword("pattern...", "Source files by gitignore patterns, which are relative to `BASE_DIR`"),
    "EXCLUDE": Keyword(
        "pattern...",
        "Files that are neither translated nor compiled. A file `.hipifyignore` in `BASE_DIR` adds to them",
    ),
    "BASE_DIR": Keyword("dir", "The folder that the tree mirrors. The default is the current source folder"),
    "INCLUDE_DIRS": Keyword(
        "dir...", "Public include folders. The target and its consumers get their translations"
    ),
    "OVERRIDES": Keyword(
        "pattern...", "Hand-written HIP files below `BASE_DIR`, which keep their own paths in the tree"
    ),
    "OVERRIDE_DIR": Keyword("dir...", "Folders of hand-written HIP files, which are laid out like the tree"),
    "OUTPUT_DIR": Keyword(
        "dir",
        "The folder of the tree. The default is `amdgpu/<name>` in the current binary folder. A folder "
        "outside the build folder gets a copy of the tree, which the clean target leaves alone",
    ),
    "RULES": Keyword("file...", "Rules files, in TOML"),
    "HOOKS": Keyword("file...", "Python files whose functions change the text before or after translation"),
    "LIBRARIES": Keyword(
        "name...", f"ROCm's libraries to link besides those that the sources show: {', '.join(LIBRARIES)}"
    ),
    "BLAS": Keyword("hipblas|rocblas", "The library that cuBLAS becomes. The default is `hipblas`"),
    "WARP_SIZE": Keyword(
        "32|NATIVE", "By default a warp has 32 lanes, as on NVIDIA. `NATIVE` gives it the hardware's width"
    ),
    "PROFILE": Keyword("torch", "Also translate PyTorch's own names, and give the target PyTorch's flags"),
    "ENGINE": Keyword(
        "builtin|perl",
        "Which translator renames CUDA's names: ours, or AMD's `hipify-perl`. The default is ours",
    ),
}
