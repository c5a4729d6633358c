// The C++ library's constexpr functions, such as std::array::at, throw through functions for the host. nvcc lets
// device code call them all the same. There, these end the kernel. They must come before the library's headers.
#if defined(__HIP__) && !defined(HIPIFY_DEVICE_LIBRARY_ERRORS_H)
#define HIPIFY_DEVICE_LIBRARY_ERRORS_H

#define HIPIFY_TRAPS(name)                                         \
  template <class... Details>                                      \
  __attribute__((device, noreturn)) inline void name(Details...) { \
    __builtin_trap();                                              \
  }
extern "C++" {
namespace std {
HIPIFY_TRAPS(__throw_out_of_range_fmt)
HIPIFY_TRAPS(__throw_out_of_range)
HIPIFY_TRAPS(__throw_length_error)
HIPIFY_TRAPS(__glibcxx_assert_fail)
HIPIFY_TRAPS(__throw_bad_optional_access)
HIPIFY_TRAPS(__throw_bad_variant_access)
}  // namespace std
}
#undef HIPIFY_TRAPS

#endif
