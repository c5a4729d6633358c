// RECORD defines a function that prints its arguments and succeeds, in place of a library's.
// Each is an integer or a pointer, so they can be read as variable arguments; the tests' values fit 32 bits.
#pragma once
#include <cstdarg>
#include <cstdio>

static int print(const char* name, int count, long first, std::va_list rest) {
  std::printf("%s %d", name, static_cast<int>(first));
  while (--count) std::printf(" %d", static_cast<int>(va_arg(rest, long)));
  return std::puts("") < 0;
}

#define RECORD(name, count)                              \
  extern "C" int name(long first, ...) {                 \
    std::va_list rest;                                   \
    va_start(rest, first);                               \
    const int status = print(#name, count, first, rest); \
    va_end(rest);                                        \
    return status;                                       \
  }
#define RECORD_BOTH(name, count) \
  RECORD(name, count)            \
  RECORD(name##_64, count)
