#pragma GCC system_header
#pragma once
#include <hipify/libcudacxx/thrust_begin.inc>
#include_next <thrust/iterator/detail/tuple_of_iterator_references.h>
#pragma pop_macro("HIPIFY_INSIDE_THRUST")
