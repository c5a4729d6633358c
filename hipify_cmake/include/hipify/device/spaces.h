// Execution spaces that the translator adds in headers. The build defines them as nothing, for host units.
#ifndef HIPIFY_DEVICE_SPACES_H
#define HIPIFY_DEVICE_SPACES_H

#undef HIPIFY_ON_HOST
#undef HIPIFY_ON_DEVICE
#define HIPIFY_ON_HOST __host__
#define HIPIFY_ON_DEVICE __device__

// From clang 22 on, a deduction guide serves both sides by itself, and marks on it are deprecated.
#undef HIPIFY_GUIDE
#if __clang_major__ < 22
#define HIPIFY_GUIDE __host__ __device__
#else
#define HIPIFY_GUIDE
#endif

#endif
