// ROCm's BLAS headers use these names and cuBLAS's do not, so a user's `#define real double` must not reach them.
#pragma push_macro("real")
#undef real
#pragma push_macro("imag")
#undef imag
#pragma push_macro("is_complex")
#undef is_complex
#pragma push_macro("explicit_downcast")
#undef explicit_downcast
#pragma push_macro("T")
#undef T
#pragma push_macro("U")
#undef U
