// Its way to compare bytes on the device is inline PTX. The host's way serves both.
#pragma GCC system_header
#pragma once
#include <cuda/std/cstring>

#pragma push_macro("NV_IS_DEVICE")
#pragma push_macro("NV_IS_HOST")
#undef NV_IS_DEVICE
#undef NV_IS_HOST
#define NV_IS_DEVICE NV_NO_TARGET
#define NV_IS_HOST NV_ANY_TARGET
#include_next <cuda/std/__atomic/types/common.h>
#pragma pop_macro("NV_IS_DEVICE")
#pragma pop_macro("NV_IS_HOST")
