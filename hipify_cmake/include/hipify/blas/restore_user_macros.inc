// Undoes hide_user_macros.inc.
#pragma pop_macro("real")
#pragma pop_macro("imag")
#pragma pop_macro("is_complex")
#pragma pop_macro("explicit_downcast")
#pragma pop_macro("T")
#pragma pop_macro("U")
