// A few statistics on the GPU, each written in another of the usual ways.
#pragma once

#include "stats/device_array.h"

namespace stats {

using Samples = DeviceArray<float>;

void shift(Samples& samples, float offset);                // a plain kernel
int count_above(const Samples& samples, float threshold);  // warp votes
float sum(const Samples& samples);                         // CUB
float dot(const Samples& a, const Samples& b);             // cuBLAS

#ifdef STATS_WITH_NCCL
void add_across_gpus(Samples& samples);  // NCCL
#endif
#ifdef STATS_WITH_CUDNN
Samples relu(const Samples& samples);  // cuDNN
#endif

}  // namespace stats
