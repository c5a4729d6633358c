#include <base/base.h>

Status base_status() { return {cudaErrorInvalidValue}; }
