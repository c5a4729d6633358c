#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_MIOPEN_H
#define HIPIFY_OVERLAY_MIOPEN_H
#include <hipify/common/library_begin.inc>
#ifndef __cplusplus
// MIOpen's header uses this struct as only C++ allows.
typedef struct miopenTensorArgument_t miopenTensorArgument_t;
#endif
#include_next <miopen/miopen.h>

#ifdef __cplusplus
#include <hipify/dnn/activation.h>
#include <hipify/dnn/arithmetic.h>
#include <hipify/dnn/batch_norm.h>
#include <hipify/dnn/convolution.h>
#include <hipify/dnn/convolution_algorithms.h>
#include <hipify/dnn/dropout.h>
#include <hipify/dnn/library.h>
#include <hipify/dnn/pooling.h>
#include <hipify/dnn/recurrent.h>
#include <hipify/dnn/reduction.h>
#include <hipify/dnn/response_norm.h>
#include <hipify/dnn/softmax.h>
#else
#include <hipify/dnn/for_c.h>
#endif
#include <hipify/common/library_end.inc>
#endif
