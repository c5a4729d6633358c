#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_HIPFFT_HIPFFTXT_H
#define HIPIFY_OVERLAY_HIPFFT_HIPFFTXT_H
// ROCm's header takes hipfft.h from its own folder, past the overlay.
#include <hipfft/hipfft.h>

#include <hipify/common/library_begin.inc>
#include_next <hipfft/hipfftXt.h>

#include <hipify/answers/fft_xt_input.h>
#include <hipify/common/library_end.inc>
#endif
