"""Runs programs that were built for an AMD GPU on the CPU. docs/guides/simulator.md describes it.

`runtime/` is a library in C++ that is preloaded in the place of HIP's. When a program first needs a unit's
device code, that library has `unit.py` compile the unit's bitcode for the CPU.
"""

# Each code object then also holds the bitcode that it was made from. Linking needs no flag.
COMPILE_FLAGS = ("-Xclang=-fembed-bitcode=bitcode",)
