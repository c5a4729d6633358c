// Trees of the first release include this path.
#include <hipify/nvtx/with_runtime.h>
