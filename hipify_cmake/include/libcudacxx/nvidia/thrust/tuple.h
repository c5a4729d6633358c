#pragma GCC system_header
#pragma once
#include <hipify/libcudacxx/thrust_begin.inc>
#include_next <thrust/tuple.h>
#pragma pop_macro("HIPIFY_INSIDE_THRUST")
