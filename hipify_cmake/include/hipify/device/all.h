// What comes with <hip/hip_runtime.h> in HIP units. Every one of them pays for this, so it stays light.
#ifndef HIPIFY_DEVICE_H
#define HIPIFY_DEVICE_H

// nvcc's implicit header brings these. <math.h> also gives host code the float overloads of sqrt and the
// like.
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <hipify/device/addresses.h>
#include <hipify/device/control.h>
#include <hipify/device/integer.h>
#include <hipify/device/launch_bounds.h>
#include <hipify/device/leniency.h>
#include <hipify/device/library_guides.h>
#include <hipify/device/math.h>
#include <hipify/device/memory.h>
#include <hipify/device/min_max.h>
#include <hipify/device/rounding.h>
#include <hipify/device/simd.h>
#include <hipify/device/spaces.h>
#include <hipify/device/surfaces.h>
#include <hipify/device/textures.h>
#include <hipify/warp/functions.h>

#endif
