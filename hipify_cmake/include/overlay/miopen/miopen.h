#pragma GCC system_header
#ifndef HIPIFY_OVERLAY_MIOPEN_H
#define HIPIFY_OVERLAY_MIOPEN_H
#include <hipify/library_begin.inc>
#include_next <miopen/miopen.h>

// MIOpen's own header does not compile as C.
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
#endif
#include <hipify/library_end.inc>
#endif
