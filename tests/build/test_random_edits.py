"""After each of a seeded sequence of edits, one build gives the tree that a clean build gives."""

import random
import shutil
import time

import pytest
from support import Project, cmake_lists, contents

LISTS = """
hipify_add_library(ops GLOB "src/**" INCLUDE_DIRS include
  OVERRIDE_DIR overrides RULES rules.toml HOOKS hook.py)
target_include_directories(ops PRIVATE ../outside)
"""
UNITS = [f"src/{folder}u{number}.cu" for folder in ("", "cuda/", "a b/ü/") for number in range(2)]
HEADERS = ["include/p0.h", "include/p1.cuh", "src/h0.h", "extra/e0.def", "../outside/o0.h", "../outside/p0.h"]
INCLUDED = ["p0.h", "p1.cuh", "h0.h", "../extra/e0.def", "o0.h", "cublas_v2.h", "cuda_runtime.h"]
STEPS = 8


class Editor:
    def __init__(self, project, seed):
        self.project, self.random = project, random.Random(seed)

    def text(self):
        includes = self.random.sample(INCLUDED, self.random.randrange(4))
        lines = [f'#include "{name}"' for name in includes]
        return "\n".join([*lines, f"cudaError_t Ruled = Hooked + {self.random.randrange(100)};\n"])

    def existing(self, names, folder=""):
        paths = [self.project.source / folder / name for name in names]
        return self.random.choice([path for path in paths if path.exists()] or paths)

    def write_source(self):
        self.project.write({self.random.choice(UNITS + HEADERS): self.text()})

    def delete_source(self):
        self.existing(UNITS + HEADERS).unlink(missing_ok=True)

    def rename_unit(self):
        old, new = self.existing(UNITS), self.project.source / self.random.choice(UNITS)
        if old.exists() and not new.exists():
            new.parent.mkdir(parents=True, exist_ok=True)
            old.rename(new)

    def write_rules(self):
        paths = self.random.choice(["", '[paths]\ncuda = "rocm"\n'])
        self.project.write({"rules.toml": f'{paths}[names]\nRuled = "r{self.random.randrange(9)}"\n'})

    def write_hook(self):
        hook = f"def after(text, path):\n    return text.replace('Hooked', '{self.random.randrange(9)}')\n"
        self.project.write({"hook.py": hook})

    def write_ignore_file(self):
        self.project.write({".hipifyignore": self.random.choice(["u0.cu", "cuda/", "p1.cuh", "*.def"])})

    def delete_ignore_file(self):
        (self.project.source / ".hipifyignore").unlink(missing_ok=True)

    def write_override(self):
        self.project.write({f"overrides/{self.random.choice(UNITS + HEADERS[:4])}": self.text()})

    def delete_override(self):
        self.existing(UNITS + HEADERS[:4], "overrides").unlink(missing_ok=True)

    def delete_twin(self):
        tree = self.project.binary / "amdgpu/ops"
        (tree / self.random.choice(sorted(contents(tree)))).unlink()

    def edit(self):
        edits = [
            getattr(self, name)
            for name in sorted(vars(Editor))
            if name.startswith(("write", "delete", "rename"))
        ]
        edit = self.random.choice(edits + [self.write_source] * 5)
        edit()
        return edit.__name__


def clean_tree(project, generator):
    """Only what CMake has learnt of the compiler is kept."""
    clean = Project(project.source.parent, None)
    clean.binary = project.binary.with_name("clean")
    for path in [*clean.binary.glob("amdgpu"), *clean.binary.glob("CMakeFiles/ops_hipify.*")]:
        shutil.rmtree(path)
    clean.configure("-DHIPIFY_PLATFORM=none", generator=generator)
    clean.build()
    return contents(clean.binary / "amdgpu")


@pytest.mark.parametrize(
    ("seed", "generator"), [(0, "Ninja"), (1, "Ninja Multi-Config"), (2, "Unix Makefiles")]
)
def test_one_build_gives_the_clean_tree(project, seed, generator):
    made = project(None, cmake_lists(LISTS) | {"src/fixed.cu": '#include "p0.h"\n', "overrides/.keep": ""})
    editor = Editor(made, seed)
    made.write({name: editor.text() for name in UNITS[::2] + HEADERS})
    editor.write_rules()
    editor.write_hook()
    made.configure("-DHIPIFY_PLATFORM=none", generator=generator)
    made.build()
    done = []
    for _ in range(STEPS):
        time.sleep(0.02)  # An edit must be newer than the build before it.
        done.append(editor.edit())
        made.build("-j", 1 + len(done) % 2)
        tree = contents(made.binary / "amdgpu")
        assert "Translating" not in made.build().stdout, done
        assert tree == clean_tree(made, generator), done
