// Undoes fp8_begin.inc.
#undef __builtin_amdgcn_cvt_pk_fp8_f32
#undef __builtin_amdgcn_cvt_pk_bf8_f32
