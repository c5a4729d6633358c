"""The stand-in's libraries: linker scripts that name ROCm's, and symbols for link probes."""

import os
import re
import tempfile
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path

from ..dropin.cuda_libraries import EQUIVALENTS, RUNTIME, WITHOUT_EQUIVALENT
from ..dropin.settings import version_text
from ..mappings.table import Table
from ..toolchain.compiler import run_tool
from .model import Toolkit

_FUNCTION = r"(cu[a-z]*|nccl|nv[a-z]+)[A-Z]\w*(?<!_t)"
_UNTRANSLATED = "code that was not translated calls CUDA by its symbol. Build that code with hipify-cmake too"
# A probe such as AC_CHECK_LIB only links. A real call cannot be passed on: HIP's numbers differ.
_PROBE_HEAD = f"""\
#include <stdio.h>
#include <stdlib.h>
static void stop(void) {{ fputs("hipify-cmake: {_UNTRANSLATED}.\\n", stderr); abort(); }}
#define PROBE(name) \\
  void name(void) __attribute__((weak, alias("stop"), visibility("hidden"))); \\
  __asm__(".section .gnu.warning." #name "\\n.string \\"" #name ": {_UNTRANSLATED}\\"\\n.previous");
"""


def libraries(toolkit: Toolkit, table: Table, names: Mapping[str, str]) -> dict[str, bytes]:
    """`names` says what each name of CUDA's that ROCm can serve becomes."""
    probes = _probe_archives(toolkit, table, names) if toolkit.compiler else {}
    files = {f"probes/{equivalent}.a": data for equivalent, data in probes.items()}
    for library, equivalent in (EQUIVALENTS | dict.fromkeys(WITHOUT_EQUIVALENT, "")).items():
        if toolkit.serves(equivalent):
            script = _script(toolkit, equivalent, equivalent in probes)
            endings = (".so", "_static.a", *[".a"] * (equivalent == RUNTIME))
            files |= {f"lib{library}{ending}": script for ending in endings}
            files |= _package_file(toolkit, library)
    # A PyTorch extension names these, with the folder of PyTorch's own libraries.
    return files | {f"lib{name}_cuda.so": b"INPUT(-l%s_hip)\n" % name.encode() for name in ("c10", "torch")}


def _script(toolkit: Toolkit, equivalent: str, has_probes: bool) -> bytes:
    if not toolkit.file_of(equivalent):
        return b"/* Nothing to link. */\n"
    own = [toolkit.file_of(equivalent), *[f"{toolkit.folder}/lib64/probes/{equivalent}.a"] * has_probes]
    # Our headers adapt a library's calls with the help of these.
    helpers = [toolkit.runtime, *map(toolkit.libraries.get, ("hipblas", "rocblas") * (equivalent != RUNTIME))]

    def listed(files: Collection[str | None]) -> str:
        return " ".join(f'"{file}"' for file in files if file)

    return os.fsencode(f"INPUT({listed(own)} AS_NEEDED({listed(helpers)}))\n")


def _package_file(toolkit: Toolkit, library: str) -> dict[str, bytes]:
    """For pkg-config, under NVIDIA's name with the version and under the plain one."""
    version = version_text(toolkit.options.cuda_version).rpartition(".")[0]
    folder = re.sub(r"""[\s"'\\#]""", r"\\\g<0>", toolkit.folder)
    text = (
        f"Name: {library}\nDescription: a stand-in from hipify-cmake\nVersion: {version}\n"
        f"Cflags: -I{folder}/include\nLibs: -L{folder}/lib64 -l{library}\n"
    )
    return {f"pkgconfig/{name}.pc": os.fsencode(text) for name in (library, f"{library}-{version}")}


def _probe_archives(toolkit: Toolkit, table: Table, names: Mapping[str, str]) -> dict[str, bytes]:
    functions: dict[str, set[str]] = defaultdict(set)
    for name, target in names.items():
        if re.fullmatch(_FUNCTION, name) and (row := table.row(name.encode())):
            # A probe that our wrapper translates asks for our adapter, which only a header defines.
            adapters = [target] * bool(re.fullmatch(r"hipify\w+", target))
            functions["hipblas" if row.library == "rocblas" else row.library] |= {name, *adapters}
    served = [library for library in functions if toolkit.file_of(library)]
    with tempfile.TemporaryDirectory(prefix="hipify-") as scratch:
        for library in served:
            probes = "".join(f"PROBE({name})\n" for name in sorted(functions[library]))
            Path(scratch, f"{library}.c").write_text(_PROBE_HEAD + probes)
            run_tool(toolkit.compiler, "-x", "c", "-fPIC", "-c", f"{library}.c", cwd=scratch)
            run_tool("ar", "rcsD", f"{library}.a", f"{library}.o", cwd=scratch)
        return {library: Path(scratch, f"{library}.a").read_bytes() for library in served}
