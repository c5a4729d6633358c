#pragma GCC system_header
#pragma once
#include <hipify/libcudacxx/thrust_overloads.h>

#include <hipify/libcudacxx/thrust_begin.inc>
#include_next <thrust/detail/config/config.h>
#pragma pop_macro("HIPIFY_INSIDE_THRUST")
