// NVIDIA's CUB and Thrust include these, and their users rely on that. An installed header may find no libcu++.
#if defined(__cplusplus) && !defined(HIPIFY_LIBCUDACXX_IMPLIED_H) && __has_include(<cuda/std/version>)
#define HIPIFY_LIBCUDACXX_IMPLIED_H

#include <hipify/libcudacxx/aligned_size.h>

#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/cmath>
#include <cuda/std/cstddef>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/iterator>
#include <cuda/std/limits>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#if __has_include(<cuda/cmath>)
#include <cuda/cmath>
#endif

#endif
