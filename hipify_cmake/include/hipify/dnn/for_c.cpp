// The functions that for_c.h declares. They are weak, since several targets of one program may compile this file.
#include <miopen/miopen.h>

#define HIPIFY_DNN_FUNCTION(Result, name, parameters, arguments) \
  extern "C" Result name##ForC parameters __attribute__((weak)); \
  Result name##ForC parameters { return name arguments; }
#include <hipify/dnn/functions.inc>
