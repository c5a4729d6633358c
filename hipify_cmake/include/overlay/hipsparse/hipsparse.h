#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPSPARSE_HIPSPARSE_H
#define HIPIFY_OVERLAY_HIPSPARSE_HIPSPARSE_H
#include <hipify/common/library_begin.inc>
#include_next <hipsparse/hipsparse.h>

#include <hipify/sparse/adapters.h>
#include <hipify/common/library_end.inc>
#endif
