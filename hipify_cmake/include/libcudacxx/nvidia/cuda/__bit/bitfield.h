// Its PTX is never called from sm_70 on, but clang refuses the operands all the same.
#pragma GCC system_header
#pragma once
#include <cuda/__bit/bitmask.h>

#define asm(...) __builtin_trap()
#include_next <cuda/__bit/bitfield.h>
#undef asm
