#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPSOLVER_HIPSOLVER_H
#define HIPIFY_OVERLAY_HIPSOLVER_HIPSOLVER_H
#include <hipify/common/library_begin.inc>
#include_next <hipsolver/hipsolver.h>

#include <hipify/solver/version.h>
#include <hipify/common/library_end.inc>
#endif
