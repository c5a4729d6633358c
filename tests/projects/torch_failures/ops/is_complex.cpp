namespace library {
struct Tensor {};
inline bool is_complex(Tensor) { return true; }
}  // namespace library
using namespace library;

#include <cublas_v2.h>

bool tensor_is_complex() { return is_complex(Tensor{}); }
