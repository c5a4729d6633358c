"""Runs kernels that were compiled for an AMD GPU on the CPU, wavefront by wavefront.

The real compiler's device IR is retargeted to the host and linked with lanes.cpp, which supplies the amdgcn
intrinsics. It shows logic, not timing or memory ordering.
"""

import itertools
import re
from pathlib import Path

from support import run
from wavesim.record import block_of

ATTRIBUTES = (
    r"(?:noundef|range\([^)]*\)|nofpclass\([^)]*\)|align \d+|dereferenceable\(\d+\)|nonnull|inreg|contract)"
)
CROSS_LANE = r"ds_bpermute|ds_swizzle|permlanex16|\w+_dpp|ballot|icmp|read\w*lane|\w+_barrier|s_sleep|exec"


def retarget(ir):
    """Turn amdgcn IR into host IR in which each intrinsic is a call to lanes.cpp."""
    ir = re.sub(r"^(target |declare .*@llvm\.amdgcn\.|@llvm\.(compiler\.)?used).*\n", "", ir, flags=re.M)
    ir = re.sub(r"^(attributes #\d+) = .*", r"\1 = { nounwind }", ir, flags=re.M)
    ir = re.sub(r',? addrspace\(\d+\)| syncscope\("[^"]*"\)|amdgpu_kernel |protected ', "", ir)
    ir = ir.replace("addrspacecast", "bitcast").replace("define dso_local", "define")
    ir = re.sub(r"@llvm\.read_register\.(i\d+)\(metadata [^)]*\)", r"@llvm.amdgcn.exec.\1()", ir)
    sites, declarations = itertools.count(), {}

    def call(match):
        result, name = match[1], "sim_" + match[2].replace(".", "_")
        arguments = [a for a in re.sub(ATTRIBUTES + " ", "", match[3]).split(", ") if a]
        arguments = [a.replace("i1 ", "i1 zeroext ").replace("i16 ", "i16 signext ") for a in arguments]
        if re.match(f"sim_({CROSS_LANE})", name):
            arguments.insert(0, f"i32 {next(sites)}")
        types = ", ".join(a.split()[0] for a in arguments)
        declarations[name] = f"declare {result} @{name}({types})\n"
        return f"call {result} @{name}({', '.join(arguments)})"

    ir = re.sub(rf"call (?:{ATTRIBUTES} )*(\w+) @llvm\.amdgcn\.([\w.]+)\((.*)\)", call, ir)
    return ir + "".join(declarations.values())


def differences(command, expected, folder):
    """What the probes of a unit get wrong. `command` compiles it for one architecture."""
    gpu, cpu, program = (Path(folder, name) for name in ("gpu.ll", "cpu.ll", "probes"))
    run(*command, "--cuda-device-only", "-S", "-emit-llvm", "-O2", "-g0", "-w", "-o", gpu)
    wave = 32 if "+wavefrontsize32" in gpu.read_text() else 64
    cpu.write_text(retarget(gpu.read_text()))
    run(command[0], "-w", "-rdynamic", "-fPIC", Path(__file__).with_name("lanes.cpp"), cpu, "-o", program)
    found = []
    for probe, *wanted in map(str.split, expected.read_text().splitlines()):
        done = run(program, probe, wave, *block_of(probe), ok=None, timeout=60)
        written = done.stdout.split()
        if len(written) != len(wanted):
            found.append(f"{probe}: stopped with status {done.returncode} {done.stderr}")
        elif wrong := [thread for thread, value in enumerate(written) if value != wanted[thread]]:
            found.append(f"{probe}: threads {wrong} wrote {written[wrong[0]]}..., not {wanted[wrong[0]]}...")
    return found
