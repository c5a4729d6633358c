// Tools for code that runs around one of ROCm's C functions, in C, C++ and HIP units.
#ifndef HIPIFY_ANSWERS_AROUND_H
#define HIPIFY_ANSWERS_AROUND_H

// Gives ROCm's function `name` an inline body that returns the last argument, in which `original` is ROCm's own.
// Calls get that body, also those that the compiler writes for <<<>>>. The symbol and its address stay ROCm's,
// and a unit may still define it. The pointer is volatile so that the body is not inlined into itself.
#define HIPIFY_AROUND(Result, name, parameters, ...) HIPIFY_AROUND_EXPANDED(Result, name, parameters, __VA_ARGS__)
#define HIPIFY_AROUND_EXPANDED(Result, name, parameters, ...) \
  HIPIFY_AROUND_HEAD(Result, name, parameters) {              \
    Result(*volatile original) parameters = name;             \
    return __VA_ARGS__;                                       \
  }
#define HIPIFY_ONLY_INLINE extern __inline__ __attribute__((__gnu_inline__, __always_inline__))
#ifdef __clang__
// clang lets C++ define such a function again only if the first body had another name.
#define HIPIFY_AROUND_HEAD(Result, name, parameters)    \
  Result name parameters;                               \
  Result hipifyAround_##name parameters __asm__(#name); \
  HIPIFY_ONLY_INLINE Result hipifyAround_##name parameters
#else
#define HIPIFY_AROUND_HEAD(Result, name, parameters) HIPIFY_ONLY_INLINE Result name parameters
#endif

// One variable for all units and shared libraries of a program. So no release may change such a variable's type.
#define HIPIFY_PROGRAM_WIDE __attribute__((__weak__, __visibility__("default")))

// Keeps a rare path out of its callers. Without `inline`, GCC at -O0 emits it in every unit, which then needs HIP.
#define HIPIFY_RARELY static inline __attribute__((__cold__))

// <stdio.h> would bring names that CUDA's header leaves to the user.
int hipifyPrint(int file, const char* format, ...) __asm__("dprintf") __attribute__((__format__(__printf__, 2, 3)));

enum { hipifyMostMessages = 8 };

// `told` has a hash of each text that was written.
HIPIFY_RARELY __attribute__((__format__(__printf__, 2, 3))) void hipifyTell(unsigned* told, const char* format, ...) {
  char text[1024];
  unsigned hash = 0, i;
  __builtin_va_list values;
  __builtin_va_start(values, format);
  __builtin_vsnprintf(text, sizeof text, format, values);
  __builtin_va_end(values);
  for (i = 0; text[i]; ++i) hash = hash * 31 + (unsigned char)text[i];
  for (i = 0; i < hipifyMostMessages; ++i) {
    const unsigned earlier = __sync_val_compare_and_swap(&told[i], 0, hash | 1u << 31);
    if (!earlier) hipifyPrint(2, "hipify-cmake: %s\n", text);
    if (!earlier || earlier == (hash | 1u << 31)) return;
  }
}

// Writes a line to standard error. A loop gets each text once, and only the first few texts of one place.
#define HIPIFY_TELL(...)                      \
  do {                                        \
    static unsigned told[hipifyMostMessages]; \
    hipifyTell(told, __VA_ARGS__);            \
  } while (0)

#endif
