// cuDNN for C. The adapters are C++, so each call goes through a function of for_c.cpp.
#ifndef HIPIFY_DNN_FOR_C_H
#define HIPIFY_DNN_FOR_C_H

#include <hipify/dnn/library.h>
#include <hipify/dnn/types.h>
#include <stdint.h>

#define HIPIFY_DNN_OPAQUE(Name) typedef struct hipifyDnn##Name##Struct* hipifyDnn##Name##Descriptor_t;
HIPIFY_DNN_OPAQUE(Activation)
HIPIFY_DNN_OPAQUE(Convolution)
HIPIFY_DNN_OPAQUE(Dropout)
HIPIFY_DNN_OPAQUE(Filter)
HIPIFY_DNN_OPAQUE(LRN)
HIPIFY_DNN_OPAQUE(OpTensor)
HIPIFY_DNN_OPAQUE(Pooling)
HIPIFY_DNN_OPAQUE(RNN)
HIPIFY_DNN_OPAQUE(RNNData)
HIPIFY_DNN_OPAQUE(ReduceTensor)
#undef HIPIFY_DNN_OPAQUE

#define HIPIFY_DNN_FUNCTION(Result, name, parameters, arguments) \
  Result name##ForC parameters;                                  \
  static inline Result name parameters { return name##ForC arguments; }
#include <hipify/dnn/functions.inc>
#undef HIPIFY_DNN_FUNCTION

#endif
