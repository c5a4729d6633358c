// What an asm statement and its operands become.
#ifndef HIPIFY_PTX_STATEMENT_H
#define HIPIFY_PTX_STATEMENT_H

#include <hipify/ptx/registers.h>
#include <initializer_list>

namespace hipify {
namespace ptx {

#define HIPIFY_PTX(...) __extension__({ __VA_ARGS__(void) 0; })
#define HIPIFY_PTX_OUTPUT(number, constraint) \
  ;                                           \
  auto hipify_##number = ::hipify::ptx::output
#define HIPIFY_PTX_INPUT(number, constraint) \
  ;                                          \
  __attribute__((unused)) auto hipify_##number = ::hipify::ptx::input<(constraint)[0] == 'n'>
#define HIPIFY_PTX_REGISTER(type, name) __attribute__((unused)) ::hipify::ptx::Register<::hipify::ptx::type> name = 0;
#define HIPIFY_PTX_BARRIER __asm__ __volatile__("" ::: "memory")
#define HIPIFY_PTX_REFUSED(reason) __asm__ __volatile__(".error \"" reason "\"")

// nvcc insists that a register's constraint fits the operand's type, so the type says all.
template <bool IsConstant, class T>
HIPIFY_HOST_DEVICE auto input(T value) {
  if constexpr (std::is_pointer<T>::value || std::is_null_pointer<T>::value)
    return reinterpret_cast<U64>(value);
  else if constexpr (std::is_class<T>::value)  // Some of CUDA's numbers are objects in HIP, such as warpSize.
    return input<IsConstant>(+value);
  else if constexpr (IsConstant)
    return static_cast<Either<kIsNative<T>, T, S64>>(value);
  else
    return __builtin_bit_cast(Bits<T>, value);
}

// The register begins with the variable's value, which a predicated instruction may leave there.
template <class T>
struct Output {
  T& variable;
  Bits<T> bits;

  HIPIFY_HOST_DEVICE void store() const {
    if constexpr (std::is_pointer<Same<T>>::value)
      variable = reinterpret_cast<Same<T>>(bits);
    else
      variable = __builtin_bit_cast(Same<T>, bits);
  }
};

template <class T>
HIPIFY_HOST_DEVICE Output<T> output(T& variable) {
  return {variable, input<false, Same<T>>(variable)};
}

constexpr bool is_same_but_for_spaces(const char* text, const char* without_spaces) {
  for (; *text; ++text)
    if (static_cast<unsigned char>(*text) > ' ' && *text != *without_spaces++) return false;
  return !*without_spaces;
}

// Which of the texts that the translator foresaw the preprocessor has made, or -1.
constexpr int index_among(const char* text, std::initializer_list<const char*> foreseen) {
  int index = 0;
  for (const char* each : foreseen) {
    if (is_same_but_for_spaces(text, each)) return index;
    ++index;
  }
  return -1;
}

}  // namespace ptx
}  // namespace hipify

#endif
