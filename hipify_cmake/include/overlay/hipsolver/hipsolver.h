#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPSOLVER_HIPSOLVER_H
#define HIPIFY_OVERLAY_HIPSOLVER_HIPSOLVER_H
#include_next <hipsolver/hipsolver.h>

#include <hipify/solver.h>
#endif
