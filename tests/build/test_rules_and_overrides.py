"""A build follows each change to the overrides and to a hook's neighbour."""

from support import cmake_lists, contents

LISTS = """
hipify_add_library(x GLOB "cuda/**" OVERRIDES "rocm/**" OVERRIDE_DIR one two INCLUDE_DIRS .
  RULES rules.toml HOOKS tools/hook.py)
"""
FILES = {
    "rules.toml": '[paths]\ncuda = "rocm"\n[[rename]]\npart = "cuda"\nwith = "rocm"\n',
    "tools/hook.py": "import words\ndef after(text, path):\n    return text.replace('WORD', words.WORD)\n",
    "tools/words.py": "WORD = 'first'\n",
    "cuda/a.cu": "CudaA WORD",
    "cuda/b.cu": "CudaB",
    "cuda/c.h": "CudaC",
    "rocm/b.cu": "in place",
    "one/rocm/d.cu": "one",
}


def test_each_change_reaches_the_tree(project):
    made = project(None, cmake_lists(LISTS) | FILES)
    made.configure("-DHIPIFY_PLATFORM=none")

    def built(edits):
        made.write(edits)
        made.build()
        tree = contents(made.binary / "amdgpu/x/rocm")
        return [data.decode().splitlines()[-1] for _, data in sorted(tree.items())]

    assert built({}) == ["RocmA first", "in place", "RocmC", "one"]
    assert built({"tools/words.py": "WORD = 'second'\n"})[0] == "RocmA second"
    assert built({"rocm/c.h": "new"})[2] == "new"
    (made.source / "rocm/b.cu").unlink()
    assert built({"two/rocm/e.cu": "two"}) == ["RocmA second", "RocmB", "new", "one", "two"]
