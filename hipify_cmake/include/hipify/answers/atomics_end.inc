// Undoes atomics_begin.inc.
#undef __hip_atomic_fetch_min
#undef __hip_atomic_fetch_max
#undef __hip_atomic_fetch_and
#undef __hip_atomic_fetch_or
#undef __hip_atomic_fetch_xor
#undef __builtin_amdgcn_atomic_inc32
#undef __builtin_amdgcn_atomic_dec32
