// Stands for nvml.h: NVML's common queries on ROCm SMI, for C and C++.
#ifndef HIPIFY_SMI_NVML_H
#define HIPIFY_SMI_NVML_H

#include <hipify/common/library_begin.inc>
#include <hipify/smi/identity.h>
#include <hipify/smi/sensors.h>
#undef HIPIFY_SMI_ASK
#undef HIPIFY_SMI_BEGIN
#undef HIPIFY_SMI_TRY
#include <hipify/common/library_end.inc>

#endif
