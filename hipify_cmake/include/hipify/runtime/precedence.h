// Marks for a user's function that HIP also defines, though CUDA does not.
#ifndef HIPIFY_RUNTIME_PRECEDENCE_H
#define HIPIFY_RUNTIME_PRECEDENCE_H

// Makes it a distinct overload, which wins any tie with HIP's. Only clang has a way to say so.
#undef HIPIFY_PREFERRED  // The build defines it as nothing, for host units that include no header of HIP.
#ifdef __clang__
#define HIPIFY_PREFERRED __attribute__((enable_if(true, "")))
#else
#define HIPIFY_PREFERRED
#endif

// For one that does just what HIP's does: as a template it loses the tie, with any compiler.
#define HIPIFY_SAME_AS_HIP template <class = void>

#endif
