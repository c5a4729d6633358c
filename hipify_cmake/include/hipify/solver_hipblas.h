// Trees of the first release include this path.
#include <hipify/solver/on_hipblas.h>
