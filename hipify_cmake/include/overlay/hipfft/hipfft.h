#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPFFT_HIPFFT_H
#define HIPIFY_OVERLAY_HIPFFT_HIPFFT_H
#include <hipify/common/library_begin.inc>
#include_next <hipfft/hipfft.h>

#include <hipify/fft/adapters.h>
#include <hipify/common/library_end.inc>
#endif
